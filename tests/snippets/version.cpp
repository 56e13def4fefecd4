#include <chessrules/chessrules.hpp>

#include "../support/test.hpp"

//! [require]
#if CHESSRULES_VERSION_MAJOR < 2
#error "This program needs chessrules 2"
#endif
//! [require]

TEST_SUITE("samples: version") {

TEST_CASE("the version string spells the version numbers") {
  CHECK(CHESSRULES_VERSION_STRING == std::to_string(CHESSRULES_VERSION_MAJOR) + '.' +
                                         std::to_string(CHESSRULES_VERSION_MINOR) + '.' +
                                         std::to_string(CHESSRULES_VERSION_PATCH));
}

}  // TEST_SUITE("samples: version")
