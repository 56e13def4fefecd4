// The lines of work files and result files, as docs/perft.md defines them:
//
//   perft-unit 1 JOB NUMBER UNITS MULTIPLICITY DEPTH FEN SEAL
//   perft-result 1 JOB NUMBER UNIT_SEAL NODES SEAL
//
// A SEAL is a checksum. Each line stands alone, so that a file may be cut between any two. Files of
// version 1 must stay readable for good.
#pragma once

#include "../../notation/fen/reader.hpp"
#include "../../notation/fen/writer.hpp"
#include "../count.hpp"
#include "../perft.hpp"
#include "line_reader.hpp"

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules::detail {

inline constexpr std::uint64_t work_format_version = 1;
inline constexpr std::string_view unit_word = "perft-unit";
inline constexpr std::string_view result_word = "perft-result";

// What ties a result to its unit.
struct UnitName {
  std::uint64_t job = 0;
  std::uint64_t number = 0;  // From 1.
  std::uint64_t checksum = 0;
};

struct WorkUnit {
  UnitName name;
  std::uint64_t units = 0;
  PerftCount multiplicity;
  int depth = 0;
  Position position;
};

struct WorkResult {
  UnitName unit;
  PerftCount nodes;
};

// 64-bit FNV-1a of the words, joined by single spaces.
constexpr std::uint64_t checksum_of(std::string_view text) noexcept {
  std::uint64_t hash = fnv_start;
  bool after_blank = false;
  for (const char letter : without_outer_blanks(text)) {
    const bool blank = is_blank(letter);
    if (!blank || !after_blank) hash = fnv_with(hash, blank ? ' ' : letter);
    after_blank = blank;
  }
  return hash;
}

inline constexpr std::string_view hex_digits = "0123456789abcdef";

constexpr FixedString<16> checksum_text(std::uint64_t checksum) noexcept {
  FixedString<16> text;
  for (unsigned place = 16; place-- > 0;) {
    TextBuilder(text) << hex_digits[static_cast<std::size_t>((checksum >> (4 * place)) % 16)];
  }
  return text;
}

// Only what checksum_text() writes.
inline std::optional<std::uint64_t> parse_checksum(std::string_view text) noexcept {
  const std::optional<std::uint64_t> checksum = parse_number<std::uint64_t>(text, 16);
  return checksum && checksum_text(*checksum) == text ? checksum : std::nullopt;
}

// The start of a line of either kind. Its fields are added, and then its checksum.
class WorkLine {
 public:
  WorkLine(std::string_view kind, std::uint64_t job, std::uint64_t number) noexcept {
    TextBuilder(text_) << kind;
    *this << work_format_version << checksum_text(job) << number;
  }

  WorkLine& operator<<(std::string_view field) noexcept {
    TextBuilder(text_) << ' ' << field;
    return *this;
  }

  WorkLine& operator<<(std::uint64_t field) noexcept {
    (TextBuilder(text_) << ' ').number(field);
    return *this;
  }

  template <class Traits>
  void write_with_checksum(std::basic_ostream<char, Traits>& out) {
    *this << checksum_text(checksum_of(text_));
    TextBuilder(text_) << '\n';
    out.write(text_.c_str(), static_cast<std::ptrdiff_t>(text_.size()));
  }

 private:
  FixedString<320> text_;
};

template <class Traits>
void write_unit(std::basic_ostream<char, Traits>& out, const WorkUnit& unit) {
  WorkLine line(unit_word, unit.name.job, unit.name.number);
  line << unit.units << unit.multiplicity.to_string() << static_cast<std::uint64_t>(unit.depth)
       << to_fen(unit.position);
  line.write_with_checksum(out);
}

template <class Traits>
void write_result(std::basic_ostream<char, Traits>& out, const WorkResult& result) {
  WorkLine line(result_word, result.unit.job, result.unit.number);
  line << checksum_text(result.unit.checksum) << result.nodes.to_string();
  line.write_with_checksum(out);
}

template <class Traits>
Result<void> finish_writing(std::basic_ostream<char, Traits>& out) {
  if (out.flush()) return {};
  return Refusal(ErrorCode::write_failed, {"The output could not be written."});
}

inline Refusal line_refusal(ErrorCode cause, const PerftLineReader& lines,
                            std::string_view fault) noexcept {
  return Refusal(cause, {"Line ", lines.number(), " ", fault});
}

// A line whose kind, version and checksum are right.
struct VerifiedLine {
  UnitName name;
  std::string_view fields;  // Between the number and the checksum.
};

inline Result<VerifiedLine> verify_line(const PerftLineReader& lines,
                                        std::string_view kind) noexcept {
  constexpr ErrorCode invalid = ErrorCode::invalid_work_line;
  std::string_view rest = lines.text();
  const std::string_view word = take_first_word(rest);
  if (lines.too_long() || !(word == kind || (rest.empty() && kind.starts_with(word)))) {
    return line_refusal(invalid, lines, "is not a ")
        .say({kind, " line: it starts with ", Quoted{lines.text()}, "."});
  }
  const auto version = parse_at_most(take_first_word(rest), UINT64_MAX);
  if (version > work_format_version) {
    return line_refusal(ErrorCode::newer_work_format, lines, "has format version ")
        .say({*version, "; this release reads up to ", work_format_version, "."});
  }

  std::size_t length = rest.size();
  while (length > 0 && !is_blank(rest[length - 1])) --length;
  const std::string_view last = rest.substr(length);
  const auto checksum = parse_checksum(last);
  rest.remove_suffix(last.size());
  const auto job = parse_checksum(take_first_word(rest));
  const auto number = parse_at_most(take_first_word(rest), UINT64_MAX);
  if (version != work_format_version || !job || !number ||
      checksum != checksum_of(lines.text().substr(0, lines.text().size() - last.size()))) {
    return line_refusal(invalid, lines, "is cut off or damaged.");
  }
  return VerifiedLine{{*job, *number, *checksum}, rest};
}

inline Result<WorkUnit> parse_unit(const PerftLineReader& lines) noexcept {
  Result<VerifiedLine> line = verify_line(lines, unit_word);
  if (!line) return line.error();
  const auto units = parse_at_most(take_first_word(line->fields), UINT64_MAX);
  const auto multiplicity = parse_count(take_first_word(line->fields));
  const auto depth = parse_at_most(take_first_word(line->fields), max_perft_depth);
  if (!units || !multiplicity || !depth || line->name.number < 1 || line->name.number > *units) {
    return line_refusal(ErrorCode::invalid_work_line, lines, "has a number that is out of range.");
  }
  const Result<Position> position = parse_fen(line->fields);
  if (!position) {
    return line_refusal(ErrorCode::invalid_work_line, lines, "has a bad FEN. ")
        .say({position.error().message_view()});
  }
  return WorkUnit{line->name, *units, *multiplicity, static_cast<int>(*depth), *position};
}

inline Result<WorkResult> parse_result(const PerftLineReader& lines) noexcept {
  Result<VerifiedLine> line = verify_line(lines, result_word);
  if (!line) return line.error();
  const auto unit_checksum = parse_checksum(take_first_word(line->fields));
  const auto nodes = parse_count(without_outer_blanks(line->fields));
  if (!unit_checksum || !nodes) {
    return line_refusal(ErrorCode::invalid_work_line, lines, "lacks a unit's seal or its count.");
  }
  return WorkResult{{line->name.job, line->name.number, *unit_checksum}, *nodes};
}

}  // namespace chessrules::detail
