#pragma once

// All that can be asked of a position, legal or not, with the plain generator's answers.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "../variants/boards.hpp"

namespace ways_in {

using namespace chessrules;

// The answer to a question is a legal move, or Move{} for a refusal.
inline constexpr Move refused{};

// A player drags the piece on one square to another, and perhaps names a new piece.
struct Drag {
  Square from;
  Square to;
  std::optional<PieceType> promotion;

  [[nodiscard]] std::string text() const {
    std::string text = std::string(name(from)).append(name(to));
    if (promotion) text += piece_type_letter(*promotion);
    return text;
  }
};

// A drag that is written down, as in "e2e4".
struct Coordinates : Drag {};

// A move in plain SAN, which may be castling or a drop.
struct San {
  std::string spelling;

  [[nodiscard]] const std::string& text() const { return spelling; }
};

// Any 16 bits, as those of a Move.
struct Bits {
  std::uint16_t value;

  [[nodiscard]] std::string text() const { return std::to_string(value); }
};

// Any 16 bits, as a stable code.
struct Code : Bits {};

template <class Question>
struct Asked {
  Question question;
  Move answer;
};

enum class Breadth : std::uint8_t {
  near_misses,  // Only what a piece of the mover's could do, or nearly, on an empty board.
  everything,
};

class Questions {
 public:
  // `listed` are the library's moves. They only lend their bits to the plain generator's.
  Questions(const reference::VariantPosition& plain, const MoveList& listed, Breadth breadth)
      : plain_(plain), everything_(breadth == Breadth::everything) {
    for (const reference::Move& move : reference::legal_moves(plain)) {
      const auto* const same = std::ranges::find(listed, code_of(move), &Move::stable_code);
      REQUIRE(same != listed.end());
      legal_.push_back({move, *same});
    }
    REQUIRE(legal_.size() == listed.size());
    for (int from = 0; from < 64; ++from) {
      for (int to = 0; to < 64; ++to) {
        if (everything_ || is_near_miss(from, to)) ask_about(from, to);
      }
    }
    ask_about_castling_and_drops();
  }

  [[nodiscard]] const auto& all(const Drag* /*kind*/) const { return drags_; }

  [[nodiscard]] const auto& all(const Coordinates* /*kind*/) const { return coordinates_; }

  [[nodiscard]] const auto& all(const San* /*kind*/) const { return sans_; }

  [[nodiscard]] const auto& all(const Bits* /*kind*/) const { return bits_; }

  [[nodiscard]] const auto& all(const Code* /*kind*/) const { return codes_; }

 private:
  using Kind = reference::Kind;

  struct Legal {
    reference::Move plain;
    Move move;
  };

  // As the comment on Move::stable_code() defines it.
  static std::uint16_t code_of(const reference::Move& move) {
    std::size_t special = move.kind == Kind::castling ? 6 : 0;
    if (move.promotion != reference::vacant) {
      special = std::string_view("pnbrqk").find(move.promotion) + (is_drop(move) ? 8 : 0);
    }
    return static_cast<std::uint16_t>((special << 12U) +
                                      static_cast<std::size_t>((move.from * 64) + move.to));
  }

  // The only legal move that `fits`.
  [[nodiscard]] Move sole(const auto& fits) const {
    const Legal* found = nullptr;
    for (const Legal& legal : legal_) {
      if (!fits(legal.plain, legal.move)) continue;
      if (found != nullptr) return refused;
      found = &legal;
    }
    return found != nullptr ? found->move : refused;
  }

  [[nodiscard]] bool is_near_miss(int from, int to) const {
    if (!reference::belongs_to(plain_.at(from), plain_.turn)) return false;
    const int files = std::abs(reference::file_of(from) - reference::file_of(to));
    const int ranks = std::abs(reference::rank_of(from) - reference::rank_of(to));
    switch (reference::type_of(plain_.at(from))) {
      case 'p': return files <= 1 && ranks <= 2;
      case 'n': return files * ranks == 2;
      case 'b': return files == ranks;
      case 'r': return files * ranks == 0;
      case 'q': return files == ranks || files * ranks == 0;
      default: return ranks == 0 || (files <= 1 && ranks <= 1);
    }
  }

