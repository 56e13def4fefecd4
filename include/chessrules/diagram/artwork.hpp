// The pieces as SVG paths, each on a square 100 units wide.
#pragma once

#include "../core/config.hpp"

#include <string_view>

namespace chessrules::detail::svg {

struct Drawing {
  std::string_view body;    // Filled with the side's colour. Its parts touch but do not overlap.
  std::string_view detail;  // Lines in the opposite colour.
};

// In PieceType's order. Each is drawn from the foot up.
inline constexpr Drawing drawings[] = {
    // Pawn: foot, stem, collar, head.
    {"M29 88v-3q0-8 9-8h24q9 0 9 8v3z"
     "M36 77q8-10 8-24h12q0 14 8 24z"
     "M40 45h20a4 4 0 0 1 0 8H40a4 4 0 0 1 0-8z"
     "M44 45a13 13 0 1 1 12 0z",
     "M40 77h20"},
    // Knight: foot, then chest, jaw, muzzle, brow, ear and mane. An eye, a nostril, a mane line.
    {"M24 88v-3q0-8 9-8h36q9 0 9 8v3z"
     "M32 77c0-14 14-18 17-32-5 5-11 4-16 8-2 3-4 7-8 6-6-1-10-6-9-11 5-8 9-16 15-22q4-3 8-4l1-12"
     " 11 9c21 3 30 26 20 58z",
     "M37 77h29M38 32l-3 3M24 49l-1 1M55 27c11 6 15 20 11 40"},
    // Bishop: foot, stem, collar, mitre, knob. The mitre's slit.
    {"M25 88v-3q0-8 9-8h32q9 0 9 8v3z"
     "M35 77q7-4 7-11h16q0 7 7 11z"
     "M37 58h26a4 4 0 0 1 0 8H37a4 4 0 0 1 0-8z"
     "M39 58C24 46 37 30 50 20c13 10 26 26 11 38z"
     "M49 20a5 5 0 1 1 2 0z",
     "M39 77h22M42 58h16M57 32l-8 13"},
    // Rook: foot, tower, battlements.
    {"M24 88v-3q0-8 9-8h34q9 0 9 8v3z"
     "M32 77l4-36h28l4 36z"
     "M36 41l-8-7V16h11v8h6v-8h10v8h6v-8h11v18l-8 7z",
     "M37 77h26M40 41h20"},
    // Queen: foot, band, a crown of five points, a pearl on each.
    {"M24 88v-3q0-8 9-8h34q9 0 9 8v3z"
     "M31 77l1-9h36l1 9z"
     "M32 68L17 35l18 15-2-25 11 21 6-26 6 26 11-21-2 25 18-15-15 33z"
     "M16 35a5 5 0 1 1 2-1zM32 25a5 5 0 1 1 2 0zM49 20a5 5 0 1 1 2 0zM66 25a5 5 0 1 1 2 0z"
     "M82 34a5 5 0 1 1 2 1z",
     "M36 77h28M36 68h28"},
    // King: foot, band, crown, cross. The crown's two ribs.
    {"M24 88v-3q0-8 9-8h34q9 0 9 8v3z"
     "M31 77l1-9h36l1 9z"
     "M32 68c-2-9-11-15-11-24 0-8 15-12 29-12s29 4 29 12c0 9-9 15-11 24z"
     "M46 32v-8h-8v-8h8V8h8v8h8v8h-8v8z",
     "M36 77h28M36 68h28M43 61q-1-11-5-19M57 61q1-11 5-19"},
};

}  // namespace chessrules::detail::svg
