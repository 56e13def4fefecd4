#pragma once

// Reads PGN on several threads by speculative parsing.
//
// Where a game starts depends on all the text before it, so no cut of a file is safe. Each thread
// therefore starts at an arbitrary byte, passes over what looks like a first game, and reads those
// that start in its block. The calling thread follows the true chain of games. Once that comes to
// an offset at which a thread began a game, the thread's games from there on are the true ones,
// since a reader carries nothing from one game to the next but its numbering. Until then, the
// calling thread reads the games itself.

#include "../../../threads/work_ring.hpp"
#include "../game_reader.hpp"
#include "batches.hpp"
#include "game_report.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace chessrules::detail::pgn {

// Gathers what only the calling thread can number.
struct ProblemList {
  PgnGameReport* report;

  void begin_game(std::uint64_t /*number*/, std::uint64_t /*line*/) const noexcept {}

  void warning(const PgnProblem& problem) const { report->warnings.push_back(problem); }

  void error(const PgnProblem& problem) const noexcept { report->error = problem; }
};

// From the numbers of a thread, which count from its block, to those of the file.
struct Renumbering {
  PgnGameLocation guessed;  // Of one game...
  PgnGameLocation known;    // ...and of the same.

  void apply(std::uint64_t& number, std::uint64_t& line, std::uint64_t& column) const noexcept {
    if (line == guessed.line) column += known.column - guessed.column;
    line += known.line - guessed.line;
    number += known.number - guessed.number;
  }

  void apply(PgnGameLocation& place) const noexcept {
    apply(place.number, place.line, place.column);
  }

  void apply(PgnGameReport& report) const noexcept {
    apply(report.location);
    for (PgnProblem& problem : report.warnings) apply(problem.game, problem.line, problem.column);
    if (report.error) apply(report.error->game, report.error->line, report.error->column);
  }
};

struct BlockSizes {
  std::size_t bytes;
  std::size_t overlap;     // How far past its block a thread can read, to finish a game.
  std::size_t per_thread;  // In memory at once.
};

// `job(reader, problems)` reads one game, and gives an optional value. `take(value, report)` gives
// a Flow. `Reader` is a GameReader, and `Skipper` a visitor of it that skips every game.
template <class Reader, class Skipper, class Job, class Take>
class SpeculativeReading {
 public:
  SpeculativeReading(std::istream& stream, std::size_t threads, BlockSizes sizes, const Job& job,
                     Take& take, const PgnOptions& options)
      : stream_(stream),
        threads_(threads),
        blocks_at_once_(sizes.per_thread * threads),
        batches_(stream, sizes.bytes, sizes.overlap),
        job_(job),
        take_(take),
        options_(options) {}

  PgnFileReport run() {
    if (threads_ == 1) {
      reader_.emplace(TextInput(stream_), options_);
    } else {
      read_blocks();
    }
    while (!over_) read_one_game();
    return file_;
  }

 private:
  using Value = typename std::invoke_result_t<const Job&, Reader&, ProblemList&>::value_type;
  using State = ByteSource::State;

  struct Entry {
    Value value;
    PgnGameReport report;
  };

  struct Block {
    Batch* batch = nullptr;
    std::vector<Entry> games;
    PgnGameLocation next;  // Of the game after the last of those.
    bool is_utf8 = true;
  };

  // Only this thread touches the stream, which may be tied to another, as std::cin is to std::cout.
  void read_blocks() {
    Batch* coming = batches_.at(0);
    if (coming == nullptr) return;
    const auto work = [this](Block& block) { speculate(block); };
    WorkRing<Block, decltype(work)> ring(blocks_at_once_, threads_, work);
    for (std::uint64_t loaded = 0; !over_;) {
      while (!ring.full() && (coming = batches_.at(loaded)) != nullptr) {
        ++coming->users;
        loaded = coming->end();
        ring.spare().batch = coming;
        ring.push();
      }
      if (ring.empty()) return;
      hand_over(ring.pop());
    }
  }

