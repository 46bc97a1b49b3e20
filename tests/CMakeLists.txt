find_package(Catch2 REQUIRED)

add_executable(castdedup_tests)
add_unit(castdedup_tests support)
add_unit(castdedup_tests terminal base io text cast render)
add_unit(castdedup_tests dedup verify diff replay)
add_unit(castdedup_tests secrets quote)
add_unit(castdedup_tests library)
add_unit(castdedup_tests commands batch interactive program)

# A test in a folder that no unit names would never run.
file(GLOB_RECURSE unbuilt CONFIGURE_DEPENDS *_test.cpp)
get_target_property(built castdedup_tests SOURCES)
list(REMOVE_ITEM unbuilt ${built})
if(unbuilt)
  message(FATAL_ERROR "No unit holds ${unbuilt}")
endif()

add_dependencies(castdedup_tests castdedup)
target_include_directories(castdedup_tests PRIVATE .)
target_link_libraries(castdedup_tests PRIVATE castdedup_program Catch2::Catch2WithMain)
target_compile_definitions(castdedup_tests PRIVATE CASTDEDUP_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                   CASTDEDUP_PROGRAM="$<TARGET_FILE:castdedup>")
# Optimising the tests themselves doubles their build time and saves nothing.
target_compile_options(castdedup_tests PRIVATE -O0)

include(Catch)
catch_discover_tests(castdedup_tests PROPERTIES TIMEOUT 600)

# Only so that the linter sees it. The packaging test builds it against an installation.
add_executable(consumer EXCLUDE_FROM_ALL packaging/consumer/main.cpp)
target_link_libraries(consumer PRIVATE castdedup::castdedup)
