# Programs for scripts/bench and scripts/fuzz. They are built only by name.
add_subdirectory(benchmark)
add_subdirectory(fuzzers)
