# For CMake's add_subdirectory() and FetchContent. The project itself is built with Meson.
cmake_minimum_required(VERSION 3.18...3.25)
project(chessrules LANGUAGES CXX)

add_library(chessrules INTERFACE)
add_library(chessrules::chessrules ALIAS chessrules)
target_include_directories(chessrules INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_features(chessrules INTERFACE cxx_std_20)
