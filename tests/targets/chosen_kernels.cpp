// A program that compiles perft's kernels in another file, which leaves out the vector ones.

#include <chessrules/perft.hpp>
#include <iostream>

using namespace chessrules;

static_assert(perft(Position{}, 2) == 400);

// Before main, so that anything that the other file filled at start-up would show.
const bool counts_early = perft(Position{}, 4) == 197'281;

int main() {
  const Result<std::uint64_t> left_out = perft(Position{}, 4, PerftKernel::avx2);
  const bool right = counts_early && fastest_perft_kernel() == PerftKernel::portable && !left_out &&
                     left_out.error().code() == ErrorCode::kernel_unavailable;
  std::cout << (right ? "Only the portable kernel counts.\n" : "The choice was not kept.\n");
  return right ? 0 : 1;
}
