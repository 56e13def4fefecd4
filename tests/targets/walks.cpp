// Walks with the everyday calls, on whichever processor it finds, and names the code that they
// chose.

#include <chessrules/fen.hpp>
#include <chessrules/rules.hpp>
#include <cstdint>
#include <cstdio>

using namespace chessrules;

namespace {

constexpr Position kiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"_fen;

template <class M>
constexpr int leaves(const Position& position, int depth) {
  if (depth == 1) return position.count_legal_moves();
  int sum = 0;
  for (const Move move : position.legal_moves<M>())
    sum += leaves<M>(position.after(move), depth - 1);
  return sum;
}

// A number that changes with the order of the moves.
constexpr std::uint64_t order_of_replies(const Position& position) {
  std::uint64_t order = 0;
  for (const Move move : position.legal_moves()) {
    for (const Move reply : position.after(move).legal_moves()) order = (order * 31) + reply.bits();
  }
  return order;
}

// The compiler cannot see through this, and so leaves the work to run time.
const Position* volatile at_run_time = &kiwipete;

const int counted_before_main = leaves<Move>(*at_run_time, 3);

template <class Tables>
const char* choice() {
  return detail::avx2::tables_if_suited<Tables>() != nullptr ? "AVX2" : "portable";
}

}  // namespace

int main() {
  constexpr std::uint64_t portable_order = order_of_replies(kiwipete);
  const bool right = counted_before_main == 97'862 &&
                     leaves<BasicMove<int>>(*at_run_time, 3) == 97'862 &&
                     at_run_time->legal_moves({MoveClass::captures_and_promotions}).size() == 8 &&
                     order_of_replies(*at_run_time) == portable_order;
  std::printf("%s, by the %s counter and the %s lister.\n", right ? "Right" : "Wrong",
              choice<detail::avx2::CounterTables>(), choice<detail::avx2::ListerTables>());
}
