#include "typed_move.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>

#include "move_words.hpp"
#include "terminal.hpp"

namespace example {
namespace {

using namespace chessrules;

constexpr std::size_t longest_typed_move = 64;

PieceType mover_of(const VariantPosition& position, Move move) {
  return move.dropped() ? *move.dropped() : position.moved_piece(move).type;
}

CastlingSide side_of(Move castling) {
  return file_of(castling.to()) == File::g ? CastlingSide::kingside : CastlingSide::queenside;
}

bool lies_on(Square square, std::string_view origin) {
  return name(square).find(origin) != std::string_view::npos;
}

bool reaches_target(Move move, const MoveDescription& said) {
  if (!said.target || move.to() == said.target) return true;
  // Beginners name the square of the pawn that they take.
  return move.kind() == MoveKind::en_passant &&
         (said.captures || said.en_passant || !said.origin.empty()) &&
         make_square(file_of(move.to()), rank_of(move.from())) == said.target;
}

bool fits(const VariantPosition& position, Move move, const MoveDescription& said) {
  const bool castles = move.kind() == MoveKind::castling;
  if (said.castles) return castles && said.side.value_or(side_of(move)) == side_of(move);
  // In Chess960 a king may castle to a square that it could also step to.
  if (castles && king_distance(move.from(), move.to()) < 2) return false;
  if (said.drops != move.dropped().has_value()) return false;
  if (said.piece && said.piece != mover_of(position, move)) return false;
  if (!lies_on(move.from(), said.origin) || !reaches_target(move, said)) return false;
  if (said.en_passant && move.kind() != MoveKind::en_passant) return false;
  if (said.promotes && !move.promotion()) return false;
  if (said.promotion && said.promotion != move.promotion()) return false;
  const std::optional<Piece> victim = position.captured_piece(move);
  return !said.captures || (victim && said.victim.value_or(victim->type) == victim->type);
}

std::vector<Move> moves_by_san(const VariantPosition& position) {
  const MoveList legal = position.legal_moves();
  std::vector<Move> moves(legal.begin(), legal.end());
  std::sort(moves.begin(), moves.end(), [&position](Move one, Move other) {
    return to_san(position, one).str() < to_san(position, other).str();
  });
  return moves;
}

std::vector<Move> moves_meant(const VariantPosition& position, const MoveWords& words) {
  std::vector<Move> moves = moves_by_san(position);
  std::erase_if(moves, [&](Move move) {
    return std::none_of(words.meanings.begin(), words.meanings.end(),
                        [&](const MoveDescription& said) { return fits(position, move, said); });
  });
  return moves;
}

// The library gives the reasons, so words that fit no move are put to it in SAN.
std::string as_san(const MoveDescription& said) {
  if (said.castles) return said.side == CastlingSide::queenside ? "O-O-O" : "O-O";
  const auto letter = [](PieceType type) { return "PNBRQK"[to_index(type)]; };
  std::string san;
  if (said.piece) san += letter(*said.piece);
  san += said.origin;
  if (said.captures || said.en_passant) san += 'x';
  if (said.drops) san += '@';
  san += name(said.target.value());
  if (said.promotion) san += {'=', letter(*said.promotion)};
  return san;
}

// The text is cut so that the end of the sentence fits in an Error.
std::string in_quotes(std::string_view text) {
  const std::string shown = printable(text);
  std::size_t end = (std::min)(shown.size(), longest_typed_move);
  while ((static_cast<unsigned char>(shown[end]) & 0xC0U) == 0x80) --end;
  return '"' + shown.substr(0, end) + (end < shown.size() ? "...\"" : "\"");
}

bool leaves_a_choice(const Error& error) {
  return error.code() == ErrorCode::san_ambiguous || error.code() == ErrorCode::promotion_missing;
}

// Whether no piece even comes near to making the move, so that another may have been meant.
bool is_far_off(const Error& error) {
  return error.code() == ErrorCode::san_no_such_piece ||
         error.code() == ErrorCode::not_how_piece_moves;
}

Error no_such_move(const VariantPosition& position, const MoveDescription& said,
                   std::string_view text) {
  constexpr ErrorCode code = ErrorCode::san_no_such_piece;
  if (said.captures && said.target && !said.en_passant) {
    const std::string square(name(*said.target));
    const Bitboard at_fault(*said.target);
    const std::optional<Piece> there = position.board().piece_at(*said.target);
    if (!there) return Error(code, "There is nothing to capture on " + square + '.', at_fault);
    if (said.victim && said.victim != there->type) {
      return Error(code,
                   "The piece on " + square + " is a " + std::string(name(there->type)) +
                       ", not a " + std::string(name(*said.victim)) + '.',
                   at_fault);
    }
  }
  return Error(code, "No legal move fits " + in_quotes(text) + '.');
}

Result<Move> move_between(const VariantPosition& position, Square from, Square to) {
  return parse_uci(position, std::string(name(from)).append(name(to)));
}

// Why a piece that attacks the victim of "pawn takes rook" may not take it, if there is one.
std::optional<Error> forbidden_capture(const VariantPosition& position,
                                       const MoveDescription& said) {
  const Board& board = position.board();
  const auto pieces = [&board](Color color, std::optional<PieceType> type) {
    return type ? board.pieces(color, *type) : board.pieces(color);
  };
  const Bitboard ours = pieces(position.side_to_move(), said.piece);
  for (const Square to : pieces(opposite(position.side_to_move()), said.victim)) {
    if (said.target.value_or(to) != to) continue;
    for (const Square from : ours& board.attackers(to, board.occupied())) {
      const Result<Move> move = move_between(position, from, to);
      if (lies_on(from, said.origin) && !move && !leaves_a_choice(move.error()))
        return move.error();
    }
  }
  return std::nullopt;
}

// For a description that fits no legal move as it stands.
Result<Move> ask_the_library(const VariantPosition& position, const MoveDescription& said,
                             std::string_view text) {
  const bool names_mover = said.piece || !said.origin.empty();
  if (said.castles || (said.target && names_mover)) {
    const Result<Move> move = parse_san(position, as_san(said));
    // A king that is moved onto its rook castles.
    if (move && move->kind() == MoveKind::castling && !said.captures) return move;
    if (!move && !leaves_a_choice(move.error()) && move.error().code() != ErrorCode::san_syntax)
      return move;
  } else if (said.captures && !said.en_passant) {
    if (const std::optional<Error> reason = forbidden_capture(position, said)) return *reason;
  }
  return no_such_move(position, said, text);
}

Error not_understood(std::string_view text, const MoveWords& words) {
  constexpr ErrorCode code = ErrorCode::san_syntax;
  if (words.unknown_at && text[*words.unknown_at] != '9') {
    const std::size_t start = text.rfind(' ', *words.unknown_at) + 1;
    const std::string_view word = text.substr(start, text.find(' ', start) - start);
    return Error(code, in_quotes(word) + " is not understood.", {}, *words.unknown_at);
  }
  if (words.last_square) return Error(code, in_quotes(text) + " is not understood as one move.");
  return Error(code, in_quotes(text) + " names no square from a1 to h8 to move to.");
}

TypedMove explain_words(const VariantPosition& position, std::string_view text,
                        const MoveWords& words) {
  if (words.meanings.empty()) return {not_understood(text, words)};
  const MoveDescription& first = words.meanings.front();
  TypedMove typed{ask_the_library(position, first, text)};
  if (first.castles && !first.side) {
    const std::string other = parse_san(position, "O-O-O").error().message();
    if (other != typed.move.error().message()) typed.advice = other;
  }
  for (const MoveDescription& said : words.meanings) {
    if (typed.move || !is_far_off(typed.move.error())) break;
    const Result<Move> other = ask_the_library(position, said, text);
    if (other || !is_far_off(other.error())) typed.move = other;
  }
  return typed;
}

TypedMove offer(const VariantPosition& position, const std::vector<Move>& choices,
                const Error& first_refusal, std::string_view text) {
  if (first_refusal.code() == ErrorCode::san_ambiguous) return {first_refusal, choices};
  Bitboard movers;
  Bitboard targets;
  std::string advice = "It could be ";
  for (const Move move : choices) {
    movers |= Bitboard(move.from());
    targets |= Bitboard(move.to());
    if (move != choices.front()) advice += move == choices.back() ? " or " : ", ";
    advice += to_san(position, move).str();
  }
  advice += '.';
  if (choices.front().promotion() && movers.size() == 1 && targets.size() == 1)
    return {move_between(position, movers.first(), targets.first()), choices, advice};
  const Error ambiguous(ErrorCode::san_ambiguous, in_quotes(text) + " is ambiguous.", movers);
  return {ambiguous, choices, advice};
}

bool is_about_spelling(const Error& error) {
  using enum ErrorCode;
  constexpr ErrorCode codes[] = {
      empty_text,          text_too_long,         san_syntax,
      null_move,           san_no_such_piece,     drops_not_allowed,
      promotion_too_early, promotion_wrong_piece, promotion_without_pawn};
  return std::find(std::begin(codes), std::end(codes), error.code()) != std::end(codes);
}

// Shows the legal move that is most like what was typed.
std::string spelling_advice(const VariantPosition& position, const MoveWords& words) {
  const auto likeness = [&](Move move) {
    const bool same_piece = mover_of(position, move) == words.first_piece.value_or(PieceType::pawn);
    return (move.to() == words.last_square ? 2 : 0) + (same_piece ? 1 : 0);
  };
  const std::vector<Move> moves = moves_by_san(position);
  const Move best = *std::max_element(moves.begin(), moves.end(), [&](Move one, Move other) {
    return likeness(one) < likeness(other);
  });
  return "One legal move is " + to_san(position, best).str() + ", or " + in_words(position, best) +
         '.';
}

// For text that parse_san() has refused.
TypedMove read_as_words(const VariantPosition& position, std::string_view text,
                        const MoveWords& words, const Error& refusal) {
  const bool unread = refusal.code() == ErrorCode::san_syntax;
  // A move that the Laws forbid must not be taken for another.
  if (!unread && !is_far_off(refusal) && !leaves_a_choice(refusal)) return {refusal};
  const std::vector<Move> meant = moves_meant(position, words);
  if (meant.size() > 1) return offer(position, meant, refusal, text);
  if (meant.size() == 1 && !leaves_a_choice(refusal)) return {meant.front()};
  return unread ? explain_words(position, text, words) : TypedMove{refusal};
}

}  // namespace

TypedMove read_typed_move(const VariantGame& game, std::string_view text) {
  if (game.outcome()) return {VariantGame(game).play(text).error()};
  const VariantPosition& position = game.position();
  const Result<Move> notation = parse_san(position, text);
  if (notation) return {notation};
  const MoveWords words =
      read_move_words(text.substr(0, longest_typed_move), position.side_to_move());
  TypedMove typed = read_as_words(position, text, words, notation.error());
  if (!typed.move && is_about_spelling(typed.move.error()))
    typed.advice = spelling_advice(position, words);
  return typed;
}

std::optional<Move> pick_choice(const VariantPosition& position, const std::vector<Move>& choices,
                                std::string_view answer) {
  for (std::size_t place = 0; place < choices.size(); ++place) {
    if (answer == std::to_string(place + 1)) return choices[place];
  }
  const std::string word = lower_case(answer);
  const auto names = [&word](PieceType type) {
    return word == name(type) || word == std::string{"pnbrqk"[to_index(type)]};
  };
  const bool names_a_piece =
      std::any_of(std::begin(every_piece_type), std::end(every_piece_type), names);
  std::vector<Move> picked = choices;
  std::erase_if(picked, [&](Move move) {
    if (move.kind() == MoveKind::castling) {
      const MoveWords words = read_move_words("castle " + word, position.side_to_move());
      return words.meanings.empty() || !fits(position, move, words.meanings.front());
    }
    if (move.promotion() && names_a_piece) return !names(*move.promotion());
    if (names(mover_of(position, move))) return false;
    return move.dropped() || (word != name(move.from()) && word != name(move.from()).substr(0, 1));
  });
  return picked.size() == 1 ? std::optional(picked.front()) : std::nullopt;
}

std::string in_words(const VariantPosition& position, Move move) {
  if (move.kind() == MoveKind::castling)
    return side_of(move) == CastlingSide::kingside ? "castle kingside" : "castle queenside";
  const std::string piece(name(mover_of(position, move)));
  const std::string to(name(move.to()));
  if (move.dropped()) return "drop a " + piece + " on " + to;
  std::string words = piece + " from " + std::string(name(move.from())) +
                      (position.is_capture(move) ? " takes on " : " to ") + to;
  if (move.kind() == MoveKind::en_passant) words += " en passant";
  if (move.promotion()) words += " and promote to a " + std::string(name(*move.promotion()));
  return words;
}

}  // namespace example
