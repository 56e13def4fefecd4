// The library for JavaScript: a request goes in as JSON, and its answer comes out as JSON. Nothing
// is kept between two calls. `build` compiles this, chessrules.js calls it, and calls.d.ts lists
// what each call takes and gives.
//
// What a user may get wrong is answered with a refusal. A request of the wrong shape aborts.

#include <chessrules/retro.hpp>
#include <chessrules/variants.hpp>
#include <chessrules/words.hpp>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace {

using namespace chessrules;
using Json = nlohmann::json;

// Reading a request.

const std::string& text_of(const Json& value) { return value.get_ref<const std::string&>(); }

template <class Enum, std::size_t Size>
std::optional<Enum> named(const Enum (&values)[Size], const Json& wanted) {
  for (const Enum value : values) {
    if (name(value) == text_of(wanted)) return value;
  }
  return std::nullopt;
}

Color color_of(const Json& value) { return named(every_color, value).value(); }

PieceType type_of(const Json& value) { return named(every_piece_type, value).value(); }

Square square_of(const Json& value) { return parse_square(text_of(value)).value(); }

Bitboard squares_of(const Json& values) {
  Bitboard squares;
  for (const Json& value : values) squares |= Bitboard(square_of(value));
  return squares;
}

ChessVariant variant_of(const Json& request) {
  return parse_variant(text_of(request.at("variant"))).value();
}

Result<VariantPosition> position_of(const Json& request) {
  return parse_fen(variant_of(request), text_of(request.at("fen")));
}

Result<Position> standard_position_of(const Json& request) {
  const Result<VariantPosition> position = position_of(request);
  if (!position) return position.error();
  if (const std::optional<Position> standard = position->to_standard()) return *standard;
  return Error(ErrorCode::not_in_variant, "This search serves only standard chess and Chess960.");
}

VariantGame game_of(const Json& request, GameOptions options) {
  VariantGame game(position_of(request).value(), options);
  for (const Json& move : request.at("moves")) {
    // A real game, or a proof, may go on past a draw.
    if (game.outcome() && options.automatic_draws) {
      return game_of(request, {.automatic_draws = false});
    }
    game.play(parse_uci(game.position(), text_of(move)).value()).value();
  }
  if (request.value("claimed", false)) game.claim_draw().value();
  return game;
}

VariantGame game_of(const Json& request) {
  return game_of(request, {.automatic_draws = request.value("automatic_draws", true)});
}

DiagramOptions view_of(const Json& request) {
  return {.seen_from = color_of(request.at("seen_from")),
          .marks = {{squares_of(request.at("green")), MarkColor::green},
                    {squares_of(request.at("blue")), MarkColor::blue},
                    {squares_of(request.at("red")), MarkColor::red}}};
}

// Writing an answer.

Json names_json(Bitboard squares) {
  Json names = Json::array();
  for (const Square square : squares) names.push_back(name(square));
  return names;
}

Json error_json(const Error& error) {
  return {{"code", name(error.code())},
          {"message", error.message()},
          {"article", error.article()},
          {"squares", names_json(error.squares())},
          {"offset", error.offset()}};
}

Json problem_json(const PgnProblem& problem) {
  Json json = error_json(problem.cause);
  json["line"] = problem.line;
  json["column"] = problem.column;
  return json;
}

Json refusal(const Error& error) { return {{"refusal", error_json(error)}}; }

Json pieces_json(const Board& board) {
  Json pieces = Json::object();
  for (const Square square : board.occupied()) {
    const Piece piece = *board.piece_at(square);
    pieces[name(square)] = {{"color", name(piece.color)}, {"type", name(piece.type)}};
  }
  return pieces;
}

Json move_json(const VariantPosition& position, Move move) {
  return {{"uci", to_uci(position, move).str()},
          {"san", to_san(position, move).str()},
          {"numbered", to_numbered_san(position, {&move, 1}).value()},
          {"color", name(position.side_to_move())},
          {"words", to_words(position, move)}};
}

Json line_json(VariantPosition position, const std::vector<Move>& line) {
  Json json = {{"variant", name(position.variant())},
               {"fen", to_fen(position).str()},
               {"moves", Json::array()}};
  for (const Move move : line) {
    json["moves"].push_back(move_json(position, move));
    position.play(move);
  }
  return json;
}

// The calls.

