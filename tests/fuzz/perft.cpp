// The targets positions, work and suite.

#include <atomic>
#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <cstdio>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "../support/bridge.hpp"
#include "fuzz.hpp"

using namespace chessrules;
using namespace fuzz;

namespace {

int take_square(Input& in) { return static_cast<int>(in.byte() % 64); }

// One right on each side of the king at most, for the rooks whose files are in `files`.
void grant_rights(reference::Position& plain, reference::Side side, unsigned files) {
  const int king = reference::king_square(plain, side);
  const int rank = reference::home_rank(side);
  if (reference::rank_of(king) != rank) return;
  if (!plain.chess960) files &= reference::file_of(king) == 4 ? 0x81U : 0U;
  for (const int step : {-1, 1}) {
    for (int file = reference::file_of(king); reference::on_board(file, rank); file += step) {
      const int rook = reference::square_at(file, rank);
      if (((files >> file) & 1U) != 0 && plain.at(rook) == reference::piece_of(side, 'r')) {
        plain.grant_right(rook);
        break;
      }
    }
  }
}

// Puts a pawn that has just stepped two on `file`, unless a king is in its way.
void add_double_step(reference::Position& plain, int file) {
  const reference::Side stepper = reference::other(plain.turn);
  const int step = 8 * reference::forward(stepper);
  const int from = reference::square_at(file, reference::home_rank(stepper)) + step;
  for (const int square : {from, from + step, from + (2 * step)}) {
    if (reference::type_of(plain.at(square)) == 'k') return;
  }
  plain.put(from, reference::vacant);
  plain.put(from + step, reference::vacant);
  plain.put(from + (2 * step), reference::piece_of(stepper, 'p'));
  plain.skipped = from + step;
}

// Flags, the two kings, each side's castling files and the file of a double step; then a piece and
// a square for each pair of bytes. What would not be playable is left out.
std::optional<reference::Position> take_position(Input& in) {
  reference::Position plain;
  const unsigned flags = in.byte();
  plain.turn = (flags & 1U) != 0 ? reference::Side::black : reference::Side::white;
  plain.chess960 = (flags & 2U) != 0;
  const int white_king = take_square(in);
  const int black_king = take_square(in);
  plain.put(white_king, 'K');
  plain.put(black_king, 'k');
  if (white_king == black_king || reference::in_check(plain, plain.turn)) return std::nullopt;
  const unsigned white_files = in.byte();
  const unsigned black_files = in.byte();
  const int double_step_file = take_square(in) % 8;
  while (!in.done()) {
    const char piece = "PNBRQpnbrq"[in.byte() % 10];
    const int square = take_square(in);
    const bool stranded = reference::type_of(piece) == 'p' && reference::rank_of(square) % 7 == 0;
    if (plain.at(square) == reference::vacant && !stranded) plain.put(square, piece);
  }
  if ((flags & 4U) != 0) add_double_step(plain, double_step_file);

  const reference::Side waiting = reference::other(plain.turn);
  while (reference::in_check(plain, waiting)) {
    const int king = reference::king_square(plain, waiting);
    plain.put(reference::attackers(plain, king, plain.turn).front(), reference::vacant);
  }
  grant_rights(plain, reference::Side::white, white_files);
  grant_rights(plain, reference::Side::black, black_files);
  return plain;
}

std::uint64_t walk(const Position& position, int depth) {
  if (depth == 1) return static_cast<std::uint64_t>(position.count_legal_moves());
  std::uint64_t leaves = 0;
  for (const Move move : position.legal_moves()) leaves += walk(position.after(move), depth - 1);
  return leaves;
}

void check_moves(const Position& position, const reference::Position& plain, std::string_view fen) {
  std::vector<reference::Move> unlisted = reference::legal_moves(plain);
  for (const Move move : position.legal_moves()) {
    const reference::Move twin = support::to_reference(position, move);
    require(std::erase(unlisted, twin) == 1 && position.is_legal(move), "moves are legal", fen);
    const reference::Position expected = reference::after(plain, twin);
    Position played = position;
    const Undo token = played.play(move);
    require(played.to_setup() == support::to_setup(expected), "a move is played right", fen);
    require(played.hash() == support::to_library(expected).hash(), "the hash keeps up", fen);
    require(position.gives_check(move) == reference::in_check(expected, expected.turn),
            "checks are foreseen", fen);
    played.undo(token);
    require(played == position && played.hash() == position.hash(), "a move is undone", fen);
  }
  require(unlisted.empty(), "every legal move is listed", fen);
}

void positions(Input in) {
  const std::optional<reference::Position> plain = take_position(in);
  if (!plain) return;
  const std::string fen = reference::to_fen(*plain);
  const Position position =
      accepted(Position::from_setup(support::to_setup(*plain)), "it is playable", fen);
  check_moves(position, *plain, fen);

  // One crowded position a ply deeper would take the time of a thousand others.
  constexpr std::uint64_t most_to_go_deeper = 3000;
  for (const int depth : {2, 3, 4}) {
    const std::uint64_t leaves = reference::perft(*plain, depth);
    require(walk(position, depth) == leaves, "the library counts as the plain generator", fen);
    for (const PerftKernel kernel :
         {PerftKernel::portable, PerftKernel::neon, PerftKernel::avx2, PerftKernel::avx512}) {
      if (!is_available(kernel)) continue;
      require(accepted(perft(position, depth, kernel), "a kernel runs") == leaves,
              "each kernel counts as the plain generator", fen);
    }
    if (leaves > most_to_go_deeper) break;
  }
}

std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words;
  std::istringstream stream{std::string(line)};
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

// As docs/perft.md defines it.
std::string checksum(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (Input in(text); !in.done();) hash = (hash ^ in.byte()) * 0x100000001b3;
  char digits[17];
  std::snprintf(digits, sizeof digits, "%016llx", static_cast<unsigned long long>(hash));
  return digits;
}

struct SealedFile {
  std::string text;
  std::vector<std::string> seals;
  bool quick_to_count = true;
};

// No fuzzer can guess a seal. So a last word `!` stands for the line's own, and `@` for that of the
// unit in the same place of `work`.
SealedFile sealed(Input in, const SealedFile& work) {
  constexpr std::size_t depth_field = 6;
  SealedFile file;
  while (!in.done()) {
    std::string line(in.until('\n'));
    if (std::vector<std::string> words = words_of(line); words.size() > 1 && words.back() == "!") {
      const std::size_t place = file.seals.size();
      words.pop_back();
      line.clear();
      for (const std::string& word : words) {
        line.append(line.empty() ? "" : " ")
            .append(word == "@" && place < work.seals.size() ? work.seals[place] : word);
      }
      file.seals.push_back(checksum(line));
      line.append(" ").append(file.seals.back());
      if (words.size() > depth_field &&
          (words[depth_field].size() > 1 || words[depth_field] > "2")) {
        file.quick_to_count = false;
      }
    }
    file.text.append(line).append("\n");
  }
  return file;
}

Result<void> add(PerftMerger& merger, const std::string& results) {
  std::istringstream stream(results);
  return merger.add(stream);
}

void check_split(const Position& position, int plies) {
  std::stringstream units;
  const std::uint64_t expected = reference::perft(support::to_reference(position), 2);
  if (!split_perft(position, 2, units, {.plies = plies})) {
    return require(expected == 0, "only an empty tree is not split");
  }
  std::istringstream share(units.str());
  std::ostringstream results;
  accepted(run_perft_work(share, results), "written units are counted");
  PerftMerger merger = accepted(PerftMerger::from_work(units), "written units are a job");
  accepted(add(merger, results.str()), "written results are read");
  require(accepted(merger.total(), "the job is whole") == expected, "the shares sum to the count");
}

// A work file, a form feed and a file of results; or else a FEN to split.
void work(Input in) {
  if (const Result<Position> root = parse_fen(in.rest())) {
    return check_split(*root, static_cast<int>(in.rest().size() % 3));
  }
  const SealedFile units = sealed(Input(in.until('\f')), {});
  std::istringstream share(units.text);
  std::ostringstream results;
  if (units.quick_to_count) {
    if (const Result<std::uint64_t> counted = run_perft_work(share, results); !counted) {
      check_message(counted.error());
      require(results.str().empty(), "a worker that refuses writes nothing");
    }
  }
  std::istringstream job(units.text);
  Result<PerftMerger> merger = PerftMerger::from_work(job);
  if (!merger) return check_message(merger.error());

  const std::string missing = merger->total().error().message();
  PerftMerger other = *merger;
  if (const Result<void> added = add(other, sealed(in, units).text); !added) {
    check_message(added.error());
    require(other.total().error().message() == missing, "refused results are not taken in");
  }
  if (!units.quick_to_count) return;
  if (const Result<void> added = add(*merger, results.str()); !added) {
    return require(added.error().code() == ErrorCode::count_overflow, "its results fit the job");
  }
  accepted(merger->total(), "a worker counts every unit");
  require(!add(*merger, results.str()), "no result is taken twice");
}

// Whether it is ASCII, and names no depth above 2.
bool is_shallow(std::string_view text) {
  for (Input in(text); !in.done();) {
    const unsigned letter = in.byte();
    if (letter == 0 || letter >= 0x80) return false;
    if (letter != 'D' && letter != 'd') continue;
    const std::string_view digits = in.rest().substr(0, in.rest().find_first_not_of("0123456789"));
    if (digits.size() > 1 || digits > "2") return false;
  }
  return true;
}

// A suite that might take long is read, and then cancelled.
void suite(Input in) {
  const std::atomic<bool> cancel = !is_shallow(in.rest());
  std::uint64_t faults = 0;
  PerftSuiteOptions options;
  options.counting.cancel = &cancel;
  options.on_fault = [&](const PerftSuiteFault& fault) {
    check_message(fault.error);
    ++faults;
  };
  Trickle trickle(in.rest(), 7);
  std::istream stream(&trickle);
  const Result<PerftSuiteReport> report = run_perft_suite(stream, options);
  if (!report) return check_message(report.error());
  require(report->failed + report->unreadable == faults, "each faulty line is reported once");
  require(report->passed + faults > 0 && report->counts >= report->passed + report->failed,
          "no suite passes unchecked");
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Target target = choose({{"positions", positions}, {"work", work}, {"suite", suite}});
  return run(target, data, size);
}
