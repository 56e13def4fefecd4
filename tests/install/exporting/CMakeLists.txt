# A library whose users need chessrules too.
cmake_minimum_required(VERSION 3.18)
project(parent CXX)

if(REPOSITORY_URL)
  include(FetchContent)
  FetchContent_Declare(chessrules GIT_REPOSITORY "${REPOSITORY_URL}" GIT_TAG main SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(chessrules)
else()
  add_subdirectory(chessrules/include)
endif()

add_library(parent INTERFACE)
target_link_libraries(parent INTERFACE chessrules::chessrules)

install(TARGETS parent EXPORT parentTargets)
install(EXPORT parentTargets NAMESPACE parent:: DESTINATION share/cmake/parent)
install(FILES parentConfig.cmake DESTINATION share/cmake/parent)
export(EXPORT parentTargets NAMESPACE parent::)
