// Completes a series of captures by pawns: gives each pawn its fate, each promotion its piece and
// each capture its victim, in every way, until one has ranks that work.
#pragma once

#include "plan.hpp"
#include "supply.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace chessrules::detail::proof_game {

template <class Budget>
class Casting {
 public:
  Casting(const Census& census, ColumnRules<Budget>& rules, Budget& effort)
      : census_(census), rules_(rules), effort_(effort) {}

  // Whether the pawns have any fates that fit, whatever came before.
  [[nodiscard]] bool is_goal(const Columns& columns) {
    return for_each_fate(columns, [] { return true; });
  }

  [[nodiscard]] CHESSRULES_DETAIL_COLD std::optional<Plan> complete(Sketch& sketch) {
    std::optional<Plan> plan;
    for_each_fate(sketch.columns.back(), [&] {
      sketch.fates = fates_;
      cast_.victims = PlainList(sketch.captures.size(), PieceType::pawn);
      for (const Color color : colors) {
        cast_.taken_by_pieces[index(color)] = census_.of(color).captured;
        PlainList<Resident>& pieces = cast_.taken_by_pieces[index(color)];
        effort_.shuffle(pieces.begin(), pieces.end());
      }
      effort_.spend(4 * sketch.columns.size());
      Ranks<Budget> ranks(sketch, rules_, effort_);
      if (ranks.solve()) plan = choose_victims(sketch, ranks, 0);
      for (const Color color : colors) {
        if (!plan || pieces_suffice(sketch, ranks, census_, rules_, color)) continue;
        plan.reset();
        rules_.promotion_has_failed = true;
      }
      return plan.has_value();
    });
    return plan;
  }

 private:
  struct Progress {
    std::size_t pawn = 0;
    std::size_t goal = 0;
    std::array<int, 2> to_lose{};
    std::array<int, 2> to_promote{};
    Bitboard white_promotes_on{};  // A file. No pawn above stays or promotes for Black.
  };

  // A game with the fewest captures by pawns is enough. In it, no pawn captures or is promoted only
  // to be taken by a piece: pieces could have taken it and its victims from the first.
  template <class Accept>
  bool for_each_fate(const Columns& columns, const Accept& accept) {
    Progress progress;
    for (const Color color : colors) {
      progress.to_lose[index(color)] = rules_.pawns_to_lose(columns, color);
      progress.to_promote[index(color)] =
          static_cast<int>(census_.of(color).promoted.size()) + columns.pieces_lost(color);
    }
    fates_ = {};
    return choose_fates(columns, progress, accept);
  }

  template <class Accept>
  CHESSRULES_DETAIL_COLD bool choose_fates(const Columns& columns, Progress progress,
                                           const Accept& accept) {
    const std::span<const Pawn> goals = rules_.goal().pawns().subspan(progress.goal);
    if (progress.pawn == columns.pawns().size()) {
      effort_.spend();
      return goals.empty() && choose_promotions(columns, Color::white) &&
             choose_promotions(columns, Color::black) && accept();
    }
    const Pawn& pawn = columns.pawns()[progress.pawn++];
    const File file = file_of(pawn.square);
    if (effort_.must_stop() || (!goals.empty() && file_of(goals[0].square) < file)) return false;
    const auto go_on = [&](Fate fate, const Progress& next) {
      fates_[pawn.id] = fate;
      return choose_fates(columns, next, accept);
    };
    const bool column_is_complete = goals.empty() || file_of(goals[0].square) != file;
    if (!column_is_complete && goals[0].color == pawn.color &&
        pawn.can_advance_to(goals[0].square)) {
      Progress next = progress;
      ++next.goal;
      if (go_on({Fate::Kind::stays, goals[0].square}, next)) return true;
    }
    if (rules_.is_unmoved(pawn)) return false;
    if (Progress next = progress; !pawn.has_captured && next.to_lose[index(pawn.color)]-- > 0) {
      if (go_on({Fate::Kind::taken_by_piece}, next)) return true;
    }
    const bool is_passed = pawn.color == Color::white
                               ? column_is_complete
                               : progress.white_promotes_on != Bitboard(file) &&
                                     progress.goal == rules_.goal().bottom_of(index(file));
    if (!is_passed || !rules_.can_promote(pawn) || progress.to_promote[index(pawn.color)]-- == 0) {
      return false;
    }
    if (pawn.color == Color::white) progress.white_promotes_on = Bitboard(file);
    return go_on({Fate::Kind::promoted, make_square(file, relative_rank(pawn.color, Rank::eighth))},
                 progress);
  }

