// The game as the pawns see it: their order on each file, which only a capture by a pawn changes.
// Any other piece is a victim that may stand anywhere. Promotions, and the pawns that pieces take,
// are left to the end, since a pawn that stays in its column hinders no capture.
#pragma once

#include "effort.hpp"
#include "routes.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace chessrules::detail::proof_game {

struct Pawn {
  Square square;  // Its file, and the least advanced rank that it can be on.
  Color color;
  std::uint8_t id;  // Its place in the columns of the start.
  bool has_captured = false;

  [[nodiscard]] constexpr bool is_promoted() const noexcept { return end_ranks.contains(square); }

  [[nodiscard]] constexpr bool can_advance_to(Square other) const noexcept {
    return color == Color::white ? square <= other : square >= other;
  }
};

struct PawnCapture {
  std::uint8_t mover;
  std::uint8_t slot;  // The pawn that it takes, or else the one that it lands below.
  Square to;          // The least advanced square on which it can happen.
  bool takes_pawn;
};

inline constexpr std::size_t all_pawns = 2 * most_pawns;

class Columns {
 public:
  using Key = std::array<std::uint8_t, all_pawns + 4>;

  explicit Columns(const Placement& board) noexcept {
    for (const File file : every_file) {
      for (const Square square : board.of(PieceType::pawn) & Bitboard(file)) {
        pawns_[size_] = {square, board.piece_at(square).color, size_};
        ++size_;
      }
    }
  }

  // File by file, and upwards within each.
  [[nodiscard]] std::span<const Pawn> pawns() const noexcept { return {pawns_.data(), size_}; }

  // The place of the lowest pawn on that file or a later one.
  [[nodiscard]] std::uint8_t bottom_of(unsigned file) const noexcept {
    std::uint8_t place = 0;
    while (place < size_ && index(file_of(pawns_[place].square)) < file) ++place;
    return place;
  }

  [[nodiscard]] int pawns_lost(Color color) const noexcept { return pawns_lost_[index(color)]; }

  [[nodiscard]] int pieces_lost(Color color) const noexcept { return pieces_lost_[index(color)]; }

  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE Columns after(PawnCapture capture) const noexcept {
    Columns next = *this;
    const Pawn mover = pawns_[capture.mover];
    ++(capture.takes_pawn ? next.pawns_lost_ : next.pieces_lost_)[index(opposite(mover.color))];
    next.size_ = 0;
    for (std::uint8_t place = 0; place <= size_; ++place) {
      if (place == capture.slot) {
        next.pawns_[next.size_++] = {capture.to, mover.color, mover.id, true};
        if (capture.takes_pawn) continue;
      }
      if (place != capture.mover && place < size_) next.pawns_[next.size_++] = pawns_[place];
    }
    return next;
  }

  // Equal for columns that have the same future with that many captures to come.
  [[nodiscard]] Key key(int captures) const noexcept {
    Key key{size_, pieces_lost_[0], pieces_lost_[1], static_cast<std::uint8_t>(captures)};
    std::size_t at = 4;
    for (const Pawn& pawn : pawns()) {
      key[at++] = static_cast<std::uint8_t>(index(pawn.square) + (64 * index(pawn.color)) +
                                            (pawn.has_captured ? 128 : 0));
    }
    return key;
  }

 private:
  std::array<Pawn, all_pawns> pawns_{};
  std::uint8_t size_ = 0;
  std::array<std::uint8_t, 2> pawns_lost_{};
  std::array<std::uint8_t, 2> pieces_lost_{};
};

// The captures that one census allows, and how many it still needs.
template <class Budget>
class ColumnRules {
 public:
  Placement first;
  Placement last;                     // Any board that has the census.
  bool promotion_has_failed = false;  // Whether supply.hpp has refused a series.

  ColumnRules(const Position& start, const Census& census, const Placement& board, Budget& effort)
      : first(placement_of(start)),
        last(board),
        sides_{Side(start, census, Color::white), Side(start, census, Color::black)},
        goal_(board),
        effort_(effort) {}

  [[nodiscard]] const Columns& goal() const noexcept { return goal_; }

  [[nodiscard]] const Walls& walls(Color color) const noexcept { return side(color).walls; }

