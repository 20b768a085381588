cmake_minimum_required(VERSION 4.4)
project(Playatlas VERSION 0.1.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(PLAYATLAS_STRICT "Treat warnings as errors" OFF)
option(PLAYATLAS_BENCHMARKS "Build the benchmarks" OFF)
option(PLAYATLAS_FUZZERS "Build the libFuzzer targets (Clang only)" OFF)
set(PLAYATLAS_SANITIZERS "" CACHE STRING "Passed to -fsanitize=, such as address,undefined")

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Modules.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

# Nothing is compiled while an include points the wrong way.
add_custom_target(check_includes COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-includes)
add_dependencies(playatlas_base check_includes)

include(cmake/Packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