  // The pawns that the position's promoted pieces do not need are left in `extras_`, for pawns to
  // take.
  CHESSRULES_DETAIL_COLD bool choose_promotions(const Columns& columns, Color color) {
    PlainList<std::uint8_t>& pawns = extras_[index(color)];
    pawns.clear();
    for (const Pawn& pawn : columns.pawns()) {
      if (pawn.color == color && fates_[pawn.id].kind == Fate::Kind::promoted) {
        pawns.push_back(pawn.id);
      }
    }
    const PlainList<Resident>& pieces = census_.of(color).promoted;
    if (pawns.size() < pieces.size()) return false;
    effort_.shuffle(pawns.begin(), pawns.end());
    Matching roles(pawns.size());
    const bool matched = roles.meet_all(pieces.size(), [&](std::size_t pawn, std::size_t piece) {
      return pieces[piece].squares.contains(fates_[pawns[pawn]].square);
    });
    for (std::size_t at = pawns.size(); matched && at-- > 0;) {
      if (!roles.need_met_by(at)) continue;
      cast_.promotions[pawns[at]] = pieces[*roles.need_met_by(at)].type;
      pawns.shift(at, pawns.size() - 1);
      pawns.pop_back();
    }
    return matched;
  }

  // A piece is taken within its region. An extra promoted piece is left to pieces_suffice().
  CHESSRULES_DETAIL_COLD std::optional<Plan> choose_victims(const Sketch& sketch,
                                                            const Ranks<Budget>& ranks,
                                                            std::size_t time) {
    while (time < sketch.captures.size() && sketch.captures[time].takes_pawn) ++time;
    if (time == sketch.captures.size()) return write_plan(sketch, ranks);
    const unsigned loser = index(opposite(sketch.capturer(time).color));
    if (PlainList<std::uint8_t>& extras = extras_[loser]; !extras.empty()) {
      // Only here does it matter that an extra is taken late, so that it has had time to promote.
      if (later_victims(sketch, time) < extras.size()) return take_extra(sketch, ranks, time);
    }
    PlainList<Resident>& pieces = cast_.taken_by_pieces[loser];
    for (std::size_t at = 0; at < pieces.size() && !effort_.must_stop(); ++at) {
      const Resident piece = pieces[at];
      const auto confined = ranks.confined(time, piece.squares);
      if (!confined) continue;
      cast_.victims[time] = piece.type;
      pieces.shift(at, pieces.size() - 1);
      pieces.pop_back();
      if (std::optional<Plan> plan = choose_victims(sketch, *confined, time + 1)) return plan;
      pieces.push_back(piece);
      pieces.shift(pieces.size() - 1, at);
    }
    return extras_[loser].empty() ? std::nullopt : take_extra(sketch, ranks, time);
  }

  CHESSRULES_DETAIL_COLD std::optional<Plan> take_extra(const Sketch& sketch,
                                                        const Ranks<Budget>& ranks,
                                                        std::size_t time) {
    constexpr PieceType types[] = {PieceType::knight, PieceType::knight, PieceType::queen,
                                   PieceType::rook, PieceType::bishop};
    PlainList<std::uint8_t>& extras = extras_[index(opposite(sketch.capturer(time).color))];
    const std::uint8_t id = extras.back();
    cast_.victims[time] = cast_.promotions[id] = types[effort_.roll(std::size(types))];
    extras.pop_back();
    std::optional<Plan> plan = choose_victims(sketch, ranks, time + 1);
    extras.push_back(id);
    return plan;
  }

  // How many more pieces the side that captures at `time` takes with its pawns.
  static std::size_t later_victims(const Sketch& sketch, std::size_t time) noexcept {
    const Color loser = opposite(sketch.capturer(time).color);
    return static_cast<std::size_t>(sketch.columns.back().pieces_lost(loser) -
                                    sketch.columns[time + 1].pieces_lost(loser));
  }

  // Captures in the middle of the board leave the most room to the pieces.
  CHESSRULES_DETAIL_COLD Plan write_plan(const Sketch& sketch, Ranks<Budget> ranks) {
    for (std::size_t time = 0; time < sketch.captures.size(); ++time) {
      Rank choices[] = {Rank::fourth, Rank::fifth, Rank::sixth, Rank::seventh, Rank::third};
      effort_.shuffle(choices, choices + (effort_.roll(4) == 0 ? 5 : 2));
      for (const Rank rank : choices) {
        const Color mover = sketch.capturer(time).color;
        auto kept = ranks.confined(time, Bitboard(relative_rank(mover, rank)));
        if (!kept) continue;
        ranks = std::move(*kept);
        break;
      }
    }
    return PlanWriter(sketch, ranks, cast_, effort_).plan();
  }

  const Census& census_;
  ColumnRules<Budget>& rules_;
  Budget& effort_;
  std::array<Fate, all_pawns> fates_{};
  std::array<PlainList<std::uint8_t>, 2> extras_;
  Cast cast_;
};

}  // namespace chessrules::detail::proof_game
