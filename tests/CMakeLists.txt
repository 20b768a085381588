find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

playatlas_module(support PUBLIC playatlas_io GTest::gmock ${RAPIDCHECK_LIBRARY})
set_source_files_properties(support/paths.cpp PROPERTIES
    COMPILE_DEFINITIONS PLAYATLAS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(playatlas_support PRIVATE -O1)

add_library(core_test_main OBJECT core/main.cpp)
target_link_libraries(core_test_main PUBLIC playatlas_support)

# Optimising the test macros would double the build time.
playatlas_headers(core_test_headers HEADERS <gmock/gmock.h> LINK GTest::gmock OPTIONS -O0)

# One program for the tests in a directory; the remaining arguments are what it links.
function(playatlas_test name directory)
    playatlas_sources(files ${directory})
    if(NOT files)
        return()
    endif()
    add_executable(test_${name} ${files})
    target_link_libraries(test_${name} PRIVATE ${ARGN})
    target_compile_options(test_${name} PRIVATE -O0)
    target_precompile_headers(test_${name} REUSE_FROM ${PLAYATLAS_HEADERS})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1")
endfunction()

foreach(module base table io prepare logs map preference rules study workflow)
    playatlas_test(${module} core/${module} core_test_main playatlas_${module})
endforeach()
target_link_libraries(test_io PRIVATE PkgConfig::XlsxWriter ZLIB::ZLIB)
playatlas_test(commands end_to_end/commands core_test_main playatlas_workflow)
target_compile_definitions(test_commands PRIVATE PLAYATLAS_PROGRAM="$<TARGET_FILE:playatlas>")
add_dependencies(test_commands playatlas)
find_program(DPKG_DEB dpkg-deb)
if(DPKG_DEB AND NOT PLAYATLAS_SANITIZERS)
    add_test(NAME package
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end/package/package_test.sh ${PROJECT_BINARY_DIR})
endif()

playatlas_headers(ui_test_headers
    HEADERS <gmock/gmock.h> <QTest> ${PLAYATLAS_WIDGET_HEADERS}
    LINK GTest::gmock Qt6::Widgets Qt6::Test OPTIONS -O0)
playatlas_module(ui_support PUBLIC playatlas_support playatlas_widgets Qt6::Test)
target_compile_options(playatlas_ui_support PRIVATE -O0)
add_library(ui_test_main OBJECT ui/main.cpp)
target_link_libraries(ui_test_main PUBLIC playatlas_ui_support)

foreach(module document figures report help)
    playatlas_test(ui_${module} ui/${module} ui_test_main playatlas_${module})
endforeach()
foreach(page data types preferences rules)
    playatlas_test(ui_${page} ui/${page} ui_test_main playatlas_pages_${page})
endforeach()

playatlas_test(ui_shell ui/shell ui_test_main playatlas_shell)

playatlas_test(window end_to_end/window playatlas_ui_support playatlas_shell)
set_target_properties(test_window PROPERTIES AUTOMOC ON)

playatlas_test(shake end_to_end/shake playatlas_ui_support playatlas_shell)
set_target_properties(test_shake PROPERTIES AUTOMOC ON)

# Each sweep is a program of its own, built and run by scripts/check-long.
add_custom_target(sweeps)
file(GLOB sweep_files CONFIGURE_DEPENDS sweeps/*.cpp)
foreach(file ${sweep_files})
    cmake_path(GET file STEM name)
    add_executable(sweep_${name} EXCLUDE_FROM_ALL ${file})
    target_link_libraries(sweep_${name} PRIVATE core_test_main playatlas_workflow)
    target_compile_options(sweep_${name} PRIVATE -O2)
    add_dependencies(sweeps sweep_${name})
endforeach()

if(PLAYATLAS_BENCHMARKS)
    find_package(benchmark REQUIRED)
    add_custom_target(benchmarks)
    file(GLOB benchmark_files CONFIGURE_DEPENDS benchmarks/*.cpp)
    foreach(file ${benchmark_files})
        cmake_path(GET file STEM name)
        add_executable(benchmark_${name} EXCLUDE_FROM_ALL ${file})
        target_link_libraries(benchmark_${name} PRIVATE
            playatlas_ui_support playatlas_shell
            benchmark::benchmark_main)
        target_compile_options(benchmark_${name} PRIVATE -O2)
        add_dependencies(benchmarks benchmark_${name})
    endforeach()
endif()

if(PLAYATLAS_FUZZERS)
    add_custom_target(fuzzers)
    file(GLOB fuzzer_files CONFIGURE_DEPENDS fuzzers/*.cpp)
    foreach(file ${fuzzer_files})
        cmake_path(GET file STEM name)
        add_executable(fuzz_${name} ${file})
        target_link_libraries(fuzz_${name} PRIVATE playatlas_study PkgConfig::Zip)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        add_dependencies(fuzzers fuzz_${name})
    endforeach()
endif()
