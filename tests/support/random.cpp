#include "random.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace support {
namespace {

using namespace reference;

constexpr std::string_view ordinary_pieces = "ppppppnnbbrrq";
constexpr std::string_view sliders = "brq";

std::string random_array(Random& random) {
  for (std::string array = "rnbqkbnr";;) {
    for (std::size_t last = 7; last > 0; --last) {
      std::swap(array[last], array[static_cast<std::size_t>(random.next() % (last + 1))]);
    }
    const std::size_t king = array.find('k');
    if (array.find('r') < king && king < array.rfind('r') &&
        array.find('b') % 2 != array.rfind('b') % 2) {
      return array;
    }
  }
}

void set_out(Position& position, Side side, std::string_view array) {
  int file = 0;
  for (const char type : array) {
    const int square = square_at(file, home_rank(side));
    position.put(square, piece_of(side, type));
    position.put(square_at(file++, home_rank(side) + forward(side)), piece_of(side, 'p'));
    if (type == 'r') {
      position.grant_right(square);
    }
  }
}

// One attempt at a position. Nothing placed is moved or overwritten, so what a theme arranges
// first survives whatever is scattered after it.
class Draft {
 public:
  explicit Draft(Random& random) : random_{&random}, allows_check_{random.chance(20)} {
    position_.turn = random_side();
    position_.fullmove_number = random.between(1, 150);
    position_.halfmove_clock = position_.fullmove_number > 50 ? random.below(100) : 0;
  }

  [[nodiscard]] const Position& position() const { return position_; }

  [[nodiscard]] Side us() const { return position_.turn; }

  [[nodiscard]] Side them() const { return other(us()); }

  Side random_side() { return random_->chance(50) ? Side::white : Side::black; }

  bool place(int file, int rank, Side side, char type) {
    const int square = square_at(file, rank);
    if (!on_board(file, rank) || position_.at(square) != vacant || is_kept_empty(square) ||
        (type == 'p' && (rank == 0 || rank == 7))) {
      return false;
    }
    position_.put(square, piece_of(side, type));
    // Refusing each check as it arises keeps crowded boards from being thrown away whole.
    if (is_checked(them()) || (!allows_check_ && is_checked(us()))) {
      position_.put(square, vacant);
      return false;
    }
    return true;
  }

  void place_anywhere(Side side, char type) {
    const int square = random_->below(64);
    place(file_of(square), rank_of(square), side, type);
  }

  void place_along(int square, Step step, int distance, Side side, char type) {
    place(file_of(square) + (distance * step.file), rank_of(square) + (distance * step.rank), side,
          type);
  }

  void place_kings() {
    for (const Side side : {them(), us()}) {
      while (!has_king(side)) {
        place_anywhere(side, 'k');
      }
    }
  }

  void scatter(int fewest, int most, std::string_view types) {
    place_kings();
    for (int left = random_->between(fewest, most); left > 0; --left) {
      const Side side = random_side();
      place_anywhere(side, random_->pick(types));
    }
  }

  // Enemy sliders aimed at a king, most with one piece of either side in the way: pins, and pieces
  // whose move uncovers a check.
  void line_up(Side side) {
    const int king = king_square(position_, side);
    for (const Step step : king_steps) {
      if (random_->chance(40)) {
        continue;
      }
      const int shield = random_->between(1, 3);
      const Side owner = random_->chance(65) ? side : other(side);
      place_along(king, step, shield, owner, random_->pick(ordinary_pieces));
      const int distance = shield + random_->between(1, 3);
      place_along(king, step, distance, other(side), slider_along(step));
    }
  }

  void give_checks() {
    allows_check_ = true;
    const int king = king_square(position_, us());
    for (int left = random_->between(1, 3); left > 0; --left) {
      const int kind = random_->below(5);
      if (kind == 0) {
        place_along(king, random_->pick(knight_steps), 1, them(), 'n');
      } else if (kind == 1) {
        place_along(king, {random_->chance(50) ? 1 : -1, forward(us())}, 1, them(), 'p');
      } else {
        const Step step = random_->pick(king_steps);
        const int distance = random_->between(1, 5);
        place_along(king, step, distance, them(), slider_along(step));
      }
    }
  }

  // A pawn that has just stepped two, or one that is about to, with takers beside its landing
  // square, and a king and a slider on a line through the pieces that the capture removes.
  void arrange_en_passant() {
    const bool has_stepped = random_->chance(65);
    const Side stepper = has_stepped ? them() : us();
    const int file = random_->below(8);
    const int rank = home_rank(stepper) + (3 * forward(stepper));
    place(file, has_stepped ? rank : rank - (2 * forward(stepper)), stepper, 'p');
    if (has_stepped) {
      position_.skipped = square_at(file, rank - forward(stepper));
      position_.halfmove_clock = 0;
    }
    for (const int beside : {file - 1, file + 1}) {
      if (random_->chance(70)) {
        place(beside, rank, other(stepper), 'p');
      }
    }
    const int crossed = square_at(std::clamp(file + random_->between(-1, 1), 0, 7), rank);
    const Step step = random_->pick(king_steps);
    const Side target = random_->chance(75) ? other(stepper) : stepper;
    place_along(crossed, step, random_->between(1, 3), target, 'k');
    const int distance = -random_->between(1, 3);
    place_along(crossed, step, distance, other(target), slider_along(step));
  }

