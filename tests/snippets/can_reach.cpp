#include <cassert>
#include <chessrules/diagram.hpp>
#include <chessrules/fen.hpp>
#include <chessrules/retro.hpp>

#include "../support/test.hpp"

TEST_SUITE("samples: can_reach") {

using namespace chessrules;

namespace {

void draw_reason(std::string_view picture, const Position& position) {
  const Error why = can_reach(position).reason.value();
  support::check_picture(picture, to_svg(position, {.marks = {{why.squares(), MarkColor::red}},
                                                    .caption = why.message()}));
}

}  // namespace

TEST_CASE("can_reach") {
  //! [can_reach]
  const Position ending = parse_fen("4k3/8/8/8/8/1P6/8/B3K3 w - - 0 1").value();
  const ReachVerdict yes = can_reach(ending);
  assert(yes.answer == Answer::yes);
  Position position;
  for (const Move move : yes.line) position.play(move);
  assert(same_position(position, ending));

  const Position slip = parse_fen("4k3/8/8/8/8/8/1P6/B3K3 w - - 0 1").value();
  const ReachVerdict no = can_reach(slip);
  assert(no.answer == Answer::no);
  assert(no.reason->message() == "The bishop on a1 can never have passed the pawn on b2.");
  assert(no.reason->squares() == Bitboard(Square::a1, Square::b2));
  //! [can_reach]
  draw_reason("reach-bishop", slip);
  draw_reason("reach-pawns",
              parse_fen("rn1qkbnr/pppppppp/8/8/8/1P6/1PPPPPPP/RNBQKBNR w KQkq - 0 1").value());
  draw_reason("reach-turn",
              parse_fen("rnbqkbnr/pppppppp/8/8/8/7P/PPPPPPP1/RNBQKBNR w KQkq - 0 1").value());
}

TEST_CASE("another start") {
  //! [start]
  const Position start = Position::chess960(0).value();  // It has a bishop on a1.
  const Position position = parse_fen("4k3/8/8/8/8/8/1P6/B3K3 w - - 0 1").value();
  assert(can_reach(position, start).answer == Answer::yes);
  //! [start]
}

TEST_CASE("limits") {
  // An editor asks this after each change, and gets `no` or `unknown` in microseconds.
  const Position edited = parse_fen("4k3/8/8/8/8/P7/PP6/4K3 w - - 0 1").value();
  assert(can_reach(edited, {.max_nodes = 0}).answer == Answer::no);
}

}  // TEST_SUITE("samples: can_reach")
