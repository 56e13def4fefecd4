// The variants' readers.
//
//   variant_text   a byte that chooses the variant, a FEN, and then a move on each line
//   variant_pgn    a PGN file

#include <chessrules/variants.hpp>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

#include "fuzz.hpp"

using namespace chessrules;
using namespace fuzz;

namespace {

void check_reads_back(const VariantPosition& position) {
  const FenString fen = to_fen(position);
  const auto again = parse_fen(position.variant(), fen, {.chess960 = position.is_chess960()});
  require(accepted(again, "a written FEN is read", fen) == position, "a FEN reads back", fen);
  require(is_clean(to_ascii(position), "\n"), "a diagram is safe to print", fen);
}

// The position that the laxest reader gives.
std::optional<VariantPosition> read_each_way(ChessVariant variant, std::string_view fen) {
  std::optional<VariantPosition> known;
  for (const Strictness strictness :
       {Strictness::strict, Strictness::tolerant, Strictness::repair}) {
    const Result<VariantPosition> position = parse_fen(variant, fen, {strictness});
    require(!known || (position && *position == *known), "a laxer reader agrees", fen);
    if (position) {
      known = *position;
    } else {
      check_refusal(position.error(), fen);
    }
  }
  return known;
}

void check_move(const VariantPosition& position, const Result<Move>& move, std::string_view text) {
  if (!move) return check_refusal(move.error(), text);
  require(position.legal_moves().contains(*move), "only a legal move is read", text);
  const MoveString san = to_san(position, *move);
  require(accepted(parse_san(position, san, {Strictness::strict}), "SAN is read", san) == *move,
          "SAN reads back", san);
  const MoveString uci = to_uci(position, *move);
  require(accepted(parse_uci(position, uci), "UCI is read", uci) == *move, "UCI reads back", uci);
}

void variant_text(Input in) {
  const ChessVariant variant = every_chess_variant[in.byte() % std::size(every_chess_variant)];
  VariantPosition position =
      read_each_way(variant, in.until('\n')).value_or(VariantPosition(variant));
  check_reads_back(position);
  while (!in.done()) {
    const std::string_view text = in.until('\n');
    check_move(position, parse_uci(position, text), text);
    const Result<Move> move = parse_san(position, text);
    check_move(position, move, text);
    if (!move) continue;
    position.play(*move);
    check_reads_back(position);
  }
}

void variant_pgn(Input in) {
  const PgnOptions options{
      .salvage = in.rest().size() % 3 == 1,
      .variant = in.rest().size() % 5 == 1 ? ChessVariant::atomic : ChessVariant::standard};
  for (VariantPgnGame& game : VariantPgnReader(in.rest(), options)) {
    for (const PgnProblem& warning : game.warnings) check_message(warning.cause);
    const std::string text = accepted(to_pgn(game), "a game that was read is written");
    if (game.error) {
      check_message(game.error->cause);
      continue;
    }
    const std::optional<VariantPgnGame> again = VariantPgnReader(text).read_game();
    require(again && !again->error, "written PGN is a good game", text);
    // Without a castling right, a variant's Chess960 makes no difference, and is not written.
    VariantSetup start = game.start.to_setup();
    if (start.castling_rooks.empty()) start.chess960 = again->start.is_chess960();
    require(again->start.to_setup() == start, "the start and its variant are kept", text);
    require(accepted(to_pgn(*again), "a game is written again") == text, "PGN settles", text);
  }
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Target target =
      choose({{"variant_text", variant_text}, {"variant_pgn", variant_pgn}});
  return run(target, data, size);
}
