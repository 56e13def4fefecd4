// The targets fen, uci, san, packed and epd. An input's first byte chooses the options.

#include <algorithm>
#include <chessrules/notation.hpp>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../support/bridge.hpp"
#include "fuzz.hpp"

using namespace chessrules;
using namespace fuzz;

namespace {

FenOptions fen_options(unsigned choice) {
  constexpr Strictness levels[] = {Strictness::tolerant, Strictness::strict, Strictness::repair};
  return {levels[choice % 3], choice / 3 % 2 == 1};
}

void check_round_trips(const Position& position) {
  const FenString fen = to_fen(position);
  require(accepted(parse_fen(fen), "a written FEN is read", fen) == position,
          "a written FEN gives an equal position", fen);
  require(to_fen(position, {EnPassantForm::always}) == support::describe(position),
          "the plain writer gives the same FEN", fen);
  const FenString x_fen = to_fen(position, {EnPassantForm::x_fen, CastlingForm::x_fen});
  require(accepted(parse_fen(x_fen, {.chess960 = position.is_chess960()}), "an X-FEN is read",
                   x_fen) == position,
          "an X-FEN gives an equal position", x_fen);

  const Result<PackedPosition> bytes = pack(position);
  require(bytes.has_value() == (position.board().occupied().size() <= 32), "32 pieces pack", fen);
  if (!bytes) return;
  const Position unpacked = accepted(unpack(*bytes), "packed bytes are read", fen);
  require(unpacked.to_setup() == position.to_setup() && unpacked.hash() == position.hash(),
          "packing loses nothing", fen);
}

void fen(Input in) {
  const bool chess960 = in.byte() % 2 == 1;
  std::optional<Position> stricter;
  for (const Strictness level : {Strictness::strict, Strictness::tolerant, Strictness::repair}) {
    const Result<Position> position = parse_fen(in.rest(), {level, chess960});
    if (stricter) {
      require(accepted(position, "a laxer reader takes as much") == *stricter,
              "a laxer reader gives the same position");
    } else if (position) {
      check_round_trips(*position);
      stricter = *position;
    } else {
      check_refusal(position.error(), in.rest());
    }
  }
}

void packed(Input in) {
  PackedPosition bytes{};
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(in.byte());
  const Result<Position> position = unpack(bytes);
  if (!position) return check_message(position.error());
  require(accepted(pack(*position), "what is unpacked packs") == bytes,
          "only bytes that pack() writes are read", to_fen(*position));
  check_round_trips(*position);
}

// The first line's FEN, or else the seeded position that its first byte chooses.
Position take_position(Input& in) {
  static const std::vector<Position> seeded = support::random_positions(1, 256);
  const std::string_view line = in.until('\n');
  const Result<Position> position = parse_fen(line, {Strictness::repair});
  return position ? *position : seeded[Input(line).byte()];
}

// The move that the plain generator spells so.
std::optional<reference::Move> plain_uci(const Position& position, std::string text) {
  if (text.size() == 5 && text[4] >= 'A' && text[4] <= 'Z' && text != "O-O-O")
    text[4] = reference::type_of(text[4]);
  const reference::Position plain = support::to_reference(position);
  for (const reference::Move& move : reference::legal_moves(plain)) {
    if (text == reference::to_uci(plain, move)) return move;
    if (move.kind != reference::Kind::castling) continue;
    const std::string king = reference::square_name(move.from);
    if (text == king + reference::square_name(move.rook)) return move;
    // What `<<` writes in Chess960.
    if (king[0] == 'e' && text == king + reference::square_name(move.to)) return move;
    if (position.is_chess960() && text == (move.rook > move.from ? "O-O" : "O-O-O")) return move;
  }
  return std::nullopt;
}

// A position, then a move a line. Those that are legal are played.
void uci(Input in) {
  Position position = take_position(in);
  for (int tries = 0; tries < 8 && !in.done(); ++tries) {
    const std::string_view text = in.until('\n');
    const Result<Move> move = parse_uci(position, text);
    const std::optional<reference::Move> expected = plain_uci(position, std::string(text));
    require(move.has_value() == expected.has_value(), "just the legal moves are read", text);
    if (!move) {
      check_refusal(move.error(), text);
      continue;
    }
    require(support::to_reference(position, *move) == *expected, "the move is the one named", text);
    for (const UciCastling form : {UciCastling::by_position, UciCastling::king_takes_rook}) {
      const MoveString written = to_uci(position, *move, {form});
      require(accepted(parse_uci(position, written), "written UCI is read") == *move,
              "written UCI gives the same move", written);
    }
    require(accepted(parse_san(position, text), "parse_san reads UCI too") == *move,
            "coordinates are coordinates", text);
    position.play(*move);
  }
}

void check_san_round_trips(const Position& position, Move move, const PieceLetters& letters) {
  for (const SanStyle style :
       {SanStyle::standard, SanStyle::long_algebraic, SanStyle::score_sheet}) {
    const MoveString text = to_san(position, move, {style, letters});
    const Strictness level =
        style == SanStyle::standard ? Strictness::strict : Strictness::tolerant;
    require(accepted(parse_san(position, text, {level, letters}), "written SAN is read") == move,
            "written SAN gives the same move", text);
  }
}

// The same input as uci's, after a byte that chooses the language.
void san(Input in) {
  static constexpr PieceLetters languages[] = {PieceLetters{},          PieceLetters::figurines(),
                                               PieceLetters::dutch(),   PieceLetters::french(),
                                               PieceLetters::german(),  PieceLetters::italian(),
                                               PieceLetters::russian(), PieceLetters::spanish()};
  const PieceLetters& letters = languages[in.byte() % std::size(languages)];
  Position position = take_position(in);
  for (int tries = 0; tries < 8 && !in.done(); ++tries) {
    const std::string_view text = in.until('\n');
    const Result<Move> move = parse_san(position, text, {.letters = letters});
    const Result<Move> strict = parse_san(position, text, {Strictness::strict, letters});
    require(strict.has_value() == (move && to_san(position, *move, {.letters = letters}) == text),
            "the strict reader takes just what the writer gives", text);
    if (!strict) check_refusal(strict.error(), text);
    if (text.size() < 64) {
      // The space also keeps the text off the reader's fast path.
      const auto spaced = parse_san(position, std::string(text) + ' ', {.letters = letters});
      require(move ? spaced && *spaced == *move : !spaced, "a last space changes nothing", text);
    }
    if (!move) continue;
    const std::vector<reference::Move> legal =
        reference::legal_moves(support::to_reference(position));
    require(std::count(legal.begin(), legal.end(), support::to_reference(position, *move)) == 1,
            "a move that is read is legal", text);
    check_san_round_trips(position, *move, letters);
    position.play(*move);
  }
}

void check_record(const EpdRecord& record) {
  const std::string line = accepted(to_epd(record), "a record that was read is written");
  require(has_no_controls(line), "written EPD has no controls", line);
  const EpdRecord again = accepted(parse_epd(line), "written EPD is read", line);
  require(again.position == record.position, "written EPD gives an equal position", line);
  require(accepted(to_epd(again), "a record is written again") == line, "EPD settles", line);
  for (const EpdOperation& operation : record.operations) {
    for (const std::string& text : operation.operands)
      require(has_no_controls(text), "clean operands");
    const EpdOperation* const kept = again.find(operation.opcode);
    require(kept != nullptr, "every operation is kept", line);
    if (operation.opcode == "hmvc" || operation.opcode == "fmvn") continue;
    require(operation.moves.empty()
                ? *kept == operation
                : std::is_permutation(kept->moves.begin(), kept->moves.end(),
                                      operation.moves.begin(), operation.moves.end()),
            "every operand is kept", line);
  }
}

void epd(Input in) {
  const unsigned choice = in.byte();
  const FenOptions options = fen_options(choice);
  const Result<EpdRecord> direct = parse_epd(in.rest(), options);
  direct ? check_record(*direct) : check_refusal(direct.error(), in.rest());

  Trickle trickle(in.rest(), 1 + (choice / 6));
  std::istream stream(&trickle);
  EpdReader in_pieces(stream, options);
  EpdReader whole(in.rest(), options);
  while (const std::optional<Result<EpdRecord>> record = whole.read_record()) {
    const std::optional<Result<EpdRecord>> twin = in_pieces.read_record();
    require(twin && twin->has_value() == record->has_value() && in_pieces.line() == whole.line(),
            "a stream gives the lines that a string does");
    if (!*record) {
      check_message(record->error());
      continue;
    }
    require(
        (*twin)->position == (*record)->position && (*twin)->operations == (*record)->operations,
        "a stream gives the records that a string does");
    check_record(**record);
  }
  require(!in_pieces.read_record(), "a stream ends where a string does");
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Target target =
      choose({{"fen", fen}, {"uci", uci}, {"san", san}, {"packed", packed}, {"epd", epd}});
  return run(target, data, size);
}
