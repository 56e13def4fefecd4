// Every public name of notation.hpp, game.hpp, diagram.hpp and pgn.hpp, as a user writes it, and
// packed positions as they were stored.
// Later changes may only add to this file: whatever breaks a line of it would break a user too.

#include "../support/test.hpp"

#include <chessrules/diagram.hpp>
#include <chessrules/pgn.hpp>

#include <sstream>

using namespace chessrules;

namespace {

struct Watcher : NoTracker {};

PackedPosition bytes_of(const std::string& hex) {
  PackedPosition bytes{};
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    bytes[at] = static_cast<std::uint8_t>(std::stoi(hex.substr(2 * at, 2), nullptr, 16));
  }
  return bytes;
}

Game game_of(std::initializer_list<const char*> moves) {
  Game game;
  for (const char* move : moves) game.play(move).value();
  return game;
}

// Notes each call as a letter.
struct Diary : PgnVisitor {
  std::string calls;

  void begin_game(std::uint64_t /*number*/, std::uint64_t /*line*/) override { calls += 'G'; }

  void tag(std::string_view /*name*/, std::string_view /*value*/) override { calls += 't'; }

  PgnStep begin_moves(const Position& /*start*/) override {
    calls += 'M';
    return PgnStep::read;
  }

  void move(const Position& /*before*/, Move /*played*/) override { calls += 'm'; }

  void null_move(const Position& /*before*/) override { calls += '0'; }

  void nag(std::uint8_t /*glyph*/) override { calls += '$'; }

  void comment(std::string_view /*text*/) override { calls += 'c'; }

  PgnStep begin_variation() override {
    calls += '(';
    return calls.ends_with(")(") ? PgnStep::skip : PgnStep::read;
  }

  void end_variation() override { calls += ')'; }

  void warning(const PgnProblem& /*problem*/) override { calls += 'w'; }

  void error(const PgnProblem& /*problem*/) override { calls += 'e'; }

  void end_game(const PgnGameEnd& end) override {
    CHECK((end.refused && end.result == PgnResult::draw && end.position.fullmove_number() == 2));
    calls += '.';
  }
};

}  // namespace

