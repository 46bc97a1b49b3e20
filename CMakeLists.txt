cmake_minimum_required(VERSION 3.20)
project(castdedup VERSION 1.17.0 DESCRIPTION "Turn terminal recordings into clean documents" LANGUAGES CXX)

option(CASTDEDUP_TESTS "Build the tests" OFF)
option(CASTDEDUP_WERROR "Treat warnings as errors" OFF)
option(CASTDEDUP_SANITIZE "Build with ASan and UBSan" OFF)
option(CASTDEDUP_PYTHON "Build the extension of the Python package" OFF)
option(CASTDEDUP_UNITY "Compile folders as units" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CASTDEDUP_WERROR)
  add_compile_options(-Werror)
endif()
if(CASTDEDUP_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # With paths relative to the checkout, a second clone finds what the first has compiled.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(C_LIBRARIES REQUIRED IMPORTED_TARGET libtsm libutf8proc libzstd zlib liblz4 re2)
pkg_check_modules(HEADER_ONLY REQUIRED libxxhash tomlplusplus)

# add_unit(TARGET FOLDER...) compiles folders, with those below them, as one unit: most of a build is parsing headers.
# Their files then share one anonymous namespace.
function(add_unit target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CASTDEDUP_UNITY} UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/(main|spare_blocks)\\.cpp$")
  cmake_path(GET ARGV1 FILENAME unit)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
  target_sources(${target} PRIVATE ${sources})
endfunction()

# The library neither prints nor exits.
add_library(castdedup_library STATIC)
add_unit(castdedup_library src/cast src/io)
# Every byte passes through these. Together they inline into each other, without the cost of link-time optimisation.
add_unit(castdedup_library src/terminal src/text)
add_unit(castdedup_library src/dedup)
add_unit(castdedup_library src/dedup/commands)
add_unit(castdedup_library src/secrets)
add_unit(castdedup_library src/quote)
add_unit(castdedup_library src/render src/batch)
add_unit(castdedup_library src/replay src/verify src/diff)
# GCC's budget for inlining is meant for one file, and runs out in a unit. At -O3, GCC 12 warns falsely of overlapping
# copies within std::string (its bug 105329).
target_compile_options(castdedup_library PRIVATE
                       $<$<CONFIG:Release>:-O3 $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=150 -Wno-restrict>>)
include(src/render/web/embed.cmake)
target_include_directories(castdedup_library PUBLIC src PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(castdedup_library PUBLIC CASTDEDUP_VERSION="${PROJECT_VERSION}")
# fmt, xxHash and toml++ are used as headers alone: each shared library costs a short job about 1% to load. So the
# flags of the last two, which ask for their libraries, are left out.
target_include_directories(castdedup_library SYSTEM PUBLIC ${HEADER_ONLY_INCLUDE_DIRS})
target_compile_definitions(castdedup_library PUBLIC XXH_INLINE_ALL)
target_link_libraries(castdedup_library PUBLIC fmt::fmt-header-only nlohmann_json::nlohmann_json
                                               simdjson::simdjson Threads::Threads PkgConfig::C_LIBRARIES)

add_library(castdedup_interface OBJECT)
add_unit(castdedup_interface src/library)
target_link_libraries(castdedup_interface PUBLIC castdedup_library)
# Shared objects take both. Without the option, no function could be inlined that another library might replace.
set_target_properties(castdedup_library castdedup_interface PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(castdedup_library PRIVATE -fno-semantic-interposition)

if(CASTDEDUP_PYTHON)
  include(src/python/python.cmake)
endif()
# A wheel has nothing else.
if(SKBUILD)
  return()
endif()
include(src/library/library.cmake)

find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
add_library(castdedup_program STATIC $<TARGET_OBJECTS:castdedup_interface>)
add_unit(castdedup_program src/commands src/cli src/interactive)
# The only one that includes CLI11.
add_unit(castdedup_program src/program)
# It has no hot path, so the compiler's time counts for more.
target_compile_options(castdedup_program PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
# Loading the shared spdlog would take a tenth of the program's start.
target_link_libraries(castdedup_program PUBLIC castdedup_library CLI11::CLI11 spdlog::spdlog_header_only)

# Of several copies of a template the linker takes the first, and the library's are the faster.
add_executable(castdedup $<TARGET_OBJECTS:castdedup_library> src/program/main.cpp)
# The sanitizers must see every block that is freed.
if(NOT CASTDEDUP_SANITIZE)
  target_sources(castdedup PRIVATE src/program/spare_blocks.cpp)
endif()
# Most symbols that are looked up at the start are the standard library's, and libraries are searched in this order.
target_link_libraries(castdedup PRIVATE $<$<CXX_COMPILER_ID:GNU>:stdc++> castdedup_program)

if(CASTDEDUP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
add_subdirectory(tests/benchmark EXCLUDE_FROM_ALL)
add_subdirectory(tests/fuzzers EXCLUDE_FROM_ALL)
include(packaging/packaging.cmake)
