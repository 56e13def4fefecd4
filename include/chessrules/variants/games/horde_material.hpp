// Whether the horde has the pieces to give mate. With no king to help, a few pieces need Black's
// own to hem its king in.
#pragma once

#include "../parts.hpp"

#include <string_view>

namespace chessrules::detail::variants {

// The pieces of one mate, a word for each. A word's letters are the kinds that will do: those of
// FEN, but `d` and `l` for bishops on dark and light squares. The colours may also be exchanged.
struct HordeMate {
  const char* white;
  const char* black;
};

// The smallest mates. Any more pieces can be given up or stand aside.
inline constexpr HordeMate horde_mates[] = {
    {"q", "r"},           // Qc1; ka1, ra2
    {"qd", "l l"},        // Bc3; ka1, ba2, bb1
    {"r", "n r"},         // Rc1; ka1, nb2, ra2
    {"n", "nd nr nlrq"},  // Nc2; ka1, nb2, rb1, qa2
    {"q ndrq", ""},       // Qb2, Bc1; ka1
    {"r nr", ""},         // Rb1, Nc3; ka1
    {"r d", "nlrq"},      // Rc1, Bc3; ka1, na2
    {"d l", "l"},         // Bc3, Bc2; ka1, ba2
    {"d l", "n rq"},      // Ba3, Bd3; kb1, na2, ra1
    {"d d", "nl nl"},     // Bb2, Bc1; ka1, na2, nb1
    {"d n", "l"},         // Bc3, Nc1; ka1, bb1
    {"d n", "nrq nrq"},   // Bc3, Nc2; ka1, qa2, rb1
    {"n n", "nd"},        // Nc2, Nc3; ka1, nb2
    {"d d lr", ""},       // Bf2, Bg1, Bf3; kh1
    {"n nl nd", ""},      // Nd2, Bb1, Bc3; ka1
    {"d d n", ""},        // Bb2, Bc1, Nc3; ka1
};

// One side's pieces, counted by kind.
class Force {
 public:
  constexpr Force(const Parts& position, Color color, Bitboard dark) noexcept {
    const auto pieces = [&](PieceType type) { return position.pieces().of(color, type); };
    count('p') = pieces(PieceType::pawn).size();
    count('n') = pieces(PieceType::knight).size();
    count('d') = (pieces(PieceType::bishop) & dark).size();
    count('l') = (pieces(PieceType::bishop) - dark).size();
    count('r') = pieces(PieceType::rook).size();
    count('q') = pieces(PieceType::queen).size();
  }

  // Whether there is a different piece for each word. A pawn can be promoted to suit any.
  // NOLINTNEXTLINE(misc-no-recursion): a level for each word.
  [[nodiscard]] constexpr bool supplies(std::string_view words) const noexcept {
    if (words.empty()) return true;
    const std::string_view word = words.substr(0, words.find(' '));
    words.remove_prefix(word.size() < words.size() ? word.size() + 1 : word.size());
    for (const char kind : kinds) {
      if (kind != 'p' && word.find(kind) == std::string_view::npos) continue;
      Force rest = *this;
      if (rest.count(kind)-- > 0 && rest.supplies(words)) return true;
    }
    return false;
  }

 private:
  static constexpr std::string_view kinds = "pndlrq";

  constexpr int& count(char kind) noexcept { return counts_[kinds.find(kind)]; }

  int counts_[6]{};
};

// `horde` is the side that has no king.
constexpr bool horde_can_mate(const Parts& position, Color horde) noexcept {
  for (const Bitboard dark : {Bitboard::dark(), Bitboard::light()}) {
    const Force white(position, horde, dark);
    const Force black(position, opposite(horde), dark);
    for (const HordeMate& mate : horde_mates) {
      if (white.supplies(mate.white) && black.supplies(mate.black)) return true;
    }
  }
  return false;
}

}  // namespace chessrules::detail::variants
