#include <chessrules/text/blocks.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

#include "../support/test.hpp"

TEST_SUITE("blocks") {

namespace {

using chessrules::detail::ByteRange;

struct BlockAnswers {
  std::uint64_t single = 0;
  std::uint64_t set = 0;
  std::uint64_t not_ascii = 0;

  bool operator==(const BlockAnswers&) const = default;
};

struct BlockQuestions {
  const char* text;

  template <class Block>
  [[nodiscard]] BlockAnswers run() const {
    const Block block{text};
    return {block.template among<ByteRange{'\n'}>(),
            block.template among<ByteRange{' ', '$'}, ByteRange{'.'}, ByteRange{'\\', '\x7f'}>(),
            block.not_ascii()};
  }
};

}  // namespace

TEST_CASE("each kind of block answers for every byte in every place") {
  for (unsigned first = 0; first < 256; ++first) {
    std::string text;
    BlockAnswers expected;
    for (std::size_t at = 0; at < 64; ++at) {
      const auto byte = static_cast<unsigned char>(first + (37 * at));
      text += static_cast<char>(byte);
      const std::uint64_t bit = std::uint64_t{1} << at;
      if (byte == 10) expected.single |= bit;
      if ((byte >= 32 && byte <= 36) || byte == 46 || (byte >= 92 && byte <= 127))
        expected.set |= bit;
      if (byte >= 128) expected.not_ascii |= bit;
    }
    const BlockQuestions questions{text.data()};
    CHECK(questions.run<chessrules::detail::PortableBlock>() == expected);
    CHECK(chessrules::detail::scan_blocks(questions) == expected);
  }
}

}  // TEST_SUITE("blocks")
