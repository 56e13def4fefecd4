// Gives every reader 100 MB of nonsense in 256 MB of memory, and fails unless each refuses it. Then
// it shows how each reader's time grows with sound input. Times are printed, and never judged.

#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>
#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <chessrules/pgn.hpp>
#include <chessrules/variants.hpp>
#include <cstdio>
#include <ctime>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

#include "../support/random.hpp"
#include "fuzz.hpp"

using namespace chessrules;
using namespace fuzz;

namespace {

// A reader takes the whole text, and gives the first thing that it refused.
using Verdict = std::optional<Error>;
using Reader = Verdict (*)(std::string_view);

template <class T>
Verdict verdict_on(const Result<T>& result) {
  return result ? Verdict() : result.error();
}

class Stream : private Trickle, public std::istream {
 public:
  explicit Stream(std::string_view text) : Trickle(text, 8192), std::istream(this) {}
};

Verdict fen(std::string_view text) { return verdict_on(parse_fen(text, {Strictness::repair})); }

Verdict uci(std::string_view text) { return verdict_on(parse_uci(Position(), text)); }

Verdict san(std::string_view text) { return verdict_on(parse_san(Position(), text)); }

Verdict epd_line(std::string_view text) { return verdict_on(parse_epd(text)); }

Verdict packed(std::string_view text) {
  Verdict first;
  for (PackedPosition bytes{}; text.size() >= bytes.size(); text.remove_prefix(bytes.size())) {
    std::copy_n(text.begin(), bytes.size(), bytes.begin());
    const Result<Position> position = unpack(bytes);
    if (position) return std::nullopt;
    if (!first) first = position.error();
  }
  return first;
}

Verdict epd_file(std::string_view text) {
  Stream stream(text);
  Verdict first;
  for (EpdReader reader(stream); const auto record = reader.read_record();) {
    if (!first) first = verdict_on(*record);
  }
  return first;
}

template <class AnyReader>
Verdict games(std::string_view text) {
  Stream stream(text);
  Verdict first;
  for (AnyReader reader(stream); const auto game = reader.read_game();) {
    if (!first && game->error) first = game->error->cause;
  }
  return first;
}

constexpr Reader pgn = games<PgnReader>;
constexpr Reader variant_pgn = games<VariantPgnReader>;

Verdict variant_fen(std::string_view text) {
  return verdict_on(parse_fen(ChessVariant::crazyhouse, text, {Strictness::repair}));
}

Verdict drop(std::string_view text) {
  return verdict_on(parse_san(VariantPosition(ChessVariant::crazyhouse), text));
}

Verdict pgn_visit(std::string_view text) {
  struct Listener : PgnVisitor {
    Verdict first;

    void error(const PgnProblem& problem) override { first = first.value_or(problem.cause); }
  } listener;

  for (PgnReader reader(text); reader.read_game(listener);) {
  }
  return listener.first;
}

Verdict suite(std::string_view text) {
  Stream stream(text);
  Verdict first;
  const auto keep_first = [&](const PerftSuiteFault& fault) {
    first = first.value_or(fault.error);
  };
  const Verdict whole = verdict_on(run_perft_suite(stream, {.on_fault = keep_first}));
  return whole ? whole : first;
}

Verdict worker(std::string_view text) {
  Stream stream(text);
  std::ostringstream results;
  return verdict_on(run_perft_work(stream, results));
}

Verdict job(std::string_view text) {
  Stream stream(text);
  return verdict_on(PerftMerger::from_work(stream));
}

Verdict results(std::string_view text) {
  std::stringstream work;
  accepted(split_perft(Position(), 1, work, {.plies = 0}), "a perft is split");
  PerftMerger merger = accepted(PerftMerger::from_work(work), "its units are a job");
  Stream stream(text);
  const Verdict added = verdict_on(merger.add(stream));
  return added ? added : verdict_on(merger.total());
}

double seconds_since(std::clock_t start) {
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

std::string repeated(std::string_view start, std::string_view unit, std::size_t bytes) {
  std::string text(start);
  text.reserve(start.size() + bytes + unit.size());
  while (text.size() < start.size() + bytes) text += unit;
  return text;
}

void flood(const char* kind, std::string_view start, std::string_view unit) {
  constexpr std::pair<const char*, Reader> readers[] = {
      {"FEN", fen},           {"UCI", uci},
      {"SAN", san},           {"packed", packed},
      {"EPD line", epd_line}, {"EPD file", epd_file},
      {"PGN", pgn},           {"suite", suite},
      {"worker", worker},     {"job", job},
      {"results", results},   {"variant FEN", variant_fen},
      {"variant SAN", drop},  {"variant PGN", variant_pgn}};
  const std::string text = repeated(start, unit, 100'000'000);
  for (const auto& [reader_name, read] : readers) {
    const std::clock_t began = std::clock();
    const Verdict refusal = read(text);
    require(refusal.has_value(), "a flood is refused", std::string(kind) + ", " + reader_name);
    check_message(*refusal);
    std::printf("%-13s %-11s %5.2f s  %s\n", kind, reader_name, seconds_since(began),
                refusal->message().c_str());
  }
}

void flood_all() {
  support::Random random(1);
  std::string noise;
  while (noise.size() < 1'000'000) noise += static_cast<char>(random.below(256));
  flood("one token", "", std::string(1000, 'a'));
  flood("brackets", "", std::string(1000, '['));
  flood("parentheses", "1. e4 ", std::string(1000, '('));
  flood("open comment", "1. e4 {", repeated("", "and so on ", 1000) + '\n');
  flood("open quote", "k7/8/8/8/8/8/8/K7 w - - id \"", std::string(1000, 'a'));
  flood("drops", "[Variant \"Crazyhouse\"] 1. ", repeated("", "N@f3 ", 1000));
  flood("zero bytes", "", std::string(1000, '\0'));
  flood("random bytes", "", noise);
}

double seconds_to_read(Reader read, std::string_view text) {
  read(text);  // The first round also pays for fresh memory.
  const std::clock_t began = std::clock();
  int rounds = 0;
  for (; seconds_since(began) < 0.02; ++rounds) {
    if (const Verdict refusal = read(text)) require(false, "it is sound", refusal->message_view());
  }
  return seconds_since(began) / rounds;
}

void compare(const char* kind, Reader read, std::string_view little, std::string_view much) {
  const double ratio = seconds_to_read(read, much) / seconds_to_read(read, little);
  std::printf("%-28s %5.1f times the bytes take %5.1f times as long\n", kind,
              static_cast<double>(much.size()) / static_cast<double>(little.size()), ratio);
}

// `count` units, and a tenth as many. A `@` in the unit stands for its number.
void grow(const char* kind, Reader read, std::string_view start, std::string_view unit,
          std::size_t count, std::string_view end = "") {
  const auto text_of = [&](std::size_t units) {
    std::string text(start);
    for (std::size_t number = 0; number < units; ++number) {
      std::string piece(unit);
      if (const std::size_t mark = piece.find('@'); mark != std::string::npos) {
        piece.replace(mark, 1, std::to_string(count + number));
      }
      text += piece;
    }
    return text.append(end);
  };
  compare(kind, read, text_of(count / 10), text_of(count));
}

std::string units_after(int plies) {
  std::ostringstream work;
  accepted(split_perft(Position(), plies, work, {.plies = plies}), "a perft is split");
  return work.str();
}

void grow_all() {
#ifdef __GLIBC__
  // Otherwise only the larger input's memory goes back to the system, to be paid for in each round.
  mallopt(M_TRIM_THRESHOLD, 100 << 20);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
  const std::string kings = "k7/8/8/8/8/8/8/K7 w - - ";
  grow("FEN, spaces", fen, kings, " ", 990);
  grow("EPD, operations", epd_line, kings, "op@ 1;", 250);
  grow("EPD, operands", epd_line, kings + "op", " 1", 30'000);
  grow("EPD, strings", epd_line, kings + "id", " \"a\"", 15'000);
  grow("EPD, moves", epd_line, kings + "pv \"", "Ka2,Ka7,Ka1,Ka8,", 4000, "\"");
  grow("EPD, lines", epd_file, "", kings + "bm Ka2;\n", 20'000);
  grow("PGN, games", pgn, "", "[Event \"@\"] 1. e4 e5 * ", 20'000);
  grow("PGN, moves", pgn, "", "Nf3 Nf6 Ng1 Ng8 ", 50'000, "*");
  grow("PGN, moves, with no record", pgn_visit, "", "Nf3 Nf6 Ng1 Ng8 ", 50'000, "*");
  grow("PGN, games of a variant", variant_pgn, "", "[Variant \"Atomic\"] 1. e4 d5 2. exd5 * ",
       20'000);
  grow("PGN, moves of a variant", variant_pgn, "[Variant \"Crazyhouse\"] ", "Nf3 Nf6 Ng1 Ng8 ",
       50'000, "*");
  grow("PGN, one tag repeated", pgn, "", "[Tag \"@\"]\n", 1000, "*");
  grow("PGN, tags", pgn, "", "[Tag@ \"a\"]\n", 1000, "*");
  grow("PGN, one tag", pgn, "[Tag \"", "a\\\"", 300'000, "\"] e4 *");
  grow("PGN, one comment", pgn, "e4 {", "a\n", 500'000, "} *");
  grow("PGN, comments", pgn, "e4 ", "{a}", 200'000, "*");
  grow("PGN, unclosed comments", pgn, "", "[Event \"@\"]\n1. e4 {a\n", 10'000);
  grow("PGN, variations", pgn, "e4 ", "(d4)", 100'000, "*");
  const auto nested = [](std::size_t depth) {
    return repeated("e4", "(e4", 3 * depth) + std::string(depth, ')') + '*';
  };
  compare("PGN, nesting", pgn, nested(100), nested(1000));
  grow("suite, counts", suite, kings, ";D1 3", 800);
  grow("suite, lines", suite, "", kings + ";D1 3\n", 20'000);
  compare("worker, units", worker, units_after(3), units_after(4));
  compare("job, units", job, units_after(3), units_after(4));
}

}  // namespace

int main() {
  constexpr rlimit cap{256 << 20, 256 << 20};
  require(setrlimit(RLIMIT_AS, &cap) == 0, "memory can be capped");
  flood_all();
  grow_all();
}
