/// @file
/// Summing the results of a split perft.
#pragma once

#include "../count.hpp"
#include "work_format.hpp"

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <utility>
#include <vector>

namespace chessrules {

/// Sums the results of run_perft_work(), and gives a total only if each unit of the job has exactly
/// one. It takes about 32 bytes a unit. It finds accidents, not lies: anyone can write the checksum
/// of a wrong count.
/// @snippet perft.cpp work
class PerftMerger {
 public:
  /// A merger for the job in `work`, any `std::istream` with all the lines of one split_perft(), in
  /// any order. Refused if a unit is unsound, missing, repeated or of another job.
  template <class Traits>
  [[nodiscard]] static Result<PerftMerger> from_work(std::basic_istream<char, Traits>& work) {
    detail::PerftLineReader lines(work);
    PerftMerger merger;
    if (const Result<void> read = merger.read_units(lines); !read) return read.error();
    return merger;
  }

  /// Takes in the lines of `results`, any `std::istream`. Refused, with none taken in, if one is
  /// cut off, damaged, repeated or of another job, or if the sum passes 128 bits.
  template <class Traits>
  Result<void> add(std::basic_istream<char, Traits>& results) {
    detail::PerftLineReader lines(results);
    std::vector<std::size_t> taken;
    PerftCount sum = sum_;
    const Result<void> read = read_results(lines, taken, sum);
    if (read) {
      sum_ = sum;
    } else {
      for (const std::size_t at : taken) units_[at].counted = false;
    }
    return read;
  }

  /// The count of the whole perft. Refused while a unit has no result.
  [[nodiscard]] Result<PerftCount> total() const noexcept {
    std::size_t missing = 0;
    std::size_t first = 0;
    for (std::size_t at = units_.size(); at-- > 0;) {
      if (units_[at].counted) continue;
      ++missing;
      first = at + 1;
    }
    if (missing == 0) return sum_;
    return detail::Refusal(ErrorCode::missing_work_line,
                           {"Results are missing for ", missing, " of the ", units_.size(),
                            " units; the first is unit ", first, "."});
  }

 private:
  struct Unit {
    PerftCount multiplicity;
    std::uint64_t checksum = 0;
    bool counted = false;
  };

  PerftMerger() = default;

  Result<void> read_units(detail::PerftLineReader& lines) {
    std::uint64_t promised = 0;
    std::vector<std::uint64_t> numbers;
    while (lines.next()) {
      const Result<detail::WorkUnit> unit = detail::parse_unit(lines);
      if (!unit) return unit.error();
      if (units_.empty()) {
        job_ = unit->name.job;
        promised = unit->units;
      } else if (unit->name.job != job_ || unit->units != promised) {
        return detail::line_refusal(ErrorCode::foreign_work_line, lines,
                                    "belongs to another job than the first line.");
      }
      units_.push_back({unit->multiplicity, unit->name.checksum});
      numbers.push_back(unit->name.number);
    }
    if (const Result<void> whole = lines.finish(); !whole) return whole.error();
    if (units_.empty()) return detail::Refusal(ErrorCode::no_work, {"The work file has no unit."});
    if (units_.size() < promised) {
      return detail::Refusal(
          ErrorCode::missing_work_line,
          {"The work file has only ", units_.size(), " of its ", promised, " units."});
    }
    return put_in_order(numbers);
  }

  // Each exchange puts one unit in its place. No number is above the number of units.
  Result<void> put_in_order(std::vector<std::uint64_t>& numbers) noexcept {
    for (std::size_t at = 0; at < numbers.size(); ++at) {
      while (numbers[at] != at + 1) {
        const auto place = static_cast<std::size_t>(numbers[at] - 1);
        if (numbers[place] == numbers[at]) {
          return detail::Refusal(ErrorCode::repeated_work_line,
                                 {"The work file has unit ", numbers[at], " twice."});
        }
        std::swap(numbers[at], numbers[place]);
        std::swap(units_[at], units_[place]);
      }
    }
    return {};
  }

  Result<void> read_results(detail::PerftLineReader& lines, std::vector<std::size_t>& taken,
                            PerftCount& sum) {
    while (lines.next()) {
      const Result<detail::WorkResult> result = detail::parse_result(lines);
      if (!result) return result.error();
      const detail::UnitName& name = result->unit;
      const auto at = static_cast<std::size_t>(name.number - 1);
      if (name.job != job_ || name.number < 1 || name.number > units_.size() ||
          name.checksum != units_[at].checksum) {
        return detail::line_refusal(ErrorCode::foreign_work_line, lines,
                                    "is a result of another job.");
      }
      if (units_[at].counted) {
        return detail::line_refusal(ErrorCode::repeated_work_line, lines, "repeats the result of ")
            .say({"unit ", name.number, "."});
      }
      taken.push_back(at);
      units_[at].counted = true;
      if (!detail::add_product_to(sum, units_[at].multiplicity, result->nodes)) {
        return detail::count_overflow();
      }
    }
    return lines.finish();
  }

  std::uint64_t job_ = 0;
  std::vector<Unit> units_;  // By number.
  PerftCount sum_;
};

}  // namespace chessrules