  void speculate(Block& block) const noexcept {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
      read_block(block);
    } catch (...) {  // NOLINT(bugprone-empty-catch)
      // If the game is a true one, the calling thread will meet the exception itself.
    }
#else
    read_block(block);
#endif
  }

  [[nodiscard]] TextInput input_of(const Batch& batch) const {
    const std::string_view all(batch.bytes.data(), batch.bytes.size());
    std::size_t start = 0;
    // Half of a character would not be UTF-8.
    for (int skipped = 0; skipped < 3 && batch.offset > 0; ++skipped) {
      if (start < all.size() && !starts_character(all[start])) ++start;
    }
    const State last_state = batch.state == State::ended ? State::ended : State::failed;
    return {ByteSource(all.substr(start), last_state), batch.offset + start, {}};
  }

  void read_block(Block& block) const {
    PgnOptions options = options_;
    options.keep_text = options.keep_text || options.rejects != nullptr;
    options.rejects = nullptr;
    Reader reader(input_of(*block.batch), options);
    Skipper skipper;
    if (!reader.read_game(skipper, skipper)) return;
    constexpr std::size_t most_games =
        2048;  // Tiny ones would take far more memory than their text.
    while (reader.next_location().offset < block.batch->end() && block.games.size() < most_games) {
      std::optional<Entry> entry = entry_from(reader);
      // The reader may have wanted to look further than it could.
      if (!entry || reader.input().failed()) return;
      block.games.push_back(std::move(*entry));
      block.next = reader.next_location();
      block.is_utf8 = reader.input().is_utf8();
    }
  }

  std::optional<Entry> entry_from(Reader& reader) const {
    PgnGameReport report;
    ProblemList problems{&report};
    auto value = job_(reader, problems);
    if (!value) return std::nullopt;
    report.location = reader.last_location();
    report.text = reader.last_text();
    return Entry{std::move(*value), std::move(report)};
  }

  void hand_over(Block& block) {
    auto game = block.games.begin();
    while (!over_ && next_.offset < block.batch->end()) {
      while (game != block.games.end() && game->report.location.offset < next_.offset) ++game;
      const bool found = game != block.games.end() && game->report.location.offset == next_.offset;
      if (found && batches_.keeps(next_.offset)) {
        hand_over(block, std::exchange(game, block.games.end()));
      } else {
        read_one_game();
      }
    }
    block.games.clear();
    --block.batch->users;
    batches_.drop_before(next_.offset);
  }

  void hand_over(Block& block, typename std::vector<Entry>::iterator game) {
    const Renumbering renumbering{game->report.location, next_};
    reader_.reset();
    for (; game != block.games.end() && !over_; ++game) {
      PgnGameReport& report = game->report;
      renumbering.apply(report);
      if (options_.rejects != nullptr && report.error) {
        options_.rejects->write(report.text.data(),
                                static_cast<std::streamsize>(report.text.size()));
      }
      if (!options_.keep_text) report.text.clear();
      give(*game);
    }
    renumbering.apply(next_ = block.next);
    file_.is_utf8 = file_.is_utf8 && block.is_utf8;
  }

  void read_one_game() {
    if (!reader_) {
      read_offset_ = next_.offset;
      reader_.emplace(
          TextInput(ByteSource(this, read_batches), next_.offset, {next_.line, next_.column}),
          options_);
      reader_->number_next_game(next_.number);
    }
    std::optional<Entry> entry = entry_from(*reader_);
    file_.is_utf8 = file_.is_utf8 && reader_->input().is_utf8();
    next_ = reader_->next_location();
    over_ = !entry;
    if (entry) give(*entry);
  }

  void give(Entry& entry) {
    ++file_.games;
    over_ = take_(entry.value, entry.report) == Flow::stop;
  }

  // The source of `reader_`.
  static std::size_t read_batches(void* erased, char* out, std::size_t room, State& state) {
    constexpr std::size_t most = 4096;  // It usually has only a game to read.
    auto& self = *static_cast<SpeculativeReading*>(erased);
    self.batches_.drop_before(self.reader_->input().byte_offset());
    const Batch* const batch = self.batches_.at(self.read_offset_);
    if (batch == nullptr) {
      state = self.batches_.state();
      return 0;
    }
    const auto start = static_cast<std::size_t>(self.read_offset_ - batch->offset);
    const std::size_t size = (std::min)({room, most, batch->own_size - start});
    std::copy_n(batch->bytes.data() + start, size, out);
    self.read_offset_ += size;
    return size;
  }

  std::istream& stream_;
  std::size_t threads_;
  std::size_t blocks_at_once_;
  Batches batches_;
  const Job& job_;
  Take& take_;
  const PgnOptions& options_;

  // Only the calling thread uses the rest.
  std::optional<Reader> reader_;  // While it reads the games itself.
  std::uint64_t read_offset_ = 0;
  PgnGameLocation next_;  // Of the next true game.
  PgnFileReport file_;
  bool over_ = false;
};

}  // namespace chessrules::detail::pgn
