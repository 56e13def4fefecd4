#pragma once

// Small positions around each rare rule. A scene fixes the few pieces that the rule is about, in
// every way that they can stand, and then adds others on every square of their zones.

#include <chessrules/rules.hpp>

#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace scenes {

using namespace chessrules;
using enum Square;

// One more piece: any of `letters`, on any square of `zone`.
struct Extra {
  std::string_view letters;
  Bitboard zone;
};

struct Scene {
  std::vector<Setup> cores;
  std::vector<Extra> extras;

  // The placements, playable or not, with either side to move.
  [[nodiscard]] std::uint64_t size() const {
    std::uint64_t count = 2 * cores.size();
    for (const Extra& extra : extras) {
      count *= extra.letters.size() * static_cast<std::uint64_t>(extra.zone.size());
    }
    return count;
  }

  // The placement with that number, if it is playable.
  [[nodiscard]] std::optional<Position> at(std::uint64_t number) const {
    const auto choose = [&number](std::uint64_t choices) {
      return static_cast<std::size_t>(std::exchange(number, number / choices) % choices);
    };
    Setup setup = cores[choose(cores.size())];
    setup.side_to_move = every_color[choose(2)];
    for (const Extra& extra : extras) {
      const Piece piece = Piece::from_letter(extra.letters[choose(extra.letters.size())]).value();
      const auto place = choose(static_cast<std::uint64_t>(extra.zone.size()));
      const Square square = *std::next(extra.zone.begin(), static_cast<std::ptrdiff_t>(place));
      if (setup.board.occupied().contains(square)) return std::nullopt;
      setup.board.put(piece, square);
    }
    const Result<Position> position = Position::from_setup(setup);
    return position ? std::optional(*position) : std::nullopt;
  }
};

inline constexpr Bitboard anywhere = Bitboard::all();
inline constexpr std::string_view any_piece = "PNBRQpnbrq";

// From `first` to `last`, counted from 1.
constexpr Bitboard ranks(int first, int last) {
  return anywhere.shifted(0, first - 1) & anywhere.shifted(0, last - 8);
}

inline Setup with(Setup setup, char letter, Square square) {
  setup.board.put(Piece::from_letter(letter).value(), square);
  return setup;
}

// Each of `setups`, with a king and a rook of `color` that may castle, on each pair of files.
inline std::vector<Setup> with_castling(const std::vector<Setup>& setups, Color color) {
  const Bitboard home(relative_rank(color, Rank::first));
  std::vector<Setup> found;
  for (const Setup& setup : setups) {
    for (const Square king : home) {
      for (const Square rook : home - Bitboard(king)) {
        Setup& next = found.emplace_back(setup);
        next.board.put({color, PieceType::king}, king);
        next.board.put({color, PieceType::rook}, rook);
        next.castling_rooks |= Bitboard(rook);
        next.chess960 = true;
      }
    }
  }
  return found;
}

// With it, White has a move to spend before castling.
inline Setup spare_pawn() { return with({}, 'P', a5); }

inline Scene castling_on_a_crowded_rank() {
  return {with_castling({with(spare_pawn(), 'k', e8)}, Color::white),
          {{"pnbrq", ranks(1, 2)}, {"NBRpnbr", ranks(1, 2)}}};
}

inline Scene castling_under_attack() {
  return {with_castling({spare_pawn()}, Color::white),
          {{"k", ranks(1, 3) | Bitboard(d8, f8)}, {"pnbrq", anywhere}}};
}

inline Scene castling_by_both_sides() {
  return {with_castling(with_castling({with(spare_pawn(), 'p', h4)}, Color::white), Color::black),
          {{"PNBR", ranks(7, 8)}}};
}

inline Scene usual_castling() {
  Setup setup = with(with(with(spare_pawn(), 'K', e1), 'R', a1), 'R', h1);
  setup.castling_rooks = Bitboard(a1, h1);
  return {{with(setup, 'k', e8)}, {{"pnbrq", anywhere}, {any_piece, ranks(1, 2)}}};
}

// A white pawn on the fifth rank, and a black one that can step beside it or just has.
inline std::vector<Setup> en_passant_pairs(Bitboard takers) {
  std::vector<Setup> found;
  for (const Square taker : takers) {
    for (const Square passed : pawn_attacks(Color::white, taker)) {
      const Setup setup = with({}, 'P', taker);
      found.push_back(with(setup, 'p', make_square(file_of(passed), Rank::seventh)));
      found.push_back(with(setup, 'p', make_square(file_of(passed), Rank::fifth)));
      found.back().en_passant_square = passed;
    }
  }
  return found;
}

inline Scene en_passant_that_exposes_the_king() {
  return {en_passant_pairs(ranks(5, 5)),
          {{"K", anywhere}, {"nbrq", anywhere}, {"k", Bitboard(h1)}}};
}

inline Scene en_passant_that_gives_check() {
  return {en_passant_pairs(ranks(5, 5)), {{"k", anywhere}, {"BRQ", anywhere}, {"K", Bitboard(h1)}}};
}

inline Scene en_passant_among_other_pieces() {
  const Bitboard near_by = king_attacks(e5) | king_attacks(e6);
  return {en_passant_pairs(Bitboard(d5)),
          {{"K", ranks(4, 6)}, {"br", anywhere}, {"PNpn", near_by}, {"k", Bitboard(h1)}}};
}

inline Scene promotion_near_the_other_king() {
  return {{with({}, 'K', a1)},
          {{"P", ranks(6, 7)},
           {"k", ranks(7, 8)},
           {"nbrq", ranks(8, 8)},
           {"PRp", ranks(7, 7) | ranks(2, 2)}}};
}

inline Scene promotion_in_check_or_pinned() {
  return {{with({}, 'k', h1)},
          {{"P", ranks(7, 7)}, {"K", ranks(6, 8)}, {"brq", ranks(6, 8)}, {"nr", ranks(8, 8)}}};
}

// The black king in line with a white slider, and one of `shields` between them.
inline std::vector<Setup> shielded_kings(std::string_view shields) {
  std::vector<Setup> found;
  for (const Square king : {a8, e5, g2}) {
    for (const Square slider : queen_attacks(king, {})) {
      const char letter = rook_attacks(king, {}).contains(slider) ? 'R' : 'B';
      for (const Square between_them : between(king, slider)) {
        for (const char shield : shields) {
          found.push_back(with(with(with({}, 'k', king), letter, slider), shield, between_them));
        }
      }
    }
  }
  return found;
}

inline Scene discovered_and_double_check() {
  return {shielded_kings("PNBR"), {{"pnbrq", anywhere}, {"K", Bitboard(c1)}}};
}

inline Scene check_discovered_by_the_king() {
  return {shielded_kings("K"), {{any_piece, anywhere}}};
}

inline Scene pins() {
  return {shielded_kings("pnbrq"), {{"PNBRQpn", anywhere}, {"K", Bitboard(c1)}}};
}

}  // namespace scenes
