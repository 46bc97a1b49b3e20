# Somebody else's project. clone_test.sh builds it against an installation.
cmake_minimum_required(VERSION 3.20)
project(consumer LANGUAGES CXX)

find_package(castdedup 1.5 REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE castdedup::castdedup)
