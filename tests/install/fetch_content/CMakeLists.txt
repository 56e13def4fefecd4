cmake_minimum_required(VERSION 3.18)
project(app CXX)

include(FetchContent)
FetchContent_Declare(chessrules GIT_REPOSITORY "${REPOSITORY_URL}" SOURCE_SUBDIR include
                     GIT_TAG 254304a39a9a1a6133680cd33a4ece7fe9cad469)
FetchContent_MakeAvailable(chessrules)

add_executable(app main.cpp)
target_link_libraries(app PRIVATE chessrules::chessrules)
