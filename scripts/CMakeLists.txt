# Programs for scripts/bench and scripts/fuzz. They are built only by name.
add_subdirectory(benchmark)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/fuzzers/CMakeLists.txt)
  add_subdirectory(fuzzers)
endif()
