// Copies the games that are asked for, byte for byte.

#include "../support/cli.hpp"
#include "commands.hpp"
#include "pass.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pgn_example {
namespace {

using namespace chessrules;

// NAME=VALUE, or NAME~PART of the value.
struct TagTest {
  std::string name;
  std::string text;
  bool whole;

  [[nodiscard]] bool passes(std::string_view tag_name, std::string_view value) const {
    return tag_name == name && (whole ? value == text : value.find(text) != std::string_view::npos);
  }
};

struct NumberRange {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
};

template <class P>
struct Query {
  std::vector<TagTest> tags;
  std::vector<NumberRange> numbers;
  std::vector<P> positions;  // What the FEN means in each game that allows it.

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

// Reads no move unless a position is sought, and none once it is found.
template <class P>
class Matcher : public GameVisitor<P> {
 public:
  Matcher(Pass& pass, const Query<P>& query)
      : GameVisitor<P>(pass),
        query_(&query),
        passed_(query.tags.size()),
        reached_(query.positions.empty()) {}

  [[nodiscard]] bool matches() const { return tags_match() && reached_; }

  void tag(std::string_view tag_name, std::string_view value) override {
    for (std::size_t at = 0; at < passed_.size(); ++at) {
      if (query_->tags[at].name == tag_name) passed_[at] = query_->tags[at].passes(tag_name, value);
    }
  }

  PgnStep begin_moves(const P& /*start*/) override {
    has_moves_ = tags_match() && !reached_;
    return has_moves_ ? PgnStep::read : PgnStep::skip;
  }

  void move(const P& before, Move /*played*/) override { look_at(before); }

  void null_move(const P& before) override { look_at(before); }

  void end_game(const BasicPgnGameEnd<P>& end) override {
    GameVisitor<P>::end_game(end);
    if (has_moves_) look_at(end.position);
  }

 private:
  [[nodiscard]] bool tags_match() const {
    return std::find(passed_.begin(), passed_.end(), false) == passed_.end();
  }

  void look_at(const P& position) {
    const auto is_it = [&](const auto& sought) { return same_position(position, sought); };
    if (std::none_of(query_->positions.begin(), query_->positions.end(), is_it)) return;
    reached_ = true;
    this->skip_rest_of_game();
  }

  const Query<P>* query_;
  std::vector<bool> passed_;
  bool reached_;
  bool has_moves_ = false;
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

  Pass pass(settings);
  pass.keep_text();
  return pass.visit<P>(
      Matcher<P>(pass, query), [&](const Matcher<P>& matcher, const PgnGameReport& game) {
        if (matcher.matches() && query.wants(game.location.number)) pass.copy(game);
        return query.wants_any_after(game.location.number) ? Flow::proceed : Flow::stop;
      });
}

}  // namespace

int select(const Settings& settings) {
  return settings.variants ? select_as<VariantPosition>(settings) : select_as<Position>(settings);
}

}  // namespace pgn_example