Json list_variants(const Json& /*request*/) {
  Json variants = Json::array();
  for (const ChessVariant variant : every_chess_variant) {
    variants.push_back({{"name", name(variant)}, {"title", pgn_variant_name(variant)}});
  }
  return variants;
}

Json start(const Json& request) {
  const ChessVariant variant = variant_of(request);
  if (!request.contains("chess960")) return {{"line", line_json(VariantPosition(variant), {})}};
  const auto position = VariantPosition::chess960(variant, request.at("chess960").get<int>());
  return position ? Json{{"line", line_json(*position, {})}} : refusal(position.error());
}

// A FEN, and as many of the moves after it as are legal.
Json read_line(const Json& request) {
  const Result<VariantPosition> first = position_of(request);
  if (!first) return refusal(first.error());
  Json answer;
  std::vector<Move> line;
  VariantPosition position = *first;
  for (const Json& text : request.at("moves")) {
    const Result<Move> move = parse_uci(position, text_of(text));
    if (!move) {
      answer = refusal(move.error());
      break;
    }
    line.push_back(*move);
    position.play(*move);
  }
  answer["line"] = line_json(*first, line);
  return answer;
}

// The first game's main line, as far as it is good.
Json read_pgn(const Json& request) {
  const std::string_view text = text_of(request.at("text"));
  const PgnLimits limits{.max_game_items = request.at("max_items").get<std::size_t>()};
  VariantPgnReader reader(text, {.limits = limits, .variant = variant_of(request)});
  const std::optional<VariantPgnGame> game = reader.read_game();
  if (!game) return refusal(Error(ErrorCode::read_failed, "The text holds no game."));
  Json answer = {{"more", reader.read_game().has_value()}};
  for (const PgnProblem& each : game->warnings) answer["warnings"].push_back(problem_json(each));
  std::vector<Move> line;
  for (const PgnMove& each : game->main_line.moves) {
    if (!each.move) {
      answer["refusal"] = error_json(to_game(*game).error());
      break;
    }
    line.push_back(*each.move);
  }
  if (game->error) answer["refusal"] = problem_json(*game->error);
  answer["line"] = line_json(game->start, line);
  return answer;
}

Json show(const Json& request) {
  const VariantGame game = game_of(request);
  const VariantPosition& position = game.position();
  DiagramOptions view = view_of(request);
  view.show_turn = true;
  if (!game.moves().empty()) view.last_move = game.moves().back();
  Json answer = {{"svg", to_svg(position, view)},
                 {"fen", to_fen(position).str()},
                 {"turn", name(position.side_to_move())},
                 {"pieces", pieces_json(position.board())},
                 {"targets", Json::object()}};
  for (const Move move : game.legal_moves()) {
    const std::string_view from = move.dropped() ? name(*move.dropped()) : name(move.from());
    answer["targets"][from].push_back(name(position.drag_target(move)));
  }
  if (game.outcome()) answer["outcome"] = describe(*game.outcome());
  if (game.draw_claim()) answer["claim"] = name(*game.draw_claim());
  return answer;
}

Result<Move> move_of(const VariantPosition& position, const Json& request) {
  if (request.contains("text")) return parse_words(position, text_of(request.at("text")));
  const Square to = square_of(request.at("to"));
  if (request.contains("drop")) return find_drop(position, type_of(request.at("drop")), to);
  std::optional<PieceType> promotion;
  if (request.contains("promotion")) promotion = type_of(request.at("promotion"));
  return find_move(position, square_of(request.at("from")), to, promotion);
}

Json try_move(const Json& request) {
  VariantGame game = game_of(request);
  const VariantPosition position = game.position();
  const Result<Move> move = move_of(position, request);
  if (move) {
    const Result<void> played = game.play(*move);
    return played ? Json{{"move", move_json(position, *move)}} : refusal(played.error());
  }
  Json answer = refusal(move.error());
  if (move.error().code() == ErrorCode::promotion_missing && request.contains("from")) {
    for (const PieceType type : every_piece_type) {
      if (find_move(position, square_of(request.at("from")), square_of(request.at("to")), type)) {
        answer["promotions"].push_back(name(type));
      }
    }
  }
  return answer;
}

