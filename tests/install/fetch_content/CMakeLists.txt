cmake_minimum_required(VERSION 3.18)
project(app CXX)

include(FetchContent)
FetchContent_Declare(chessrules GIT_REPOSITORY "${REPOSITORY_URL}" GIT_TAG main SOURCE_SUBDIR include)
FetchContent_MakeAvailable(chessrules)

add_executable(app main.cpp)
target_link_libraries(app PRIVATE chessrules::chessrules)
