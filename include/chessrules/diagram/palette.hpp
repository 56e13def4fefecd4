// The inks of an SVG picture, for each DiagramPalette.
#pragma once

#include <string_view>

namespace chessrules::detail::svg {

struct Palette {
  std::string_view frame;
  std::string_view text;
  std::string_view light;
  std::string_view dark;
  std::string_view light_moved;  // The squares of the last move.
  std::string_view dark_moved;
  std::string_view check;
  std::string_view piece_outline;
  std::string_view piece_id;  // Pictures in one page share their ids, so each outline has its own.
  // These are whole attributes, by Color and by MarkColor.
  std::string_view pieces[2];
  std::string_view rings[6];
  std::string_view arrows[6];
};

inline constexpr Palette palettes[] = {
    {
        .frame = "#33302c",
        .text = "#eedfc2",
        .light = "#eedfc2",
        .dark = "#b48c64",
        .light_moved = "#e3dc7c",
        .dark_moved = "#bcae4c",
        .check = "#e8574a",
        .piece_outline = "#161412",
        .piece_id = "chessrules-",
        .pieces = {R"(fill="#fffdf7" color="#161412")", R"(fill="#2e2b29" color="#d9d2c5")"},
        .rings = {R"(stroke="#187a35")", R"(stroke="#c9252d")", R"(stroke="#1f5fc4")",
                  R"(stroke="#e39500")", R"(stroke="#e8590c")", R"(stroke="#0aa5b5")"},
        .arrows = {R"(fill="#187a35")", R"(fill="#c9252d")", R"(fill="#1f5fc4")",
                   R"(fill="#e39500")", R"(fill="#e8590c")", R"(fill="#0aa5b5")"},
    },
    {
        .frame = "#ffffff",
        .text = "#000000",
        .light = "#ffffff",
        .dark = "#c8c8c8",
        .light_moved = "#ffffff",
        .dark_moved = "#c8c8c8",
        .check = "#808080",
        .piece_outline = "#000000",
        .piece_id = "chessrules-print-",
        .pieces = {R"(fill="#ffffff" color="#000000")", R"(fill="#000000" color="#ffffff")"},
        .rings = {R"(stroke="#606060")", R"(stroke="#000000")",
                  R"(stroke="#000000" stroke-dasharray="24 12")",
                  R"(stroke="#000000" stroke-dasharray="6 6")",
                  R"(stroke="#606060" stroke-dasharray="24 12")",
                  R"(stroke="#606060" stroke-dasharray="6 6")"},
        .arrows = {R"(fill="#606060")", R"(fill="#000000")",
                   R"(fill="#a0a0a0" stroke="#000000" stroke-width="3")",
                   R"(fill="#ffffff" stroke="#000000" stroke-width="3")",
                   R"(fill="#a0a0a0" stroke="#000000" stroke-width="3" stroke-dasharray="6 6")",
                   R"(fill="#ffffff" stroke="#000000" stroke-width="3" stroke-dasharray="6 6")"},
    },
};

}  // namespace chessrules::detail::svg
