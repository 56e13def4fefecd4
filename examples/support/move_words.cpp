#include "move_words.hpp"

#include <algorithm>
#include <chessrules/notation.hpp>
#include <utility>

#include "terminal.hpp"

namespace example {
namespace {

using namespace chessrules;

// The words are first boiled down to a string of signs: SAN's pieces, files and ranks, and these.
namespace sign {
constexpr char nothing = ' ';
constexpr char takes = 'x';
constexpr char en_passant = '$';
constexpr char promotes = '=';
constexpr char drops = '@';
constexpr char castles = 'O';
constexpr char ring = 'o';
constexpr char kingside = '>';
constexpr char queenside = '<';
constexpr char from = '^';
constexpr char with = '&';
constexpr char indefinite = '_';  // The "a" of "a queen".
constexpr char theirs = '*';
}  // namespace sign

constexpr std::string_view piece_signs = "PNBRQK";
constexpr std::string_view file_signs = "abcdefgh";
constexpr std::string_view rank_signs = "12345678";
// No move needs as many, and each sign may double the number of readings.
constexpr std::size_t most_signs = 12;

struct Term {
  char sense;
  std::string_view spellings;  // With a bar between them.
};

// The longest spelling that fits is taken, in every sense that it has.
constexpr Term vocabulary[] = {
    {'P', "pawn|p|♙|♟"},
    {'N', "knight|night|horse|kt|n|♘|♞"},
    {'B', "bishop|b|♗|♝"},
    {'R', "rook|r|♖|♜"},
    {'Q', "queen|q|♕|♛"},
    {'K', "king|k|♔|♚"},
    {'d', "queen's pawn|queens pawn|queen pawn"},
    {'e', "king's pawn|kings pawn|king pawn"},
    {sign::nothing, " |\t|-|–|—|>|→|,|.|/|(|)|+|#|!|?|\"|'|check|checkmate|mate|with check"},
    {sign::nothing, "to|on|onto|into|at|the|my|and|for|as|i |please|square|file|rank|put|place"},
    {sign::nothing, "move|moves|go|goes|play|plays|push|advance|advances|jump|jumps"},
    {sign::takes, "x|×|:|take|takes|taking|capture|captures|capturing|eat|eats|kill|kills"},
    {sign::en_passant, "en passant|en-passant|enpassant|e.p|ep"},
    {sign::promotes, "=|promote|promotes|promoting|promotion|become|becomes"},
    {sign::drops, "@|drop|drops|put|place"},
    {sign::castles, "castle|castles|castling"},
    {sign::ring, "o|0"},
    {sign::kingside, "kingside|king side|king-side|king's side|kings side|short|short side"},
    {sign::queenside, "queenside|queen side|queen-side|queen's side|queens side|long|long side"},
    {sign::from, "from"},
    {sign::with, "with|using"},
    {sign::indefinite, "a"},
};

bool starts_with_any(std::string_view text, std::string_view signs) {
  return !text.empty() && signs.find(text.front()) != std::string_view::npos;
}

bool starts_with_square(std::string_view text) {
  return parse_square(text.substr(0, 2)).has_value();
}

std::optional<std::size_t> find_last_square(std::string_view text) {
  for (std::size_t at = text.size(); at-- > 0;) {
    if (starts_with_square(text.substr(at))) return at;
  }
  return std::nullopt;
}

struct Word {
  std::size_t length = 0;
  std::string senses{};
};

// The word that starts `text`, which is in lower case. It has no length if it is not known.
Word word_at(std::string_view text, Color mover) {
  for (const Color color : every_color) {
    if (!text.starts_with(name(color))) continue;
    return {name(color).size(), {color == mover ? sign::nothing : sign::theirs}};
  }
  if (starts_with_square(text)) return {1, {text.front()}};
  Word word;
  const auto consider = [&word](std::size_t length, char sense) {
    if (length > word.length) word = {length};
    if (length == word.length) word.senses += sense;
  };
  for (const Term& term : vocabulary) {
    for (std::string_view rest = term.spellings; !rest.empty();) {
      const std::string_view spelling = rest.substr(0, rest.find('|'));
      if (text.starts_with(spelling)) consider(spelling.size(), term.sense);
      rest.remove_prefix((std::min)(rest.size(), spelling.size() + 1));
    }
  }
  if (starts_with_any(text, file_signs) || starts_with_any(text, rank_signs))
    consider(1, text.front());
  return word;
}

std::vector<std::string> extended(const std::vector<std::string>& readings,
                                  std::string_view senses) {
  std::vector<std::string> longer;
  for (const std::string& reading : readings) {
    if (reading.size() > most_signs) continue;
    for (const char sense : senses)
      longer.push_back(sense == sign::nothing ? reading : reading + sense);
  }
  return longer;
}

// The length of a move number such as "12." or "3...".
std::size_t move_number_length(std::string_view text) {
  const std::size_t end = text.find_first_not_of(" 0123456789");
  return end != std::string_view::npos && text[end] == '.' ? end : 0;
}

bool take_sign(std::string& signs, char wanted) {
  if (!signs.starts_with(wanted)) return false;
  signs.erase(0, 1);
  return true;
}

std::optional<PieceType> take_piece_sign(std::string& signs) {
  const std::size_t at = signs.starts_with(sign::indefinite) ? 1 : 0;
  if (!starts_with_any(std::string_view(signs).substr(at), piece_signs)) return std::nullopt;
  const PieceType type = Piece::from_letter(signs[at])->type;
  signs.erase(0, at + 1);
  return type;
}

std::string take_origin(std::string& signs, std::size_t at) {
  std::string origin;
  for (const std::string_view wanted : {file_signs, rank_signs}) {
    if (!starts_with_any(std::string_view(signs).substr(at), wanted)) continue;
    origin += signs[at];
    signs.erase(at, 1);
  }
  return origin;
}

std::optional<MoveDescription> describe_castling(std::string signs) {
  const bool named = std::erase(signs, sign::castles) > 0;
  MoveDescription move{.castles = true};
  if (signs == std::string(2, sign::ring) || signs == std::string{sign::kingside}) {
    move.side = CastlingSide::kingside;
  } else if (signs == std::string(3, sign::ring) || signs == std::string{sign::queenside} ||
             (named && signs == "Q")) {
    move.side = CastlingSide::queenside;
  } else if (!named || (!signs.empty() && signs != "K")) {
    return std::nullopt;
  }
  return move;
}

// What comes before the target: "knight g1", "e pawn takes bishop". False if there is more.
bool read_before_target(std::string signs, MoveDescription& move) {
  move.piece = take_piece_sign(signs);
  if (move.origin.empty()) move.origin = take_origin(signs, 0);
  if (!move.piece) move.piece = take_piece_sign(signs);
  move.captures = take_sign(signs, sign::takes);
  if (move.captures) {
    take_sign(signs, sign::theirs);
    move.victim = take_piece_sign(signs);
  }
  return signs.empty();
}

// A piece after the target is the new one in "a8 queen", and the victim in "takes the d5 pawn".
bool read_after_target(std::string signs, MoveDescription& move) {
  if (const std::optional<PieceType> type = take_piece_sign(signs)) {
    const Rank rank = rank_of(move.target.value());
    const bool may_promote = (rank == Rank::first || rank == Rank::eighth) &&
                             move.piece.value_or(PieceType::pawn) == PieceType::pawn;
    if (move.promotes || may_promote) {
      move.promotion = type;
    } else if (move.captures && !move.victim) {
      move.victim = type;
    } else {
      return false;
    }
  }
  return signs.empty();
}

std::optional<MoveDescription> describe_step(std::string signs) {
  MoveDescription move;
  move.en_passant = std::erase(signs, sign::en_passant) > 0;
  move.promotes = std::erase(signs, sign::promotes) > 0;
  move.drops = std::erase(signs, sign::drops) > 0;
  // "Take d5 with the knight" and "to f3 from g1" name the mover last.
  if (const std::size_t at = signs.find(sign::with); at != std::string::npos)
    signs = signs.substr(at + 1) + signs.substr(0, at);
  if (const std::size_t at = signs.find(sign::from); at != std::string::npos)
    move.origin = take_origin(signs.erase(at, 1), at);

  const std::optional<std::size_t> at = find_last_square(signs);
  if (at && signs.find(sign::takes, *at) == std::string::npos) {
    move.target = parse_square(signs.substr(*at, 2)).value();
    if (!read_before_target(signs.substr(0, *at), move)) return std::nullopt;
    if (!read_after_target(signs.substr(*at + 2), move)) return std::nullopt;
  } else if (move.promotes) {
    take_sign(signs, 'P');
    move.promotion = take_piece_sign(signs);
    if (!signs.empty()) return std::nullopt;
  } else if (!read_before_target(signs, move) || !(move.captures || move.en_passant)) {
    return std::nullopt;
  }

  if (move.piece || move.origin.size() == 2 || (move.origin.empty() && move.captures)) return move;
  // With no capture, "B C4" is a bishop's move even when no bishop can make it.
  if (move.origin == "b" && !move.captures) return std::nullopt;
  if (starts_with_any(move.origin, rank_signs)) return std::nullopt;
  move.piece = PieceType::pawn;
  return move;
}

}  // namespace

MoveWords read_move_words(std::string_view text, Color mover) {
  const std::string lower = lower_case(text);
  MoveWords words;
  if (const auto at = find_last_square(lower))
    words.last_square = parse_square(lower.substr(*at, 2)).value();
  // Someone who writes a square in lower case means a piece by a capital.
  const bool case_counts = find_last_square(text).has_value();

  std::vector<std::string> readings{""};
  for (std::size_t at = move_number_length(text); at < text.size();) {
    Word word = word_at(std::string_view(lower).substr(at), mover);
    if (word.length == 0) {
      words.unknown_at = at;
      return words;
    }
    if (case_counts && text[at] == 'B' && word.senses == "Bb") word.senses = "B";
    readings = extended(readings, word.senses);
    if (!words.first_piece) words.first_piece = take_piece_sign(word.senses);
    at += word.length;
  }
  for (const std::string& signs : readings) {
    std::optional<MoveDescription> move = describe_castling(signs);
    if (!move) move = describe_step(signs);
    if (move) words.meanings.push_back(std::move(*move));
  }
  return words;
}

}  // namespace example
