// Streams and `+`. formatting.cpp has fmt and std::format.

#include <chessrules/chessrules.hpp>
#include <cstddef>
#include <filesystem>
#include <iomanip>
#include <map>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "../rules/fixtures.hpp"
#include "../rules/samples.hpp"

TEST_SUITE("printing") {

using namespace chessrules;
using enum Square;

namespace {

std::string printed(const auto&... values) {
  std::ostringstream text;
  (text << ... << values);
  return text.str();
}

using Enumerators = std::vector<std::string>;

// The documented enumerations of the headers, but for those written on one line.
std::map<std::string, Enumerators> enumerations_in(const std::filesystem::path& folder) {
  std::map<std::string, Enumerators> all;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (file.path().extension() != ".hpp") continue;
    Enumerators* open = nullptr;
    bool documented = false;
    for (const std::string& line : support::read_lines(file.path().string())) {
      if (line == "};") open = nullptr;
      if (open != nullptr && !line.starts_with("  /") && !line.starts_with("   ")) {
        open->push_back(line.substr(2, line.find(',') - 2));
      }
      if (documented && line.starts_with("enum class ") && line.ends_with('{')) {
        open = &all[support::split(line, ' ')[2]];
      }
      documented = line.starts_with("///");
    }
  }
  return all;
}

template <class Enum>
void check_spelling(const Enumerators& enumerators) {
  CHECK(enumerators.size() > 1);
  for (std::size_t at = 0; at < enumerators.size(); ++at) {
    CHECK(printed(static_cast<Enum>(at)) == enumerators[at]);
  }
}

}  // namespace

TEST_CASE("an enumeration with a name() prints as that") {
  CHECK(printed(Answer::yes, ' ', Answer::no, ' ', Answer::unknown) == "yes no unknown");
  using enum PgnResult;
  CHECK(printed(unknown, ' ', white_wins, ' ', black_wins, ' ', draw) == "* 1-0 0-1 1/2-1/2");
  using enum PerftKernel;
  CHECK(printed(automatic, ' ', avx512, ' ', avx2, ' ', neon, ' ', portable) ==
        "auto avx512 avx2 neon portable");
  CHECK(printed(Termination::timeout, ' ', ChessVariant::atomic) == "timeout atomic");
}

TEST_CASE("any other public enumeration prints as its header spells it") {
  auto all = enumerations_in(support::source_path("include/chessrules"));
  check_spelling<CastlingForm>(all["CastlingForm"]);
  check_spelling<CastlingSide>(all["CastlingSide"]);
  check_spelling<ChessFileEncoding>(all["ChessFileEncoding"]);
  check_spelling<DiagramPalette>(all["DiagramPalette"]);
  check_spelling<EnPassantForm>(all["EnPassantForm"]);
  check_spelling<Flow>(all["Flow"]);
  check_spelling<MarkColor>(all["MarkColor"]);
  check_spelling<MoveClass>(all["MoveClass"]);
  check_spelling<MoveKind>(all["MoveKind"]);
  check_spelling<PgnStep>(all["PgnStep"]);
  check_spelling<PolicyScheme>(all["PolicyScheme"]);
  check_spelling<Remedy>(all["Remedy"]);
  check_spelling<SanStyle>(all["SanStyle"]);
  check_spelling<SlipKind>(all["SlipKind"]);
  check_spelling<Strictness>(all["Strictness"]);
  check_spelling<UciCastling>(all["UciCastling"]);
}

TEST_CASE("squares, pieces and sets print by name") {
  CHECK(printed(e4, ' ', File::c, Rank::sixth) == "e4 c6");
  CHECK(printed(Color::black, ' ', PieceType::knight) == "black knight");
  CHECK(printed(Piece{Color::white, PieceType::queen}, Piece{Color::black, PieceType::pawn}) ==
        "Qp");
  CHECK(printed(Bitboard(), Bitboard(a1), Bitboard(e5, d4)) == "[][a1][d4, e5]");
  CHECK(printed(ErrorCode::pinned, ' ', Error(ErrorCode::pinned, "No.")) == "pinned No.");
  CHECK(printed(std::setw(4), e4, std::setw(6), Move{}) == "  e4  0000");
}

TEST_CASE("a standard move prints as the plain generator's UCI") {
  samples::for_samples(159, 20, [](const samples::Sample& sample) {
    if (sample.plain.chess960) return;
    for (std::size_t at = 0; at < sample.moves.size(); ++at) {
      REQUIRE(printed(sample.moves[at]) == reference::to_uci(sample.plain, sample.plain_moves[at]));
    }
  });
}

TEST_CASE("Chess960 castling does not print as a king's step") {
  const Position position = "4k3/8/8/8/8/8/8/R4K1R w HA - 0 1"_fen;
  CHECK(printed(BasicMove<int>(*find_move(position, f1, g1), 3)) == "f1g1");
  CHECK(printed(*find_move(position, f1, h1), ' ', *find_move(position, f1, a1)) == "O-O O-O-O");
}

TEST_CASE("a position or a setup prints as its FEN") {
  constexpr std::string_view fen = "4k3/8/8/8/8/8/8/R3K3 b Q - 3 40";
  CHECK(printed(*parse_fen(fen)) == fen);
  CHECK(printed(BasicPosition<fixtures::Headcount>(*parse_fen(fen))) == fen);
  CHECK(printed(Setup{}) == "8/8/8/8/8/8/8/8 w - - 0 1");
}

TEST_CASE("fixed text joins with any other text") {
  const MoveString uci = to_uci({}, *find_move({}, e2, e4));
  const std::string word = "bestmove ";
  CHECK("bestmove " + uci == "bestmove e2e4");
  CHECK(word + uci + '\n' == "bestmove e2e4\n");
  CHECK(std::string_view(word) + uci == "bestmove e2e4");
  CHECK(uci + " " + uci == "e2e4 e2e4");
  CHECK('(' + uci == "(e2e4");
  CHECK(uci + ')' == "e2e4)");
  CHECK(uci + word == "e2e4bestmove ");
  CHECK(uci + to_fen(Setup{}, {.counters = false}) == "e2e48/8/8/8/8/8/8/8 w - -");
}

TEST_CASE("whatever a move prints reads back as that move, in Chess960 too") {
  int castlings = 0;
  for (const support::Theme theme : {support::Theme::castling, support::Theme::chess960_castling}) {
    for (const Position& position : support::random_positions(7, support::scaled(500), theme)) {
      for (const Move move : position.legal_moves()) {
        const std::string text = (std::ostringstream() << move).str();
        INFO(text, " in ", support::describe(position));
        REQUIRE(parse_uci(position, text).value() == move);
        REQUIRE(parse_san(position, text).value() == move);
        castlings += move.kind() == MoveKind::castling ? 1 : 0;
      }
    }
  }
  CHECK(castlings > 0);
}

TEST_CASE("a writer's text becomes a std::string in every usual way") {
  const Position start;
  const MoveString san = to_san(start, parse_san(start, "Nf3").value());
  const std::string copied = san;
  std::string joined(san);
  joined = san;
  joined += san;
  CHECK(joined.append(san) == "Nf3Nf3Nf3");
  CHECK(copied == "Nf3");
}

}  // TEST_SUITE("printing")
