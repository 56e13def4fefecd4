cmake_minimum_required(VERSION 3.18)
project(app CXX)

find_package(parent REQUIRED)

add_executable(app main.cpp)
target_link_libraries(app PRIVATE parent::parent)
