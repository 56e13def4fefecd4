// The library's values through fmt and std::format, each where it is to be had. Before its version
// 10, fmt must be included first, so this file is a program of its own.

#if __has_include(<fmt/format.h>)
#define FMT_HEADER_ONLY
#include <fmt/format.h>
#include <fmt/ranges.h>
#endif

#include <chessrules/format.hpp>
#include <chessrules/game.hpp>

#include "../support/test.hpp"

using namespace chessrules;

namespace {

constexpr Position promoting = "4k3/P7/8/8/8/8/8/4K3 w - - 0 1"_fen;
constexpr Move promotion = *parse_uci(promoting, "a7a8q");
constexpr Piece knight{Color::black, PieceType::knight};

}  // namespace

// A macro, since both libraries want their format as a literal.
#define CHECK_FORMATS(format)                                                             \
  CHECK(format("{} {} {} {}", Square::e4, knight, knight.color, knight.type) ==           \
        "e4 n black knight");                                                             \
  CHECK(format("{:>7}|{:<3}|", BasicMove<int>(promotion), Square::a1) == "  a7a8q|a1 |"); \
  CHECK(format("{}", promoting) == "4k3/P7/8/8/8/8/8/4K3 w - - 0 1");                     \
  CHECK(format("{:<6}|", to_san(promoting, promotion)) == "a8=Q+ |");                     \
  CHECK(format("{}", Game()) == "*");                                                     \
  CHECK(format("{}", Setup{}) == "8/8/8/8/8/8/8/8 w - - 0 1");                            \
  CHECK(format("{} {}", Termination::timeout, ErrorCode::pinned) == "timeout pinned")

TEST_CASE("format_as gives the text") {
  CHECK(format_as(promotion) == "a7a8q");
  CHECK(format_as(promoting) == to_fen(promoting));
}

#ifdef FMT_VERSION
TEST_CASE("fmt") {
  CHECK_FORMATS(fmt::format);
  CHECK(fmt::format("{}", fmt::join(Bitboard(Square::d4, Square::e5), " ")) == "d4 e5");
}
#endif

#if defined(__cpp_lib_format) || _LIBCPP_VERSION >= 170000
TEST_CASE("std::format") { CHECK_FORMATS(std::format); }
#endif