  [[nodiscard]] const PlainList<Resident>& victims(Color color) const noexcept {
    return side(color).victims;
  }

  [[nodiscard]] int pawns_to_lose(const Columns& columns, Color color) const noexcept {
    return (std::min)(side(color).spare_pawns - columns.pawns_lost(color),
                      men_to_lose(columns, color));
  }

  [[nodiscard]] int men_to_lose(const Columns& columns, Color color) const noexcept {
    return side(color).spare_pawns + static_cast<int>(victims(color).size()) -
           columns.pawns_lost(color) - columns.pieces_lost(color);
  }

  [[nodiscard]] int men_to_lose(const Columns& columns) const noexcept {
    return men_to_lose(columns, Color::white) + men_to_lose(columns, Color::black);
  }

  [[nodiscard]] bool is_unmoved(const Pawn& pawn) const noexcept {
    return !pawn.has_captured && walls(pawn.color).squares.contains(pawn.square);
  }

  [[nodiscard]] bool can_promote(const Pawn& pawn) const noexcept {
    return pawn.is_promoted() ||
           side(pawn.color).promotion_steps.intersects(Bitboard(file_of(pawn.square)));
  }

  // From the a-file to the h-file.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE PlainList<PawnCapture> captures(
      const Columns& columns) const {
    PlainList<PawnCapture> list;
    list.reserve(128);
    for (std::uint8_t mover = 0; mover < columns.pawns().size(); ++mover) {
      const Pawn& pawn = columns.pawns()[mover];
      if (pawn.is_promoted() || is_unmoved(pawn) ||
          men_to_lose(columns, opposite(pawn.color)) == 0) {
        continue;
      }
      const Walls& ours = walls(pawn.color);
      for (const Square to : ours.captures(pawn.color, Bitboard(pawn.square)) - end_ranks) {
        add_captures_on_file(columns, mover, to, list);
      }
      const Square seventh =
          make_square(file_of(pawn.square), relative_rank(pawn.color, Rank::seventh));
      for (const Square to : ours.captures(pawn.color, Bitboard(seventh))) {
        const unsigned above = pawn.color == Color::white ? 1 : 0;
        list.push_back({mover, columns.bottom_of(index(file_of(to)) + above), to, false});
      }
    }
    return list;
  }

  // False only if no series of that many captures leads to the goal.
  [[nodiscard]] bool may_suffice(const Columns& columns, int captures) {
    const int pawns = pawns_to_lose(columns, Color::white) + pawns_to_lose(columns, Color::black);
    const int men = men_to_lose(columns);
    const Changes changes = changes_needed(columns);
    // A capture takes one pawn off a file, or two if the victim is a pawn.
    if (captures > men || changes.arrivals > captures || changes.events > men ||
        changes.departures > captures + pawns) {
      return false;
    }
    for (const Color color : colors) {
      const int needed = fewest_captures(columns, color);
      captures -= needed;
      if (captures < 0 || needed > men_to_lose(columns, opposite(color))) return false;
    }
    return true;
  }

  // A guess at the work that is left, which is 0 at the goal.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE int distance(const Columns& columns) {
    const Changes changes = changes_needed(columns);
    const int pawns = pawns_to_lose(columns, Color::white) + pawns_to_lose(columns, Color::black);
    return fewest_captures(columns, Color::white) + fewest_captures(columns, Color::black) +
           changes.arrivals + (std::max)(0, changes.departures - pawns);
  }

 private:
  struct Side {
    Walls walls;
    Bitboard promotion_steps;
    int spare_pawns;
    PlainList<Resident> victims;
    Routes routes;
    PlainList<std::uint64_t> known_routes;  // A key, and in the top byte its captures.
    HashIndex<16> route_index;

    Side(const Position& start, const Census& census, Color color)
        : walls(census.of(color).walls),
          promotion_steps(walls.promotion_steps(color)),
          spare_pawns(proof_game::spare_pawns(census.of(color), start, color)),
          victims(pawn_victims(census, color)),
          routes(census.of(color), color) {}
  };

  struct Changes {
    int departures = 0;
    int arrivals = 0;
    int events = 0;  // Captures of any kind, each of which changes two neighbouring files at most.
  };

  [[nodiscard]] const Side& side(Color color) const noexcept { return sides_[index(color)]; }

  void add_captures_on_file(const Columns& columns, std::uint8_t mover, Square to,
                            PlainList<PawnCapture>& list) const {
    const Color them = opposite(columns.pawns()[mover].color);
    std::uint8_t low = columns.bottom_of(index(file_of(to)));
    std::uint8_t high = columns.bottom_of(index(file_of(to)) + 1);
    for (std::uint8_t place = low; place < high; ++place) {
      const Pawn& other = columns.pawns()[place];
      if (other.is_promoted() || is_unmoved(other)) {
        // Nothing lands between it and the near end of the board.
        if (rank_of(other.square) <= Rank::second) low = place + 1;
        if (rank_of(other.square) >= Rank::seventh) high = place;
      } else if (other.color == them && other.can_advance_to(to) &&
                 pawns_to_lose(columns, them) > 0) {
        list.push_back({mover, place, to, true});
      }
    }
    for (std::uint8_t slot = low; slot <= high; ++slot) list.push_back({mover, slot, to, false});
  }

  [[nodiscard]] Changes changes_needed(const Columns& columns) const noexcept {
    Changes changes;
    std::span<const Pawn> have = columns.pawns();
    std::span<const Pawn> want = goal_.pawns();
    const auto take = [](std::span<const Pawn>& pawns, File file) {
      std::size_t count = 0;
      while (count < pawns.size() && file_of(pawns[count].square) == file) ++count;
      const std::span<const Pawn> column = pawns.first(count);
      pawns = pawns.subspan(count);
      return column;
    };
    int shared = 0;
    for (const File file : every_file) {
      const Changes here = changes_on_file(take(have, file), take(want, file));
      changes.departures += here.departures;
      changes.arrivals += here.arrivals;
      shared = (std::max)(0, here.events - shared);
      changes.events += shared;
    }
    return changes;
  }

  // Two longest common subsequences. For those that may stay, Black's may also promote from the
  // bottom of the column, and White's from the top.
  [[nodiscard]] Changes changes_on_file(std::span<const Pawn> have,
                                        std::span<const Pawn> want) const noexcept {
    std::array<int, 8> matched{};
    std::array<int, 8> staying{};
    int most_staying = 0;
    for (const Pawn& pawn : have) {
      for (std::size_t at = want.size(); at-- > 0;) {
        if (pawn.color != want[at].color || !pawn.can_advance_to(want[at].square)) continue;
        matched[at + 1] = (std::max)(matched[at + 1], matched[at] + 1);
        staying[at + 1] = (std::max)(staying[at + 1], staying[at] + 1);
      }
      if (can_promote(pawn)) ++(pawn.color == Color::black ? staying[0] : most_staying);
      for (std::size_t at = 0; at < want.size(); ++at) {
        matched[at + 1] = (std::max)(matched[at + 1], matched[at]);
        staying[at + 1] = (std::max)(staying[at + 1], staying[at]);
      }
      most_staying = (std::max)(most_staying, staying[want.size()]);
    }
    const int departures = static_cast<int>(have.size()) - most_staying;
    const int arrivals = static_cast<int>(want.size()) - matched[want.size()];
    return {departures, arrivals, (std::max)(departures, arrivals)};
  }

  int fewest_captures(const Columns& columns, Color color) {
    std::array<Square, most_pawns> squares{};
    std::size_t count = 0;
    std::uint64_t key = 0;
    for (const Pawn& pawn : columns.pawns()) {
      if (pawn.color != color) continue;
      squares[count++] = pawn.square;
      key = (key << 7U) + index(pawn.square) + 1;
    }
    Side& ours = sides_[index(color)];
    const auto is_it = [&](std::size_t at) { return ours.known_routes[at] << 8U == key << 8U; };
    if (const auto place = ours.route_index.find_or_add(scramble(key), is_it))
      return static_cast<int>(ours.known_routes[*place] >> 56U);
    effort_.spend(8);
    const int captures = ours.routes.fewest_captures({squares.data(), count});
    ours.known_routes.push_back(key | (static_cast<std::uint64_t>(captures) << 56U));
    return captures;
  }

  std::array<Side, 2> sides_;
  Columns goal_;
  Budget& effort_;
};

}  // namespace chessrules::detail::proof_game
