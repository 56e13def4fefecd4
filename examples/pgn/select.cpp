// Copies the games that are asked for, byte for byte.

#include "../support/cli.hpp"
#include "commands.hpp"
#include "pass.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pgn_example {
namespace {

using namespace chessrules;

// NAME=VALUE, or NAME~PART of the value.
struct TagTest {
  std::string name;
  std::string text;
  bool whole;

  [[nodiscard]] bool passes(std::string_view value) const {
    return whole ? value == text : value.find(text) != std::string_view::npos;
  }
};

struct NumberRange {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
};

// The pieces of a position, wherever they stand.
class Material {
 public:
  // As in "KRPkr", or as endgame tables are named, "KRPvKR".
  static std::optional<Material> parse(std::string_view text) {
    Material material;
    const std::size_t versus = text.find('v');
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (at == versus) continue;
      const std::size_t found = letters.find(text[at]);
      if (found == std::string_view::npos ||
          (at < versus && versus != std::string_view::npos && found >= 6))
        return std::nullopt;
      ++material.counts_.at(at > versus ? 6 + (found % 6) : found);
      ++material.total_;
    }
    return material.total_ > 0 ? std::optional(material) : std::nullopt;
  }

  [[nodiscard]] bool has_both_kings() const { return counts_[5] == 1 && counts_[11] == 1; }

  [[nodiscard]] bool is_on(const Board& board) const {
    if (board.occupied().size() != total_) return false;
    for (const Color color : every_color) {
      for (const PieceType type : every_piece_type) {
        if (board.pieces(color, type).size() !=
            counts_.at(letters.find(Piece{color, type}.letter())))
          return false;
      }
    }
    return true;
  }

 private:
  static constexpr std::string_view letters = "PNBRQKpnbrqk";

  std::array<int, letters.size()> counts_{};
  int total_ = 0;
};

template <class P>
struct Query {
  std::vector<TagTest> tags;
  std::vector<NumberRange> numbers;
  std::vector<P> positions;  // What the FEN means in each game that allows it.
  std::optional<Material> material;
  bool in_variations = false;

  [[nodiscard]] bool wants(std::uint64_t number) const {
    const auto holds = [number](NumberRange range) {
      return range.first <= number && number <= range.last;
    };
    return numbers.empty() || std::any_of(numbers.begin(), numbers.end(), holds);
  }

  [[nodiscard]] bool wants_any_after(std::uint64_t number) const {
    const auto later = [number](NumberRange range) { return range.last > number; };
    return numbers.empty() || std::any_of(numbers.begin(), numbers.end(), later);
  }
};

// N or N-M.
std::optional<NumberRange> parse_range(const std::string& text) {
  const char* const end = text.data() + text.size();
  NumberRange range;
  const char* next = std::from_chars(text.data(), end, range.first).ptr;
  if (next != end && *next == '-') {
    next = std::from_chars(next + 1, end, range.last).ptr;
  } else {
    range.last = range.first;
  }
  if (next != end || range.first == 0 || range.last < range.first) return std::nullopt;
  return range;
}

Result<void> add_readings(const std::string& fen, std::vector<Position>& positions) {
  const Result<Position> position = parse_fen(fen);
  if (!position) return position.error();
  positions.push_back(*position);
  return {};
}

// A FEN does not name its variant, so it is sought in all.
Result<void> add_readings(const std::string& fen, std::vector<VariantPosition>& positions) {
  for (const ChessVariant variant : every_chess_variant) {
    if (const auto position = parse_fen(variant, fen)) positions.push_back(*position);
  }
  if (!positions.empty()) return {};
  return parse_fen(ChessVariant::standard, fen).error();
}

// Reads no move unless a position or material is sought, and none once all is found.
template <class P>
class Matcher : public GameVisitor<P> {
 public:
  Matcher(Pass& pass, const Query<P>& query)
      : GameVisitor<P>(pass),
        query_(&query),
        passed_(query.tags.size(), '\0'),
        seeks_position_(!query.positions.empty()),
        seeks_material_(query.material) {}

  [[nodiscard]] bool matches() const {
    return tags_match() && !seeks_position_ && !seeks_material_;
  }

  void tag(std::string_view tag_name, std::string_view value) override {
    for (std::size_t at = 0; at < passed_.size(); ++at) {
      const TagTest& test = query_->tags[at];
      if (test.name == tag_name) passed_[at] = test.passes(value) ? '\1' : '\0';
    }
  }

  PgnStep begin_moves(const P& start) override {
    if (tags_match()) look_at(start);
    return tags_match() && !matches() ? PgnStep::read : PgnStep::skip;
  }

  void move(const P& before, Move played) override { look_at(before.after_unchecked(played)); }

  void null_move(const P& before) override {
    if (P passed = before; passed.pass()) look_at(passed);
  }

  PgnStep begin_variation() override {
    return query_->in_variations ? PgnStep::read : PgnStep::skip;
  }

 private:
  [[nodiscard]] bool tags_match() const { return std::ranges::count(passed_, '\0') == 0; }

  void look_at(const P& position) {
    const auto is_it = [&](const auto& sought) { return same_position(position, sought); };
    seeks_position_ =
        seeks_position_ && std::none_of(query_->positions.begin(), query_->positions.end(), is_it);
    seeks_material_ = seeks_material_ && !query_->material->is_on(position.board());
    if (!seeks_position_ && !seeks_material_) this->skip_rest_of_game();
  }

  const Query<P>* query_;
  std::string passed_;  // A byte for each test of a tag, which a copy need not allocate for.
  bool seeks_position_;
  bool seeks_material_;
};

template <class P>
int select_as(const Settings& settings) {
  Query<P> query;
  for (const std::string& text : settings.tags) {
    const std::size_t sign = text.find_first_of("=~");
    if (sign == 0 || sign == std::string::npos) {
      return example::wrong_usage("--tag: " + text + " is not NAME=VALUE or NAME~PART.");
    }
    query.tags.push_back({text.substr(0, sign), text.substr(sign + 1), text[sign] == '='});
  }
  for (const std::string& text : settings.numbers) {
    const std::optional<NumberRange> range = parse_range(text);
    if (!range)
      return example::wrong_usage("--number: " + text + " is not N or N-M, counted from 1.");
    query.numbers.push_back(*range);
  }
  if (settings.position) {
    const Result<void> read = add_readings(*settings.position, query.positions);
    if (!read) return example::refuse("--position: " + read.error().message());
  }

  if (settings.material) {
    query.material = Material::parse(*settings.material);
    if (!query.material || !(settings.variants || query.material->has_both_kings())) {
      return example::wrong_usage("--material: " + *settings.material +
                                  " is not White's pieces and Black's, kings too, as in KRPkr.");
    }
  }
  if (settings.in_variations && !settings.position && !settings.material) {
    return example::wrong_usage("--variations needs --position or --material.");
  }
  query.in_variations = settings.in_variations;

  Pass pass(settings);
  pass.keep_text();
  return pass.visit<P>(
      Matcher<P>(pass, query),
      [&](const Matcher<P>& matcher, const PgnGameLocation& game, std::string_view text) {
        if (matcher.matches() && query.wants(game.number)) pass.copy(game, text);
        return query.wants_any_after(game.number) ? Flow::proceed : Flow::stop;
      });
}

}  // namespace

int select(const Settings& settings) {
  return settings.variants ? select_as<VariantPosition>(settings) : select_as<Position>(settings);
}

}  // namespace pgn_example
