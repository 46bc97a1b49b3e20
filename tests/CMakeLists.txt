find_package(Catch2 REQUIRED)

file(GLOB test_folders CONFIGURE_DEPENDS */*_test.cpp)
list(TRANSFORM test_folders REPLACE "/[^/]+$" "")
list(REMOVE_DUPLICATES test_folders)
add_executable(castdedup_tests support/main.cpp)
add_folders(castdedup_tests support ${test_folders})
add_dependencies(castdedup_tests castdedup)
target_include_directories(castdedup_tests PRIVATE .)
target_link_libraries(castdedup_tests PRIVATE castdedup_program Catch2::Catch2)
target_compile_definitions(castdedup_tests PRIVATE CASTDEDUP_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                   CASTDEDUP_PROGRAM="$<TARGET_FILE:castdedup>")
# Optimising the tests themselves doubles their build time and saves nothing.
target_compile_options(castdedup_tests PRIVATE -O0)

include(Catch)
catch_discover_tests(castdedup_tests PROPERTIES TIMEOUT 600)
