//! [define]
#define CHESSRULES_DEFINE_PERFT_KERNELS
#include <chessrules/perft.hpp>
//! [define]