  void arrange_promotions(Side side) {
    const int last = home_rank(other(side));
    if (random_->chance(50)) {
      place(random_->below(8), last, other(side), 'k');
    }
    for (int file = 0; file < 8; ++file) {
      if (random_->chance(40)) {
        place(file, last - (random_->between(1, 2) * forward(side)), side, 'p');
      }
      if (random_->chance(25)) {
        place(file, last, other(side), random_->pick(ordinary_pieces));
      }
    }
  }

  void arrange_castling(Side side, int queenside_rook, int king, int kingside_rook) {
    const int rank = home_rank(side);
    if (!place(king, rank, side, 'k')) {
      return;
    }
    for (const int rook : {queenside_rook, kingside_rook}) {
      if (random_->chance(90) && place(rook, rank, side, 'r') && random_->chance(90)) {
        position_.grant_right(square_at(rook, rank));
      }
    }
  }

  void arrange_chess960_castling(Side side) {
    position_.chess960 = true;
    const int king = random_->between(1, 6);
    const int queenside_rook = random_->below(king);
    arrange_castling(side, queenside_rook, king, random_->between(king + 1, 7));
    // An enemy in the corner, whom only the castling rook keeps from the king.
    if (random_->chance(30)) {
      const int corner = random_->chance(70) ? 0 : 7;
      place(corner, home_rank(side), other(side), random_->pick(sliders));
    }
  }

 private:
  [[nodiscard]] bool has_king(Side side) const { return king_square(position_, side) < 64; }

  [[nodiscard]] bool is_checked(Side side) const {
    return has_king(side) && in_check(position_, side);
  }

  [[nodiscard]] bool is_kept_empty(int square) const {
    return position_.skipped &&
           (square == *position_.skipped || square == *position_.skipped + (8 * forward(us())));
  }

  char slider_along(Step step) {
    if (random_->chance(33)) {
      return 'q';
    }
    return step.file == 0 || step.rank == 0 ? 'r' : 'b';
  }

  Random* random_;
  bool allows_check_;  // or else most crowded positions would be checks
  Position position_;
};

Position somewhere_in_a_game(Random& random, Position position) {
  for (const Move& move : random_game(random, position, random.below(120))) {
    position = after(position, move);
  }
  return position;
}

}  // namespace

std::string_view name_of(Theme theme) {
  constexpr std::array<std::string_view, all_themes.size()> names{
      "game",   "Chess960 game", "sparse",     "dense",    "unreachable material", "pins",
      "checks", "en passant",    "promotions", "castling", "Chess960 castling"};
  return names.at(static_cast<std::size_t>(theme));
}

Position random_position(Random& random, Theme theme) {
  constexpr std::array<std::string_view, 7> odd_armies{"q", "n", "b", "r", "p", "qqqrbnp", "brq"};
  Draft draft{random};
  switch (theme) {
    case Theme::game: return somewhere_in_a_game(random, start_position());
    case Theme::chess960_game: return somewhere_in_a_game(random, random_chess960_start(random));
    case Theme::sparse: draft.scatter(0, 6, ordinary_pieces); break;
    case Theme::dense: draft.scatter(30, 150, ordinary_pieces); break;
    case Theme::unreachable_material: draft.scatter(18, 50, random.pick(odd_armies)); break;
    case Theme::pins:
      draft.place_kings();
      draft.line_up(draft.us());
      draft.line_up(draft.them());
      draft.scatter(0, 6, ordinary_pieces);
      break;
    case Theme::checks:
      draft.place_kings();
      draft.give_checks();
      draft.scatter(2, 20, ordinary_pieces);
      break;
    case Theme::en_passant:
      draft.arrange_en_passant();
      draft.scatter(0, 10, ordinary_pieces);
      break;
    case Theme::promotions:
      draft.arrange_promotions(Side::white);
      draft.arrange_promotions(Side::black);
      draft.scatter(0, 8, ordinary_pieces);
      break;
    case Theme::castling:
      draft.arrange_castling(Side::white, 0, 4, 7);
      draft.arrange_castling(Side::black, 0, 4, 7);
      draft.scatter(0, 14, ordinary_pieces);
      break;
    case Theme::chess960_castling:
      draft.arrange_chess960_castling(Side::white);
      draft.arrange_chess960_castling(Side::black);
      draft.scatter(0, 14, ordinary_pieces);
      break;
  }
  return draft.position();
}

Position start_position() {
  Position position;
  set_out(position, Side::white, "rnbqkbnr");
  set_out(position, Side::black, "rnbqkbnr");
  return position;
}

Position random_chess960_start(Random& random) {
  Position position;
  position.chess960 = true;
  const std::string array = random_array(random);
  set_out(position, Side::white, array);
  set_out(position, Side::black, random.chance(50) ? array : random_array(random));
  return position;
}

std::vector<Move> random_game(Random& random, const Position& start, int max_plies) {
  std::vector<Move> game;
  for (Position position = start; std::ssize(game) < max_plies;) {
    const std::vector<Move> moves = legal_moves(position);
    if (moves.empty()) {
      break;
    }
    const auto rare = std::ranges::find_if(moves, [&](const Move& move) {
      return (move.kind == Kind::castling || move.kind == Kind::en_passant) && random.chance(40);
    });
    game.push_back(rare == moves.end() ? random.pick(moves) : *rare);
    position = after(position, game.back());
  }
  return game;
}

}  // namespace support