TEST_CASE("packed positions of version 1 stay readable") {
  const std::pair<const char*, const char*> stored[] = {
      {"0100000000000100ffff00000000ffff1642256100000000888888889ecaade9",
       "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},
      {"0101140000002c0191000018000000915386e0bd000000000000000000000000",
       "r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 0 300"},
      {"010200000201ffff460000000000004653e6bd00000000000000000000000000",
       "1rk3r1/8/8/8/8/8/8/1RK3R1 w Gb - 258 65535"}};
  for (const auto& [hex, fen] : stored) {
    const Position position = unpack(bytes_of(hex)).value();
    CHECK(to_fen(position).str() == fen);
    CHECK(unpack(pack(position).value()).value() == position);
  }
  static_assert(polyglot_key({}) == 0x463b96181691fc9c);
}

TEST_CASE("FEN") {
  using chessrules::literals::operator""_fen;
  constexpr Position position = "4k3/8/8/8/4P3/8/8/4K2R b H e3 0 1"_fen;
  constexpr FenString fen = to_fen(position);
  static_assert(fen == "4k3/8/8/8/4P3/8/8/4K2R b H - 0 1");
  CHECK(to_fen(position, FenWriteOptions{EnPassantForm::legal, CastlingForm::shredder}) == fen);
  CHECK(to_fen(position, {.en_passant = EnPassantForm::x_fen}) == fen);
  CHECK(to_fen(position, {.en_passant = EnPassantForm::always, .castling = CastlingForm::x_fen}) ==
        "4k3/8/8/8/4P3/8/8/4K2R b K e3 0 1");

  CHECK(parse_fen(fen, FenOptions{Strictness::strict}).value() == position);
  CHECK(parse_fen(fen.str(), {Strictness::tolerant, true}).value() == position);
  CHECK(parse_fen("4k3/8/8/8/8/8/8/4K3", {.strictness = Strictness::repair, .chess960 = true})
            ->is_chess960());
}

TEST_CASE("squares and moves as text") {
  static_assert(parse_square("e4").value() == Square::e4);
  for (const char* text : {"", "e", "E4", "e9", "i4", "e44", " e4"}) {
    CHECK(parse_square(text).error().code() == ErrorCode::square_syntax);
  }

  const Position position = "4k3/8/8/8/8/8/8/1N2K2R w K - 0 1"_fen;
  const Move castling = parse_uci(position, "e1h1").value();
  CHECK(to_uci(position, castling, UciWriteOptions{UciCastling::by_position}) == "e1g1");
  CHECK(to_uci(position, castling, {.castling = UciCastling::king_takes_rook}) == "e1h1");
  CHECK(to_san(position, castling, SanWriteOptions{SanStyle::standard}) == "O-O");
  CHECK(to_san(position, castling, {.style = SanStyle::score_sheet}) == "0-0");

  const Move leap = parse_san(position, "Nc3", {}).value();
  CHECK(to_san(position, leap, {.style = SanStyle::long_algebraic}) == "Nb1-c3");
  const PieceLetters own{.king = "K", .queen = "V", .rook = "B", .bishop = "F", .knight = "H"};
  for (const PieceLetters& letters :
       {own, PieceLetters::figurines(), PieceLetters::dutch(), PieceLetters::french(),
        PieceLetters::german(), PieceLetters::italian(), PieceLetters::russian(),
        PieceLetters::spanish()}) {
    const MoveString text = to_san(position, leap, {.letters = letters});
    CHECK((letters != PieceLetters{} && text == std::string(letters.knight) + "c3"));
    const SanOptions options{.strictness = Strictness::strict, .letters = letters};
    CHECK(parse_san(position, text, options).value() == leap);
  }
}

TEST_CASE("EPD") {
  EpdRecord record = parse_epd("4k3/8/8/8/8/8/8/R3K3 w - - bm Ra8+;", {Strictness::strict}).value();
  const EpdOperation best{
      .opcode = "bm", .operands = {"Ra8+"}, .moves = {parse_uci(record.position, "a1a8").value()}};
  CHECK(*record.find("bm") == best);
  record.operations.push_back({"id", {"x"}});
  const std::string line = to_epd(record).value();
  CHECK(line == "4k3/8/8/8/8/8/8/R3K3 w - - bm Ra8+; id \"x\";");

  std::istringstream file('\n' + line);
  EpdReader reader(file, FenOptions{});
  CHECK((reader.read_record()->has_value() && reader.line() == 2 && !reader.read_record()));
  CHECK(EpdReader(line).read_record()->has_value());
  EpdReader keeper("# A temporary\n" + line);
  CHECK(keeper.read_record()->value().operations == record.operations);
}

TEST_CASE("a game and its history") {
  Game game(Position{}, GameOptions{.automatic_draws = true, .mate_limits = {.max_nodes = 1}});
  CHECK((game.play("e4") && game.play(std::string("e7e5")) && !game.play(Move{})));
  CHECK(game.play(parse_san(game.position(), "Nf3").value()));
  CHECK(game.undo()->to() == Square::f3);
  CHECK((game.moves().size() == 2 && game.position_at(2) == game.position()));
  CHECK((game.start_position() == Position{} && game.repetitions() == 1 && !game.outcome()));
  CHECK(game.options().mate_limits.max_nodes == 1);
  CHECK(game.flag_fall(Color::white).value() ==
        Outcome{.winner = Color::black, .termination = Termination::timeout, .proved = false});

  static_assert(std::is_same_v<decltype(Game().moves()), std::vector<Move>>);
  for (const Move move : game_of({"d4"}).moves()) CHECK(move.to() == Square::d4);
}

TEST_CASE("the ways to end") {
  const Outcome mate = game_of({"f3", "e5", "g4", "Qh4#"}).outcome().value();
  CHECK(mate == Outcome{Color::black, Termination::checkmate});
  CHECK((result_text(mate) == "0-1" && !describe(mate).empty()));
  CHECK(result_text(Game().resign(Color::black).value()) == "1-0");
  CHECK(result_text(game_of({"e4", "e5"}).agree_draw().value()) == "1/2-1/2");

  Game game = game_of({"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"});
  const Move back = parse_uci(game.position(), "f6g8").value();
  CHECK((!game.draw_claim() && !game.claim_draw()));
  CHECK(game.draw_claim(back) == Termination::threefold_repetition);
  CHECK(game.claim_draw(back)->termination == Termination::threefold_repetition);

  std::string names;
  for (const Termination way :
       {Termination::checkmate, Termination::stalemate, Termination::dead_position,
        Termination::fivefold_repetition, Termination::seventy_five_moves,
        Termination::threefold_repetition, Termination::fifty_moves, Termination::resignation,
        Termination::timeout, Termination::agreement}) {
    names.append(name(way)) += ' ';
  }
  CHECK(names ==
        "checkmate stalemate dead_position fivefold_repetition seventy_five_moves "
        "threefold_repetition fifty_moves resignation timeout agreement ");
  static_assert(article(Termination::fifty_moves) == "9.3");
}

TEST_CASE("whether a side can mate") {
  constexpr Position position = "7k/8/6K1/8/8/8/8/R7 w - - 0 1"_fen;
  static_assert(has_insufficient_material(position, Color::black));
  const MateVerdict verdict = can_mate(position, Color::white, MateLimits{1000});
  CHECK((verdict.answer == Answer::yes && !verdict.line.empty() && verdict.nodes <= 1000));
  CHECK(can_mate(position, Color::black).answer == Answer::no);
  static_assert(name(Answer::yes) == "yes" && name(Answer::no) == "no");
  static_assert(name(Answer::unknown) == "unknown");
}

TEST_CASE("diagrams") {
  const Position position;
  const DiagramOptions options{
      .seen_from = Color::black,
      .coordinates = false,
      .show_check = false,
      .last_move = std::nullopt,
      .marks = {Mark{.squares = Bitboard(Square::e4), .color = MarkColor::green},
                {Bitboard(Square::d4), MarkColor::red}},
      .arrows = {Arrow{.from = Square::e2, .to = Square::e4, .color = MarkColor::blue},
                 {Square::d2, Square::d4, MarkColor::yellow}},
      .caption = "Begin",
      .svg_width = 200};
  for (const std::string& picture : {to_ascii(position, options), to_unicode(position, options),
                                     to_ansi(position, options), to_svg(position, options)}) {
    CHECK(picture.find("Begin") != std::string::npos);
  }
  CHECK(to_ascii(position.board()) == to_ascii(position));
  CHECK(to_unicode(position.board()) == to_unicode(position));
  CHECK(to_ansi(position.board()) == to_ansi(position));
  CHECK(to_svg(position.board()) == to_svg(position));
}

TEST_CASE("whatever takes a Position or a Move takes any") {
  const BasicPosition<Watcher> position;
  const BasicMove<double> move = parse_uci(position, "e2e4").value();
  CHECK((parse_san(position, "e4").value() == move && to_san(position, move) == "e4"));
  CHECK((to_uci(position, move) == "e2e4" && to_fen(position) == to_fen({})));
  CHECK((polyglot_key(position) == polyglot_key({}) && *pack(position) == *pack({})));
  CHECK(to_ascii(position, {.last_move = move}) == to_ascii(position.board(), {.last_move = move}));
  CHECK_FALSE(has_insufficient_material(position, Color::white));
  CHECK(can_mate(position, Color::white, {0}).answer == Answer::unknown);
  Game game(position);
  CHECK((!game.draw_claim(move) && !game.claim_draw(move) && game.play(move)));
}

TEST_CASE("reading PGN records") {
  const std::string text = "[White \"A\"]\n\n{a} 1. e4! {b} (1. d4) {c} -- 3. d4 1-0\n\n1. Ke2 0-1";
  const PgnLimits limits{.max_token_bytes = 100,
                         .max_game_text_bytes = 100,
                         .max_game_items = 100,
                         .max_tags = 1,
                         .max_nesting = 1};
  std::istringstream file(text);
  PgnReader reader(file, PgnOptions{.limits = limits, .san = {}});

  const PgnGame game = reader.read_game().value();
  CHECK(game.tags == std::vector{PgnTag{.name = "White", .value = "A"}});
  CHECK((game.tag("White") == "A" && game.start == Position{} && !game.error));
  CHECK((game.result == PgnResult::white_wins && game.warnings.size() == 1));
  CHECK(game.end_position()->fullmove_number() == 2);
  const PgnLine& line = game.main_line;
  const PgnMove& first = line.moves.at(0);
  CHECK((line.comments_before.at(0) == "a" && first.comments.at(0) == "b"));
  CHECK((first.move->to() == Square::e4 && first.nags.at(0) == 1 && !line.moves.at(1).move));
  CHECK(first.variations.at(0).comments_after.at(0) == "c");

  const PgnProblem problem = reader.read_game()->error.value();
  CHECK(problem.cause.code() == ErrorCode::own_piece_on_target);
  CHECK((problem.game == 2 && problem.line == 5 && problem.column == 4));
  CHECK((!reader.read_game() && reader.bytes_read() == text.size()));

  CHECK(PgnReader(text).read_game()->tag("White") == "A");
  PgnReader keeper(std::string(50'000, '\n') + text);
  CHECK(keeper.read_game()->tag("White") == "A");
}

TEST_CASE("visiting PGN") {
  Diary diary;
  PgnReader reader("[White \"A\"] 1. e4 $1 {a} (1. d4) (1. c4) -- 7. Ke3 1/2-1/2");
  CHECK(reader.read_game(diary));
  CHECK(diary.calls == "GtMm$c(m)(0we.");
}

TEST_CASE("writing PGN, and its commands") {
  PgnGame record = to_pgn_game(game_of({"f3", "e5", "g4", "Qh4#"}));
  record.set_tag("Event", "E");
  CHECK((record.result == PgnResult::black_wins && name(PgnResult::unknown) == "*"));
  std::ostringstream out;
  write_pgn(out, record).value();
  CHECK(out.str() == to_pgn(record).value());
  CHECK(out.str().ends_with("1. f3 e5 2. g4 Qh4# 0-1\n\n"));
  CHECK((to_game(record)->outcome() && !to_game(record, {})->options().automatic_draws));
  const PgnReplayOptions strict{.automatic_draws = true, .mate_limits = {.max_nodes = 7}};
  const GameOptions taken = to_game(record, strict)->options();
  CHECK((taken.automatic_draws && taken.mate_limits.max_nodes == 7));

  constexpr std::string_view comment = "[%clk 0:01:30] [%emt 0:00:02] [%eval 0.5,9]";
  static_assert(find_pgn_command(comment, "clk") == "0:01:30");
  static_assert(find_pgn_clock(comment) == std::chrono::seconds(90));
  static_assert(find_pgn_clock(comment, "emt") == std::chrono::seconds(2));
  static_assert(find_pgn_evaluation(comment) ==
                PgnEvaluation{.centipawns = 50, .mate_in = std::nullopt, .depth = 9});
}
