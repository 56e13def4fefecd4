#include "suggest.hpp"

#include "written_line.hpp"

#include <chessrules/reconstruct.hpp>
#include <chessrules/variants.hpp>

#include <algorithm>
#include <optional>

namespace pgn_example {
namespace {

using namespace chessrules;

constexpr std::size_t most_suggestions = 3;
constexpr std::size_t most_changed_plies = 6;  // With more, the score is hardly that game.

// Finds the line that holds a game's first fault.
class FaultFinder : public VariantPgnVisitor {
 public:
  struct Line {
    VariantPosition start;
    VariantPosition before_last = start;
    std::vector<Move> moves{};  // A pass is Move{}.
  };

  std::optional<PgnProblem> fault;
  std::optional<Line> faulty_line;

  PgnStep begin_moves(const VariantPosition& start) override {
    open_.push_back({start});
    return PgnStep::read;
  }

  void move(const VariantPosition& before, Move played) override {
    open_.back().before_last = before;
    open_.back().moves.push_back(played);
  }

  void null_move(const VariantPosition& before) override { move(before, Move{}); }

  PgnStep begin_variation() override {
    open_.push_back({open_.back().before_last});
    return PgnStep::read;
  }

  void end_variation() override { open_.pop_back(); }

  void error(const PgnProblem& problem) override {
    fault = problem;
    if (!open_.empty()) faulty_line = open_.back();
  }

 private:
  std::vector<Line> open_;
};

// `word` without the glyphs that are joined to it, such as "+-".
std::string_view without_glyphs(std::string_view word, const VariantPosition& position,
                                const SanOptions& options) {
  constexpr std::size_t longest_move = 16;
  const std::size_t shortest = std::max(word.find_last_of("12345678O0") + 1, std::size_t{1});
  for (std::size_t size = std::min(word.size(), longest_move); size >= shortest; --size) {
    const Result<Move> move = parse_san(position, word.substr(0, size), options);
    if (move || move.error().code() != ErrorCode::san_syntax) return word.substr(0, size);
  }
  return word;
}

// Whether the score starts with the moves that the reader took, and then has one that is refused.
bool agrees(const std::vector<std::string_view>& score, const FaultFinder::Line& line,
            const SanOptions& options) {
  VariantPosition position = line.start;
  for (std::size_t ply = 0; ply < score.size(); ++ply) {
    const Result<Move> move = parse_san(position, score[ply], options);
    if (!move) return ply == line.moves.size() || score[ply].starts_with('?');
    if (ply == line.moves.size() || *move != line.moves[ply]) return false;
    position.play(*move);
  }
  return false;
}

// Such as "Perhaps 14... Rfd8 was 14... Rad8."
std::string describe(const Mend& mend, const std::vector<std::string_view>& score,
                     const VariantPosition& start, int first_number, const PieceLetters& letters) {
  const auto side = [&](std::size_t ply) { return ply + to_index(start.side_to_move()); };
  const auto numbered = [&](std::size_t ply, std::string_view text) {
    const std::size_t number = static_cast<std::size_t>(first_number) + (side(ply) / 2);
    return std::to_string(number).append(side(ply) % 2 == 0 ? ". " : "... ").append(text);
  };
  std::vector<std::string> played;
  VariantPosition position = start;
  for (const Move move : mend.moves) {
    played.emplace_back(to_san(position, move, {.letters = letters}));
    position.play(move);
  }
  const auto pair_at = [&](std::size_t ply) {
    const std::string& reply = played[ply + 1];
    return numbered(ply, played[ply]) + ' ' +
           (side(ply) % 2 == 0 ? reply : numbered(ply + 1, reply));
  };
  std::string sentence = "Perhaps ";
  for (std::size_t i = 0; i < mend.slips.size(); ++i) {
    const auto [kind, written, ply] = mend.slips[i];
    if (i > 0) sentence += ", and ";
    if (kind == SlipKind::left_out) {
      sentence += pair_at(ply) + " was left out";
      ++i;
    } else if (kind == SlipKind::written_twice) {
      sentence += pair_at(ply - 2) + " was written twice";
      ++i;
    } else {
      sentence += numbered(ply, score[written]) + " was " + numbered(ply, played[ply]);
    }
  }
  return sentence + '.';
}

}  // namespace

Suggestions suggest_mends(std::string_view text, const PgnGameLocation& place, PgnOptions options) {
  options.salvage = false;
  options.rejects = nullptr;
  FaultFinder finder;
  if (!VariantPgnReader(text, options).read_game(finder) || !finder.faulty_line) return {};
  const FaultFinder::Line& line = *finder.faulty_line;
  const PgnProblem& fault = *finder.fault;
  WrittenLine written = written_line(VariantPgnReader::words_around(text, fault, options));
  for (std::string_view& word : written.moves) word = without_glyphs(word, line.start, options.san);
  if (!agrees(written.moves, line, options.san)) return {};

  Suggestions found{place.line + fault.line - 1,
                    fault.column + (fault.line == 1 ? place.column - 1 : 0),
                    line.start.variant(),
                    {}};
  const int first_number = written.first_number.value_or(line.start.fullmove_number());
  const PieceLetters& letters = options.san.letters;
  for (const Mend& mend :
       mend_score(line.start, written.moves, {.max_mends = most_suggestions}, letters)) {
    if (mend.slips.size() <= most_changed_plies)
      found.sentences.push_back(describe(mend, written.moves, line.start, first_number, letters));
  }
  return found;
}

}  // namespace pgn_example