// Changes a position that need not be playable, and says all that is wrong with it.
Json edit(const Json& request) {
  const Result<VariantSetup> read = parse_setup(variant_of(request), text_of(request.at("fen")));
  if (!read) return refusal(read.error());
  VariantSetup setup = *read;
  // No FEN could be written for it.
  if (setup.pockets[0].size() + setup.pockets[1].size() > max_crazyhouse_pieces) {
    return refusal(setup_problems(setup).front());
  }
  if (request.contains("change")) {
    const Json& change = request.at("change");
    for (const Square square : squares_of(change.value("remove", Json::array()))) {
      setup.board.remove(square);
      setup.promoted &= ~Bitboard(square);
    }
    if (change.contains("put")) {
      const Json& put = change.at("put");
      setup.board.put({color_of(put.at("color")), type_of(put.at("type"))},
                      square_of(put.at("on")));
    }
    if (change.contains("turn")) setup.side_to_move = color_of(change.at("turn"));
    if (change.contains("castling")) setup.castling_rooks = squares_of(change.at("castling"));
    setup = repaired_setup(setup);
  }
  Bitboard may_castle;
  for (const Square rook : setup.board.pieces(PieceType::rook)) {
    VariantSetup trial = setup;
    trial.castling_rooks = Bitboard(rook);
    may_castle |= repaired_setup(trial).castling_rooks;
  }
  Json problems = Json::array();
  for (const Error& error : setup_problems(setup)) problems.push_back(error_json(error));
  return {{"fen", to_fen(setup).str()},
          {"turn", name(setup.side_to_move)},
          {"castling", names_json(setup.castling_rooks)},
          {"may_castle", names_json(may_castle)},
          {"problems", problems}};
}

Json show_setup(const Json& request) {
  const Board board = parse_setup(variant_of(request), text_of(request.at("fen"))).value().board;
  return {{"svg", to_svg(board, view_of(request))}, {"pieces", pieces_json(board)}};
}

// A board with one piece, on a8.
Json show_piece(const Json& request) {
  Board board;
  board.put({color_of(request.at("color")), type_of(request.at("type"))}, Square::a8);
  return {{"svg", to_svg(board, {.coordinates = false})}};
}

Json reach(const Json& request) {
  const Result<Position> position = standard_position_of(request);
  if (!position) return refusal(position.error());
  const ReachVerdict verdict = can_reach(*position);
  Json answer = {{"answer", name(verdict.answer)}, {"line", line_json({}, verdict.line)}};
  if (verdict.reason) answer["reason"] = error_json(*verdict.reason);
  return answer;
}

Json mate(const Json& request) {
  const Result<Position> position = standard_position_of(request);
  if (!position) return refusal(position.error());
  const MateVerdict verdict = can_mate(*position, color_of(request.at("winner")));
  return {{"answer", name(verdict.answer)},
          {"line", line_json(VariantPosition(*position), verdict.line)}};
}

// The counts are text, since JavaScript's numbers have only 53 bits.
Json divide(const Json& request) {
  const Result<VariantPosition> position = position_of(request);
  if (!position) return refusal(position.error());
  const int depth = request.at("depth").get<int>();
  Json branches = Json::array();
  for (const Move move : position->legal_moves()) {
    branches.push_back(move_json(*position, move));
    branches.back()["nodes"] = std::to_string(perft(position->after(move), depth - 1));
  }
  return {{"branches", branches}};
}

constexpr struct {
  std::string_view name;
  Json (*answer)(const Json& request);
} calls[] = {{"variants", list_variants},
             {"start", start},
             {"read_line", read_line},
             {"read_pgn", read_pgn},
             {"show", show},
             {"move", try_move},
             {"edit", edit},
             {"show_setup", show_setup},
             {"show_piece", show_piece},
             {"reach", reach},
             {"mate", mate},
             {"divide", divide}};

// The request, and then its answer.
std::string exchange;

}  // namespace

// Where JavaScript is to write a request of `size` bytes.
[[clang::export_name("reserve")]] char* reserve(std::size_t size) {
  exchange.resize(size);
  return exchange.data();
}

// The answer to that request, with a zero byte after it.
[[clang::export_name("respond")]] const char* respond() {
  const Json request = Json::parse(exchange);
  Json answer;
  for (const auto& call : calls) {
    if (call.name == text_of(request.at("call"))) answer = call.answer(request);
  }
  exchange = answer.dump(-1, ' ', false, Json::error_handler_t::replace);
  return exchange.c_str();
}
