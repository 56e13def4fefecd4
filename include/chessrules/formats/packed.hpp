/// @file
/// A position in 32 bytes.
#pragma once

#include "../rules/position/position.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace chessrules {

/// A position of up to 32 pieces, with its counters, its last double step and its Chess960 mode.
/// The bytes are the same on every machine, and every later release will read them.
/// docs/formats.md gives the layout.
using PackedPosition = std::array<std::uint8_t, 32>;

namespace detail::packed {

inline constexpr std::uint8_t version = 1;
inline constexpr int max_pieces = 32;

// Where each field starts.
inline constexpr std::size_t version_at = 0;
inline constexpr std::size_t flags_at = 1;
inline constexpr std::size_t double_step_at = 2;
inline constexpr std::size_t halfmove_clock_at = 4;
inline constexpr std::size_t fullmove_number_at = 6;
inline constexpr std::size_t occupied_at = 8;
inline constexpr std::size_t pieces_at = 16;

inline constexpr unsigned black_to_move_flag = 1;
inline constexpr unsigned chess960_flag = 2;

// A piece's four bits are its place here, plus `black_code`. The table keeps stored data
// independent of PieceType's numbers.
inline constexpr PieceType types[] = {PieceType::pawn, PieceType::knight, PieceType::bishop,
                                      PieceType::rook, PieceType::queen,  PieceType::king,
                                      PieceType::rook};
inline constexpr unsigned castling_rook_code = 6;
inline constexpr unsigned black_code = 8;

constexpr unsigned code_of(const Position& position, Square square) noexcept {
  const Piece piece = *position.board().piece_at(square);
  unsigned code = position.castling_rooks().contains(square) ? castling_rook_code : 0;
  while (types[code] != piece.type) ++code;
  return piece.color == Color::black ? code + black_code : code;
}

// Numbers are stored with their lowest byte first.
constexpr void store(PackedPosition& bytes, std::size_t at, std::size_t size,
                     std::uint64_t number) noexcept {
  for (std::size_t byte = 0; byte < size; ++byte) {
    bytes[at + byte] = static_cast<std::uint8_t>(number >> (8 * byte));
  }
}

constexpr std::uint64_t load(const PackedPosition& bytes, std::size_t at,
                             std::size_t size) noexcept {
  std::uint64_t number = 0;
  for (std::size_t byte = 0; byte < size; ++byte) {
    number |= std::uint64_t{bytes[at + byte]} << (8 * byte);
  }
  return number;
}

constexpr Error damaged(std::size_t at, const char* reason) noexcept {
  return Refusal(ErrorCode::invalid_packed_position,
                 {"Byte ", at, " of the packed position is wrong: ", reason, "."})
      .at(at);
}

constexpr Result<void> unpack_pieces(const PackedPosition& bytes, Setup& setup) noexcept {
  const Bitboard occupied(load(bytes, occupied_at, 8));
  if (occupied.size() > max_pieces) return damaged(occupied_at, "over 32 squares are occupied");
  auto square = occupied.begin();
  for (std::size_t place = 0; place < std::size_t{max_pieces}; ++place) {
    const std::size_t at = pieces_at + (place / 2);
    const unsigned code = (unsigned{bytes[at]} >> (4 * (place % 2))) & 15U;
    if (square == occupied.end()) {
      if (code != 0) return damaged(at, "it holds a piece that has no square");
      continue;
    }
    const unsigned kind = code % black_code;
    if (kind > castling_rook_code) return damaged(at, "no piece has that code");
    const Color color = code >= black_code ? Color::black : Color::white;
    setup.board.put({color, types[kind]}, *square);
    if (kind == castling_rook_code) setup.castling_rooks |= Bitboard(*square);
    ++square;
  }
  return {};
}

}  // namespace detail::packed

/// `position` in 32 bytes. Refused only if it has more than 32 pieces.
/// @snippet pgn.cpp pack
[[nodiscard]] constexpr Result<PackedPosition> pack(const Position& position) noexcept {
  namespace packed = detail::packed;
  const Bitboard occupied = position.board().occupied();
  if (occupied.size() > packed::max_pieces) {
    return detail::Refusal(
        ErrorCode::too_many_men_to_pack,
        {"A packed position holds 32 pieces, and this has ", occupied.size(), "."});
  }
  PackedPosition bytes{};
  bytes[packed::version_at] = packed::version;
  packed::store(bytes, packed::flags_at, 1,
                (position.side_to_move() == Color::black ? packed::black_to_move_flag : 0) |
                    (position.is_chess960() ? packed::chess960_flag : 0));
  if (const auto passed = position.double_step_square()) {
    packed::store(bytes, packed::double_step_at, 2, detail::index(*passed));
  }
  packed::store(bytes, packed::halfmove_clock_at, 2,
                static_cast<unsigned>(position.halfmove_clock()));
  packed::store(bytes, packed::fullmove_number_at, 2,
                static_cast<unsigned>(position.fullmove_number()));
  packed::store(bytes, packed::occupied_at, 8, occupied.bits());
  std::size_t place = 0;
  for (const Square square : occupied) {
    const unsigned code = packed::code_of(position, square);
    bytes[packed::pieces_at + (place / 2)] |= static_cast<std::uint8_t>(code << (4 * (place % 2)));
    ++place;
  }
  return bytes;
}

/// The position that pack() stored. Any 32 bytes are safe: those that pack() cannot have written
/// are refused.
/// @snippet pgn.cpp pack
[[nodiscard]] constexpr Result<Position> unpack(const PackedPosition& bytes) noexcept {
  namespace packed = detail::packed;
  if (bytes[packed::version_at] != packed::version) {
    return detail::Refusal(ErrorCode::unknown_packed_version,
                           {"The packed position has version ", int{bytes[packed::version_at]},
                            ", and this release reads only version 1."});
  }
  const unsigned flags = bytes[packed::flags_at];
  if (flags > (packed::black_to_move_flag | packed::chess960_flag)) {
    return packed::damaged(packed::flags_at, "an unused flag is set");
  }
  const std::uint64_t passed = packed::load(bytes, packed::double_step_at, 2);
  if (passed > 63) return packed::damaged(packed::double_step_at, "no square has that number");

  Setup setup;
  if (const Result<void> board = packed::unpack_pieces(bytes, setup); !board) return board.error();
  setup.side_to_move = (flags & packed::black_to_move_flag) != 0 ? Color::black : Color::white;
  setup.chess960 = (flags & packed::chess960_flag) != 0;
  if (passed != 0) setup.en_passant_square = static_cast<Square>(passed);
  setup.halfmove_clock = static_cast<int>(packed::load(bytes, packed::halfmove_clock_at, 2));
  setup.fullmove_number = static_cast<int>(packed::load(bytes, packed::fullmove_number_at, 2));
  return Position::from_setup(setup);
}

}  // namespace chessrules
