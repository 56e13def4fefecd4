include(CMakeFindDependencyMacro)
find_dependency(chessrules 2.0)
include("${CMAKE_CURRENT_LIST_DIR}/parentTargets.cmake")
