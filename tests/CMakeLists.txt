find_package(Catch2 REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(castdedup_tests ${test_sources})
add_dependencies(castdedup_tests castdedup)
target_include_directories(castdedup_tests PRIVATE .)
target_link_libraries(castdedup_tests PRIVATE castdedup_program Catch2::Catch2)
target_compile_definitions(castdedup_tests PRIVATE CASTDEDUP_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                   CASTDEDUP_PROGRAM="$<TARGET_FILE:castdedup>")
# Optimising the tests themselves doubles their build time and saves nothing.
target_compile_options(castdedup_tests PRIVATE -O0)
target_precompile_headers(castdedup_tests PRIVATE <catch2/catch.hpp>)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

include(Catch)
catch_discover_tests(castdedup_tests PROPERTIES TIMEOUT 600)
