// The macros that choose perft's kernels. They hold for a whole program, so this file is its own.

#define CHESSRULES_NO_AVX512_KERNEL
#define CHESSRULES_NO_AVX2_KERNEL
#define CHESSRULES_NO_NEON_KERNEL
#define CHESSRULES_EXTERN_PERFT_KERNELS
#define CHESSRULES_DEFINE_PERFT_KERNELS
#include <chessrules/perft.hpp>

int main() {
  using namespace chessrules;
  const bool left_out = fastest_perft_kernel() == PerftKernel::portable;
  return left_out && perft(Position{}, 4) == 197'281 ? 0 : 1;
}