  void ask_about(int from, int to) {
    const char type = reference::type_of(plain_.at(from));
    const bool is_ours = reference::belongs_to(plain_.at(from), plain_.turn);
    const bool may_promote = is_ours && (everything_ || (type == 'p' && to / 8 % 7 == 0));
    for (const char promotion : std::string_view(may_promote ? ".pnbrqk" : ".")) {
      ask_drag(from, to, promotion);
      if (!everything_) ask_san(type, from, to, promotion);
    }
    // The diagonal of the board has each file and each rank once.
    if (everything_ && from % 9 == 0) {
      for (const char any : std::string_view("nbrqk")) ask_san(any, from, to, '.');
      for (const char promotion : std::string_view(".pnbrqk")) ask_san('p', from, to, promotion);
    }
    for (int top = 0; top < 16; ++top) {
      const auto number = static_cast<std::uint16_t>((top * 4096) + (from * 64) + to);
      bits_.push_back({{number}, sole([=](auto&, Move move) { return move.bits() == number; })});
      codes_.push_back(
          {{{number}}, sole([=](auto& move, Move) { return code_of(move) == number; })});
    }
  }

  void ask_drag(int from, int to, char promotion) {
    const auto answer = [&](bool king_may_name_its_goal) {
      return sole([&](const reference::Move& move, Move) {
        if (move.from != from || move.promotion != promotion || is_drop(move)) return false;
        if (move.kind != Kind::castling) return move.to == to;
        return move.rook == to || (king_may_name_its_goal && move.to == to);
      });
    };
    Drag drag{static_cast<Square>(from), static_cast<Square>(to), {}};
    if (promotion != reference::vacant) drag.promotion = Piece::from_letter(promotion)->type;
    drags_.push_back({drag, answer(!plain_.chess960)});
    coordinates_.push_back({{drag}, answer(reference::file_of(from) == 4)});
  }

  // Each text for a move of that type between the squares.
  void ask_san(char type, int from, int to, char promotion) {
    const std::string origin = reference::square_name(from);
    std::string tail = reference::square_name(to);
    if (promotion != reference::vacant)
      tail += {'=', reference::piece_of(reference::Side::white, promotion)};
    const auto answer = [&](char mover, int file, int rank) {
      return sole([&](const reference::Move& move, Move) {
        return move.kind != Kind::castling && !is_drop(move) && move.to == to &&
               move.promotion == promotion && reference::type_of(plain_.at(move.from)) == mover &&
               (file < 0 || reference::file_of(move.from) == file) &&
               (rank < 0 || reference::rank_of(move.from) == rank);
      });
    };
    const int file = reference::file_of(from);
    if (type == 'p') {
      const bool steps = file == reference::file_of(to);
      if (steps) sans_.push_back({{tail}, answer('p', file, -1)});
      // In "bxc4" the letter may be a bishop's, which tests/notation/san.cpp tries.
      const Move capture = steps ? refused : answer('p', file, -1);
      if (origin[0] != 'b' || capture != refused || answer('b', -1, -1) == refused)
        sans_.push_back({{origin.substr(0, 1) + 'x' + tail}, capture});
      return;
    }
    const std::string letter(1, reference::piece_of(reference::Side::white, type));
    for (const std::string& end : {tail, 'x' + tail}) {
      if (!everything_ || from == 0) sans_.push_back({{letter + end}, answer(type, -1, -1)});
      if (!everything_ && (from + to) % 4 != 0) continue;
      sans_.push_back({{std::string(letter + origin[0]).append(end)}, answer(type, file, -1)});
      sans_.push_back({{std::string(letter + origin[1]).append(end)},
                       answer(type, -1, reference::rank_of(from))});
    }
  }

  void ask_about_castling_and_drops() {
    for (const bool kingside : {true, false}) {
      sans_.push_back({{kingside ? "O-O" : "O-O-O"}, sole([=](auto& move, Move) {
                         return move.kind == Kind::castling && (move.rook > move.from) == kingside;
                       })});
    }
    if (!everything_ && plain_.pockets.empty()) return;
    for (const char type : std::string_view("pnbrqk")) {
      for (int to = 0; to < 64; ++to) {
        const std::string head{reference::piece_of(reference::Side::white, type), '@'};
        sans_.push_back({{head + reference::square_name(to)}, sole([=](auto& move, Move) {
                           return is_drop(move) && move.to == to && move.promotion == type;
                         })});
      }
    }
  }

  reference::VariantPosition plain_;
  bool everything_;
  std::vector<Legal> legal_;
  std::vector<Asked<Drag>> drags_;
  std::vector<Asked<Coordinates>> coordinates_;
  std::vector<Asked<San>> sans_;
  std::vector<Asked<Bits>> bits_;
  std::vector<Asked<Code>> codes_;
};

}  // namespace ways_in
