// The rules of every variant, as rules/kind/kind.hpp asks for them. Each call picks the game's own
// code.
#pragma once

#include "dispatch.hpp"
#include "moves.hpp"
#include "take_back.hpp"

#include <cstdint>
#include <iterator>
#include <optional>

namespace chessrules::detail {
namespace variants {

// `setup` must be playable.
constexpr Parts parts_of(const VariantSetup& setup, Bitboard rights_to_drop) noexcept {
  auto common = static_cast<Setup>(setup);
  common.castling_rooks -= rights_to_drop;
  // Whether the capture is legal is for the variant to say.
  common.en_passant_square = std::optional<Square>();
  Parts position{setup.board, state_of(common), setup.promoted};
  position.variant = setup.variant;
  for (const Color color : colors) {
    position.checks_left[index(color)] = static_cast<std::uint8_t>(setup.checks_left[index(color)]);
    for (const PieceType type : piece_types) {
      position.pockets[index(color)] +=
          Parts::pocket_unit(type) * static_cast<unsigned>(setup.pockets[index(color)][type]);
    }
  }
  if (const auto passed = setup.en_passant_square) {
    with_rules(setup.variant, [&](auto rules) { note_passed_square(rules, position, *passed); });
  }
  return position;
}

// Calls `function(rules, parts)` for a VariantPosition.
template <class Function>
constexpr auto ask(auto& position, Function function) noexcept {
  auto& parts = Access::parts(position);
  return with_rules(parts.variant, [&](auto rules) { return function(rules, parts); });
}

}  // namespace variants

template <>
struct RuleSet<VariantPosition> : DerivedRules {
  using Setup = VariantSetup;

  static constexpr bool plays_variants = true;

  // The primitives.

  static constexpr Features features(ChessVariant variant) noexcept {
    return variants::with_rules(variant, [](auto rules) { return decltype(rules)::features; });
  }

  static constexpr void check_pieces(const VariantSetup& setup, const auto& note) {
    if (index(setup.variant) >= std::size(every_chess_variant)) {
      return note(Refusal(ErrorCode::unknown_variant,
                          {"There is no variant number ", index(setup.variant), "."}));
    }
    const auto lacks = [&setup](const char* part) {
      return Refusal(ErrorCode::not_in_variant, {name_in_prose(setup.variant), " has no ", part});
    };
    if (!features(setup.variant).has_pockets) {
      if (!setup.pockets[0].empty() || !setup.pockets[1].empty()) note(lacks("pockets."));
      if (!setup.promoted.empty())
        note(lacks("marks for promoted pieces.").blaming(setup.promoted));
    }
    if (!features(setup.variant).counts_checks &&
        (setup.checks_left[0] != checks_to_win || setup.checks_left[1] != checks_to_win)) {
      note(lacks("count of checks."));
    }
    variants::with_rules(setup.variant, [&](auto rules) { rules.check_pieces(setup, note); });
  }

  static constexpr VariantPosition from_playable(const VariantSetup& setup) noexcept;

  static constexpr bool repeats(const auto& one, const auto& other) noexcept {
    return Access::parts(one).repeats(Access::parts(other));
  }

  static constexpr std::uint64_t hash(const auto& position) noexcept {
    if (is_chess(position)) return Access::state(position).hash;
    std::uint64_t digest = 0;
    for (const std::uint64_t word : extras(position)) digest = scramble(digest ^ word);
    return Access::state(position).hash ^ digest;
  }

  static constexpr Move* list_moves(const auto& position, Move* first) noexcept {
    return variants::ask(position, [first](auto rules, auto& parts) {
      return variants::list_moves(rules, parts, first);
    });
  }

  static constexpr bool is_legal(const auto& position, Move move) noexcept {
    return is_chess(position) ? StandardRules::is_legal(position, move)
                              : is_legal_in_variant(position, move);
  }

  static constexpr void play(auto& position, Move move, MoveRecord& record) noexcept {
    record.extras = variants::remember(Access::parts(position), move, explosion_of(position, move));
    advance(position, move);
  }

  static constexpr void take_back(auto& position, const MoveRecord& record) noexcept {
    variants::take_back(Access::parts(position), record, features_of(position));
  }

  CHESSRULES_DETAIL_NOINLINE static constexpr Bitboard checkers_on(const auto& position,
                                                                   Square square,
                                                                   Bitboard blockers) noexcept {
    return variants::ask(position, [&](auto rules, auto& parts) {
      return rules.checkers_on(parts, square, blockers);
    });
  }

  static constexpr Result<void> check_movement(const auto& position, Square from,
                                               Square to) noexcept {
    return variants::ask(
        position, [&](auto rules, auto& parts) { return rules.check_movement(parts, from, to); });
  }

  static constexpr Result<void> check_allowed(const auto& position, Move step) noexcept {
    return variants::ask(position, [step](auto rules, auto& parts) {
      return rules.allows(parts, step) ? Result<void>() : rules.why_not_allowed(parts, step);
    });
  }

  static constexpr std::optional<Outcome> own_ending(const auto& position) noexcept {
    return variants::ask(position, [](auto rules, auto& parts) { return rules.own_ending(parts); });
  }

