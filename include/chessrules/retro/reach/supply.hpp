// Whether the first pieces and the promoted ones supply those on the board and the pawns' victims.
#pragma once

#include "ranks.hpp"

namespace chessrules::detail::proof_game {

// Bipartite matching of sources to needs, by augmenting paths.
class Matching {
 public:
  explicit Matching(std::size_t sources) : sources_(sources) {}

  bool meet_all(std::size_t needs, const auto& meets) {
    std::size_t met = 0;
    while (met < needs && place(met, met + 1, meets)) ++met;
    return met == needs;
  }

  [[nodiscard]] std::optional<std::size_t> need_met_by(std::size_t source) const noexcept {
    return sources_[source].need;
  }

 private:
  struct Source {
    std::optional<std::size_t> need;
    std::size_t last_round;  // In which it was tried.
  };

  CHESSRULES_DETAIL_COLD bool place(std::size_t need, std::size_t round, const auto& meets) {
    for (std::size_t at = 0; at < sources_.size(); ++at) {
      Source& source = sources_[at];
      if (source.last_round == round || !meets(at, need)) continue;
      source.last_round = round;
      if (source.need && !place(*source.need, round, meets)) continue;
      source.need = need;
      return true;
    }
    return false;
  }

  PlainList<Source> sources_;
};

// Where a piece can be, if it is of each type.
struct Whereabouts {
  std::array<Bitboard, 6> by_type{};
  std::uint64_t captures = 0;  // By time: the one that takes it, or those before its promotion.
};

// Before `pawn` was promoted came its own captures, those that cleared its way, and all that came
// earlier on their files. An enemy pawn that ends on its third rank is a gate, since the series
// says where it began, and a wall if `pawn` has passed over that square.
CHESSRULES_DETAIL_COLD inline Whereabouts after_promotion(const Sketch& sketch, const Pawn& pawn,
                                                          Walls walls) {
  Whereabouts piece;
  Bitboard files;
  File last_file = file_of(pawn.square);
  for (std::size_t time = sketch.captures.size(); time-- > 0;) {
    const std::span<const Pawn> pawns = sketch.columns[time].pawns();
    const PawnCapture capture = sketch.captures[time];
    std::size_t place = 0;
    while (pawns[place].id != pawn.id) ++place;
    const auto is_ahead = [&](std::size_t other) {
      return file_of(pawns[other].square) == file_of(pawns[place].square) &&
             (pawn.color == Color::white ? other >= place : other <= place);
    };
    const File from = file_of(pawns[capture.mover].square);
    if (capture.mover == place && end_ranks.contains(capture.to)) last_file = from;
    const Bitboard both = Bitboard(from) | Bitboard(file_of(capture.to));
    if (files.intersects(both) || is_ahead(capture.mover) ||
        (capture.takes_pawn && is_ahead(capture.slot))) {
      files |= both;
      piece.captures |= std::uint64_t{1} << time;
    }
  }
  for (const Pawn& other : sketch.columns[0].pawns()) {
    const auto [kind, end] = sketch.fates[other.id];
    if (other.color == pawn.color || kind != Fate::Kind::stays || end == other.square ||
        !home_zone(other.color).contains(end))
      continue;
    walls.add_gate(other.square, end);
    if (file_of(other.square) == last_file) walls.squares |= Bitboard(end);
  }
  for (const PieceType type : promotion_choices) {
    piece.by_type[index(type)] = walls.region(type, Bitboard(sketch.fates[pawn.id].square));
  }
  return piece;
}

// Whether the pieces of `color` go round. `ranks` must be solved.
template <class Budget>
CHESSRULES_DETAIL_COLD bool pieces_suffice(const Sketch& sketch, const Ranks<Budget>& ranks,
                                           const Census& census, const ColumnRules<Budget>& rules,
                                           Color color) {
  const SideCensus& side = census.of(color);
  PlainList<Whereabouts> sources;
  PlainList<Whereabouts> needs;
  for (const Pawn& pawn : sketch.columns.back().pawns()) {
    if (pawn.color != color || sketch.fates[pawn.id].kind != Fate::Kind::promoted) continue;
    sources.push_back(after_promotion(sketch, pawn, side.walls));
  }
  if (sources.empty() || census.any_array) return true;
  const auto list = [&](PlainList<Whereabouts>& all, const Placement& board, Bitboard within) {
    for (const Square at : board.of(color) - side.walls.squares) {
      const PieceType type = board.type_at(at);
      if (!can_promote_to(type)) continue;
      all.push_back({});
      all.back().by_type[index(type)] = side.walls.region(type, Bitboard(at)) & within;
    }
  };
  list(sources, rules.first, Bitboard::all());
  list(needs, rules.last, ~home_zone(opposite(color)) | side.shut_in);
  for (std::size_t time = 0; time < sketch.captures.size(); ++time) {
    if (sketch.captures[time].takes_pawn || sketch.capturer(time).color == color) continue;
    Bitboard squares;
    for (const Square square : Bitboard(file_of(sketch.captures[time].to))) {
      if (ranks.confined(time, Bitboard(square))) squares |= Bitboard(square);
    }
    needs.push_back({.captures = std::uint64_t{1} << time});
    needs.back().by_type.fill(squares);
  }
  const auto meets = [&](std::size_t source, std::size_t need) {
    const Whereabouts& one = sources[source];
    Bitboard shared;
    for (unsigned at = 0; at < 6; ++at) shared |= one.by_type[at] & needs[need].by_type[at];
    return !shared.empty() && (one.captures & needs[need].captures) == 0;
  };
  return Matching(sources.size()).meet_all(needs.size(), meets);
}

}  // namespace chessrules::detail::proof_game
