// Perft's kernels take seconds to compile, so the examples and the tests share this one copy.

#define CHESSRULES_DEFINE_PERFT_KERNELS
#include <chessrules/perft.hpp>
