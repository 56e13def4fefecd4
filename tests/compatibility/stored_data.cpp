// Packed positions, keys, move codes and perft's files, as releases have stored them. Later changes
// may only add to this file.

#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <chessrules/variants.hpp>

#include <array>
#include <sstream>

#include "../support/test.hpp"

TEST_SUITE("stored data") {

using namespace chessrules;

namespace {

// Written from the manual's description of version 1, with published counts.
constexpr const char* stored_work = R"(
perft-unit 1 0123456789abcdef 1 3 1 2 rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 cc0d953fa9ee515f
perft-unit 1 0123456789abcdef 2 3 2 1 r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1 a29932eca403d036
perft-unit 1 0123456789abcdef 3 3 18446744073709551616 2 bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 0 1 f0b9e3e6881e1eac
)";
constexpr const char* stored_results = R"(
perft-result 1 0123456789abcdef 1 cc0d953fa9ee515f 400 9184e3de4877a1ee
perft-result 1 0123456789abcdef 2 a29932eca403d036 48 b3737ab837e479e4
perft-result 1 0123456789abcdef 3 f0b9e3e6881e1eac 528 f5d70b1702ae3ac1
)";

PerftCount total_of(std::istream& work, std::istream& results) {
  PerftMerger merger = PerftMerger::from_work(work).value();
  merger.add(results).value();
  return merger.total().value();
}

PackedPosition bytes_of(const std::string& hex) {
  PackedPosition bytes{};
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    bytes[at] = static_cast<std::uint8_t>(std::stoi(hex.substr(2 * at, 2), nullptr, 16));
  }
  return bytes;
}

constexpr Position busy = "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6 0 2"_fen;

Move in_busy(std::string_view uci) { return parse_uci(busy, uci).value(); }

}  // namespace

TEST_CASE("work and result files of version 1 stay readable") {
  constexpr PerftCount sum(528, 400 + (2 * 48));
  std::istringstream work(stored_work);
  std::istringstream results(stored_results);
  CHECK(total_of(work, results) == sum);

  std::istringstream share(stored_work);
  std::stringstream recounted;
  CHECK(run_perft_work(share, recounted, {}).value() == 3);
  work = std::istringstream(stored_work);
  CHECK(total_of(work, recounted) == sum);
}

TEST_CASE("packed positions of version 1 stay readable") {
  const std::pair<const char*, const char*> stored[] = {
      {"0100000000000100ffff00000000ffff1642256100000000888888889ecaade9",
       "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},
      {"0101140000002c0191000018000000915386e0bd000000000000000000000000",
       "r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 0 300"},
      {"010200000201ffff460000000000004653e6bd00000000000000000000000000",
       "1rk3r1/8/8/8/8/8/8/1RK3R1 w Gb - 258 65535"}};
  for (const auto& [hex, fen] : stored) {
    const Position position = unpack(bytes_of(hex)).value();
    CHECK(to_fen(position).str() == fen);
    CHECK(unpack(pack(position).value()).value() == position);
  }
  static_assert(polyglot_key({}) == 0x463b96181691fc9c);
}

TEST_CASE("stored move codes") {
  CHECK(in_busy("e5d6").stable_code() == 0x092b);
  CHECK(in_busy("b7a8n").stable_code() == 0x1c78);
  CHECK(in_busy("b7a8q").stable_code() == 0x4c78);
  CHECK(in_busy("e1g1").stable_code() == 0x6106);
  CHECK(busy.decode_move(0x6106).value() == in_busy("e1g1"));
}

TEST_CASE("stored keys") {
  const ExactPositionKey key = exact_key("r3k3/8/8/8/3Pp3/8/8/RNBQK3 b q d3 0 9"_fen);
  CHECK(key.bytes == std::array<std::uint8_t, 32>{0x24, 0x53, 0x06, 0,    0, 0, 0,    0, 0,    0, 0,
                                                  0,    0,    0x80, 0x09, 0, 0, 0,    0, 0,    0, 0,
                                                  0,    0,    0,    0,    0, 0, 0x07, 0, 0x0f, 0});
  CHECK(ExactPositionKey{} < key);
  CHECK(std::hash<ExactPositionKey>()(key) ==
        std::hash<ExactPositionKey>()(ExactPositionKey{key.bytes}));
}

TEST_CASE("stored keys of variants") {
  // Worked out from the description in formats/exact_key.hpp, with Python's integers.
  const auto key = [](ChessVariant variant, const char* fen) {
    return exact_key(parse_fen(variant, fen).value()).bytes;
  };
  CHECK(key(ChessVariant::three_check, "r3k3/8/8/8/3Pp3/8/8/4K3 b q d3 2+1 0 9") ==
        bytes_of("19a049e119a654f88cf8a157549395a74a2006daa966e7257e8b90d3c1a1b858"));
  CHECK(key(ChessVariant::crazyhouse, "r3k3/8/8/8/8/8/8/Q~3K3[Npppp] w q - 0 9") ==
        bytes_of("71982e0600000000c0d47427e300000000000000000000000000000000000000"));
}

}  // TEST_SUITE("stored data")
