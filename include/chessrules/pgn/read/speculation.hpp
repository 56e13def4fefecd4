#pragma once

// Reads PGN on several threads by speculative parsing.
//
// Where a game starts depends on all the text before it, so no cut of a file is safe. Each thread
// therefore starts at an arbitrary byte, passes over what looks like a first game, and reads those
// that start in its block. The calling thread follows the true chain of games. Once that comes to
// an offset at which a thread began a game, the thread's games from there on are the true ones,
// since a reader carries nothing from one game to the next but its numbering. Until then, the
// calling thread reads the games itself.

#include "../../core/thread_group.hpp"
#include "batches.hpp"
#include "game_reader.hpp"
#include "game_report.hpp"

#include <algorithm>
#include <atomic>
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
  std::size_t per_thread;  // In a batch.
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
        block_bytes_(sizes.bytes),
        batches_(stream, sizes.bytes * sizes.per_thread * threads, sizes.bytes / 2),
        job_(job),
        take_(take),
        options_(options),
        decoder_(options.encoding) {}

  PgnFileReport run() {
    if (threads_ == 1) {
      reader_.emplace(TextInput(stream_, options_.encoding), options_);
    } else {
      read_rounds();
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
    std::vector<Entry> games;
    PgnGameLocation next;  // Of the game after the last of those.
    std::optional<ChessFileEncoding> guess;
  };

  struct Round {
    Batch* batch = nullptr;
    std::vector<Block> blocks;
  };

  // While the other threads read one batch, this one hands over the games of the one before, loads
  // the one after, and then helps them.
  void read_rounds() {
    Round done;
    Round current = round_at(0, {});
    if (current.batch == nullptr) return;
    decoder_.detect_encoding({current.batch->bytes.data(), current.batch->bytes.size()});
    while (!over_ && (current.batch != nullptr || done.batch != nullptr)) {
      Round coming;
      {
        std::atomic<std::size_t> next{0};
        auto help = [&]() noexcept {
          for (std::size_t at = next++; at < current.blocks.size(); at = next++)
            speculate(current, at);
        };
        // Should the system refuse a thread, the others do its share.
        ThreadGroup helpers(threads_);
        const std::size_t wanted = (std::min)(threads_ - 1, current.blocks.size());
        for (std::size_t started = 0; started < wanted && helpers.start(help);) ++started;
        hand_over(done);
        if (current.batch != nullptr && !over_)
          coming = round_at(current.batch->end(), std::move(done.blocks));
        if (!over_) help();
      }
      done = std::exchange(current, std::move(coming));
    }
  }

  // `blocks` hold no games, and are taken for their memory.
  Round round_at(std::uint64_t offset, std::vector<Block> blocks) {
    Batch* const batch = batches_.at(offset);
    if (batch == nullptr) return {};
    ++batch->users;
    blocks.resize((batch->own_size + block_bytes_ - 1) / block_bytes_);
    return {batch, std::move(blocks)};
  }

  [[nodiscard]] std::uint64_t end_of_block(const Round& round, std::size_t at) const noexcept {
    return (std::min)(round.batch->end(), round.batch->offset + ((at + 1) * block_bytes_));
  }

  void speculate(Round& round, std::size_t at) const noexcept {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
      read_block(round, at);
    } catch (...) {  // NOLINT(bugprone-empty-catch)
      // If the game is a true one, the calling thread will meet the exception itself.
    }
#else
    read_block(round, at);
#endif
  }

  [[nodiscard]] TextInput input_of_block(const Batch& batch, std::size_t at) const {
    constexpr std::size_t most_blocks_ahead = 8;
    const std::string_view all(batch.bytes.data(), batch.bytes.size());
    std::size_t start = at * block_bytes_;
    // Half of a character would pass for Windows-1252.
    for (int skipped = 0; skipped < 3 && decoder_.unit_size() == 1; ++skipped) {
      if (start < all.size() && !starts_character(all[start])) ++start;
    }
    const std::string_view bytes = all.substr(start, most_blocks_ahead * block_bytes_);
    const bool ends_input = batch.state == State::ended && start + bytes.size() == all.size();
    return {ByteSource(bytes, ends_input ? State::ended : State::failed),
            decoder_,
            batch.offset + start,
            {}};
  }

  void read_block(Round& round, std::size_t at) const {
    PgnOptions options = options_;
    options.keep_text = options.keep_text || options.rejects != nullptr;
    options.rejects = nullptr;
    Reader reader(input_of_block(*round.batch, at), options);
    Skipper skipper;
    if (!reader.read_game(skipper, skipper)) return;
    Block& block = round.blocks[at];
    while (reader.next_location().offset < end_of_block(round, at)) {
      std::optional<Entry> entry = entry_from(reader);
      // The reader may have wanted to look further than it could.
      if (!entry || reader.input().failed()) return;
      block.games.push_back(std::move(*entry));
      block.next = reader.next_location();
      block.guess = reader.input().guessed_encoding();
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

  void hand_over(Round& round) {
    for (std::size_t at = 0; at < round.blocks.size(); ++at) {
      Block& block = round.blocks[at];
      for (auto game = block.games.begin(); !over_ && next_.offset < end_of_block(round, at);) {
        while (game != block.games.end() && game->report.location.offset < next_.offset) ++game;
        const bool found =
            game != block.games.end() && game->report.location.offset == next_.offset;
        if (found && batches_.keeps(next_.offset)) {
          hand_over(block, std::exchange(game, block.games.end()));
        } else {
          read_one_game();
        }
      }
      block.games.clear();
    }
    if (round.batch != nullptr) --round.batch->users;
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
    if (block.guess) file_.guessed_encoding = block.guess;
  }

  void read_one_game() {
    if (!reader_) {
      read_offset_ = next_.offset;
      reader_.emplace(TextInput(ByteSource(this, read_batches), decoder_, next_.offset,
                                {next_.line, next_.column}),
                      options_);
      reader_->number_next_game(next_.number);
    }
    std::optional<Entry> entry = entry_from(*reader_);
    if (const auto guess = reader_->input().guessed_encoding()) file_.guessed_encoding = guess;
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
    self.batches_.drop_before(self.reader_->input().first_byte_in_memory());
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
  std::size_t block_bytes_;
  Batches batches_;
  const Job& job_;
  Take& take_;
  const PgnOptions& options_;
  TextDecoder decoder_;

  // Only the calling thread uses the rest.
  std::optional<Reader> reader_;  // While it reads the games itself.
  std::uint64_t read_offset_ = 0;
  PgnGameLocation next_;  // Of the next true game.
  PgnFileReport file_;
  bool over_ = false;
};

}  // namespace chessrules::detail::pgn