  static constexpr Outcome stalemate(const auto& position) noexcept {
    return variants::ask(position, [](auto rules, auto& parts) { return rules.stalemate(parts); });
  }

  static constexpr bool lacks_material(const auto& position, Color color) noexcept {
    return variants::ask(
        position, [color](auto rules, auto& parts) { return rules.lacks_material(parts, color); });
  }

  // What is asked only of a kind that plays variants.

  // What a Position does not have, as words for a digest.
  static constexpr auto extras(const auto& position) noexcept {
    return Access::parts(position).extras();
  }

  static constexpr Bitboard rights_to_drop(const VariantSetup& setup) noexcept {
    return variants::with_rules(setup.variant,
                                [&](auto rules) { return rules.rights_to_drop(setup); });
  }

  static constexpr Error why_not_drop(const auto& position, PieceType type, Square to) noexcept {
    return variants::ask(
        position, [&](auto rules, auto& parts) { return rules.why_not_drop(parts, type, to); });
  }

  static constexpr Bitboard explosion_of(const auto& position, Move move) noexcept {
    if (!Access::parts(position).is_capture(move)) return {};
    return variants::ask(position, [move](auto rules, auto& parts) {
      return rules.blast_around(parts, move.to()) - Bitboard(move.from());
    });
  }

  static constexpr Bitboard own_premoves(const auto& position, Square from) noexcept {
    return variants::ask(
        position, [from](auto rules, auto& parts) { return rules.own_premoves(parts, from); });
  }

  static constexpr bool cannot_win(const auto& position, Color color) noexcept {
    return variants::ask(position, [color](auto rules, auto& parts) {
      return variants::cannot_win(rules, parts, color);
    });
  }

  // Whether the lines of `depth` plies are sure to be those of standard chess.
  static constexpr bool is_chess_for(const auto& position, int depth) noexcept {
    return is_chess(position) || variants::ask(position, [depth](auto rules, auto& parts) {
             // An ending with the last move cuts no line short.
             return rules.is_chess_for(parts, depth / 2, (depth - 1) / 2);
           });
  }

  // Perft, with the game's code picked once.
  static constexpr std::uint64_t count_leaves(const auto& position, int depth) noexcept {
    return variants::ask(position, [depth](auto rules, auto& parts) {
      return variants::count_leaves(rules, parts, depth);
    });
  }

  // Faster forms of the derived calls. Standard chess takes those of a Position.

  CHESSRULES_DETAIL_INLINE static constexpr void advance(auto& position, Move move) noexcept {
    if (!is_chess(position)) return advance_in_variant(position, move);
    NoTracker none;
    detail::play(Access::placement(position), Access::state(position), none, move);
  }

  static constexpr auto list(const auto& position, auto* first, const auto&... filter) {
    return is_chess(position) ? StandardRules::list(position, first, filter...)
                              : DerivedRules::list(position, first, filter...);
  }

  static constexpr int count(const auto& position) noexcept {
    if (is_chess(position)) return StandardRules::count(position);
    return variants::ask(
        position, [](auto rules, auto& parts) { return variants::count_moves(rules, parts); });
  }

  static constexpr int count(const auto& position, const MoveFilter& filter) noexcept {
    return is_chess(position) ? StandardRules::count(position, filter)
                              : DerivedRules::count(position, filter);
  }

  static constexpr bool has_move(const auto& position) noexcept {
    return is_chess(position) ? StandardRules::has_move(position)
                              : DerivedRules::has_move(position);
  }

  static constexpr Bitboard checkers(const auto& position) noexcept {
    return is_chess(position) ? StandardRules::checkers(position)
                              : DerivedRules::checkers(position);
  }

  static constexpr bool gives_check(const auto& position, Move move) noexcept {
    return is_chess(position) ? StandardRules::gives_check(position, move)
                              : DerivedRules::gives_check(position, move);
  }

  static constexpr std::uint64_t hash_after(const auto& position, Move move) noexcept {
    return is_chess(position) ? StandardRules::hash_after(position, move)
                              : DerivedRules::hash_after(position, move);
  }

  CHESSRULES_DETAIL_INLINE static constexpr Bitboard plain_movers(const auto& position,
                                                                  PieceType type, Bitboard origins,
                                                                  Square to) noexcept {
    return is_chess(position) ? StandardRules::plain_movers(position, type, origins, to)
                              : DerivedRules::plain_movers(position, type, origins, to);
  }

 private:
  CHESSRULES_DETAIL_NOINLINE static constexpr bool is_legal_in_variant(const auto& position,
                                                                       Move move) noexcept {
    return variants::ask(position, [move](auto rules, auto& parts) {
      return variants::is_legal(rules, parts, move);
    });
  }

  CHESSRULES_DETAIL_NOINLINE static constexpr void advance_in_variant(auto& position,
                                                                      Move move) noexcept {
    variants::ask(position,
                  [move](auto rules, auto& parts) { variants::play(rules, parts, move); });
  }

  static constexpr bool is_chess(const auto& position) noexcept {
    return position.variant() == ChessVariant::standard;
  }
};

}  // namespace chessrules::detail
