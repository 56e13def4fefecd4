# For CMake's add_subdirectory() and FetchContent. The project itself is built with Meson.
cmake_minimum_required(VERSION 3.18...3.25)
project(chessrules LANGUAGES CXX)

option(CHESSRULES_INSTALL "Install chessrules too, as a parent's install(EXPORT) needs" ON)

add_library(chessrules INTERFACE)
add_library(chessrules::chessrules ALIAS chessrules)
target_include_directories(chessrules INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_compile_features(chessrules INTERFACE cxx_std_20)

if(NOT CHESSRULES_INSTALL)
  return()
endif()

include(GNUInstallDirs)
target_include_directories(chessrules INTERFACE "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

file(STRINGS chessrules/core/version.hpp version REGEX "^#define CHESSRULES_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM version REPLACE "^#define [A-Z_]+ ([0-9]+).*" "\\1")
list(JOIN version "." version)
configure_file(packaging/chessrulesConfigVersion.cmake.in chessrulesConfigVersion.cmake @ONLY)

# The same places as those of `meson install`.
set(package_folder "${CMAKE_INSTALL_DATADIR}/cmake/chessrules")
install(DIRECTORY chessrules DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(TARGETS chessrules EXPORT chessrulesConfig)
install(EXPORT chessrulesConfig NAMESPACE chessrules:: DESTINATION "${package_folder}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/chessrulesConfigVersion.cmake"
        DESTINATION "${package_folder}")
install(FILES ../LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/chessrules" OPTIONAL)

# For a parent that exports its targets from the build tree.
export(EXPORT chessrulesConfig NAMESPACE chessrules::)
