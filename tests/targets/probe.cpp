// Uses every part of the library once, against published answers, with no test framework, so that
// it builds for any target. The answers depend on word size, byte order and the sign of char
// wherever the code wrongly does.

#include <chessrules/chessrules.hpp>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

#ifndef __EMSCRIPTEN__
#include <pthread.h>
#endif

using namespace chessrules;

namespace {

constexpr Position kiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"_fen;

static_assert(perft(Position{}, 3) == 8902);
static_assert(sizeof(Move) == 2);

bool every_kernel_counts_right() {
  const Position endgame = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"_fen;
  const Position chess960 = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9"_fen;
  bool right = perft(Position{}, 4) == 197'281;
  for (const PerftKernel kernel :
       {PerftKernel::avx512, PerftKernel::avx2, PerftKernel::neon, PerftKernel::portable}) {
    if (!is_available(kernel)) continue;
    right = right && *perft(kiwipete, 4, kernel) == 4'085'603 &&
            *perft(endgame, 6, kernel) == 11'030'083 && *perft(chess960, 4, kernel) == 326'672;
  }
  return right;
}

// Each side has one move, for as long as the walk goes on.
bool the_deepest_walks_end() {
  const Position shuffle = "2b5/kpPp4/1p1P4/1P6/6p1/4p1P1/4PpPK/5B2 w - -"_fen;
  const Position kings = "7k/8/8/8/8/8/8/K7 w - -"_fen;
  const Result<PerftReport> huge = run_perft(kings, max_perft_depth, {.table_megabytes = 32});
  return perft(shuffle, max_perft_depth) == 1 && !huge &&
         huge.error().code() == ErrorCode::count_overflow;
}

// musl gives a thread 128 KB of stack.
bool perft_runs_on_a_small_stack_and_on_threads() {
#ifdef __EMSCRIPTEN__
  return the_deepest_walks_end();
#else
  const auto enter = [](void* right) -> void* {
    *static_cast<bool*>(right) = the_deepest_walks_end() &&
                                 run_perft(kiwipete, 4, {.threads = 2}).value().nodes == 4'085'603;
    return nullptr;
  };
  bool right = false;
  pthread_attr_t attributes;
  pthread_t thread;
  return pthread_attr_init(&attributes) == 0 &&
         pthread_attr_setstacksize(&attributes, std::size_t{128} * 1024) == 0 &&
         pthread_create(&thread, &attributes, enter, &right) == 0 &&
         pthread_join(thread, nullptr) == 0 && right;
#endif
}

// So many units need a temporary file.
bool a_large_share_is_counted() {
  std::stringstream work;
  std::stringstream results;
  split_perft(Position{}, 5, work, {.plies = 4}).value();
  std::istringstream share(work.str());
  PerftMerger merger = PerftMerger::from_work(work).value();
  return run_perft_work(share, results) && merger.add(results) &&
         merger.total().value() == 4'865'609;
}

bool notation_round_trips() {
  bool right = kiwipete.legal_moves().size() == 48;
  for (const Move move : kiwipete.legal_moves()) {
    const Position next = kiwipete.after(move);
    right = right && parse_san(kiwipete, to_san(kiwipete, move)).value() == move &&
            parse_uci(kiwipete, to_uci(kiwipete, move)).value() == move &&
            parse_fen(to_fen(next)).value() == next && unpack(pack(next).value()).value() == next;
  }
  return right;
}

bool stored_formats_are_the_same_everywhere() {
  // By the layout of PackedPosition: the move number, then a word of occupied squares, low byte
  // first.
  const PackedPosition bytes = pack("4k3/8/8/8/8/8/8/K7 w - - 0 258"_fen).value();
  return bytes[6] == 2 && bytes[7] == 1 && bytes[8] == 0x01 && bytes[15] == 0x10 &&
         polyglot_key(Position{}) == 0x463b96181691fc9c;
}

bool a_game_is_refereed() {
  Game game;
  for (const char* move : {"f3", "e5", "g4"}) game.play(move).value();
  const Result<void> refused = game.play("Ke6");
  game.play("\xe2\x99\x9bh4").value();  // a figurine queen
  return !refused && refused.error().code() == ErrorCode::not_how_piece_moves &&
         game.outcome()->winner == Color::black;
}

bool mates_are_found_and_ruled_out() {
  const Position wall = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"_fen;
  return can_mate(wall, Color::white).answer == Answer::no &&
         can_mate(Position{}, Color::black).answer == Answer::yes;
}

bool moves_are_taken_back() {
  // Before the start position, a black knight came from one of four squares.
  const UnmoveList unmoves = legal_unmoves(Position{}, {.reachable_material = true});
  return unmoves.size() == 4 &&
         same_position(position_before(Position{}, unmoves[0]).after(unmoves[0].move), Position{});
}

bool games_are_found_and_ruled_out() {
  const ReachVerdict game = can_reach(kiwipete);
  Position position;
  for (const Move move : game.line) position.play(move);
  return same_position(position, kiwipete) &&
         can_reach("4k3/8/8/8/8/8/1P6/B3K3 w - - 0 1"_fen).answer == Answer::no;
}

bool pgn_is_read_and_written() {
  PgnReader reader(std::string_view("[White \"R\xe9ti\"]\r\n\r\n1. Nf3 {a note} (1. e4) d5 1-0"));
  const std::optional<PgnGame> game = reader.read_game();
  return game && !game->error && game->tag("White") == "R\xe9ti" &&
         to_pgn(*game).value().find("d5 1-0") != std::string::npos;
}

bool a_variant_is_counted() {
  const auto drops = parse_fen(ChessVariant::crazyhouse, "2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -");
  return drops && perft(*drops, 2) == 75'353;
}

bool diagrams_are_drawn() {
  return to_svg(kiwipete).starts_with("<svg") &&
         to_unicode(kiwipete).find("\xe2\x99\x94") != std::string::npos;
}

}  // namespace

int main() {
  int wrong = 0;
  const auto ask = [&wrong](const char* subject, bool right) {
    if (right) return;
    std::printf("Wrong: %s\n", subject);
    ++wrong;
  };
  ask("perft", every_kernel_counts_right());
  ask("deep perft", perft_runs_on_a_small_stack_and_on_threads());
  ask("work files", a_large_share_is_counted());
  ask("notation", notation_round_trips());
  ask("stored formats", stored_formats_are_the_same_everywhere());
  ask("game", a_game_is_refereed());
  ask("can_mate", mates_are_found_and_ruled_out());
  ask("un-moves", moves_are_taken_back());
  ask("can_reach", games_are_found_and_ruled_out());
  ask("PGN", pgn_is_read_and_written());
  ask("variants", a_variant_is_counted());
  ask("diagrams", diagrams_are_drawn());
  if (wrong == 0) std::puts("Every answer is right.");
  return wrong;
}
