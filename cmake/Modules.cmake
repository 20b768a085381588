# Parsing Qt and the standard library is half the time of a build, so they are precompiled. This
# makes such a header for the modules that follow in the calling directory; GCC can reuse one only
# at the optimisation level that it was made with.
function(playatlas_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "HEADERS;LINK;OPTIONS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE Qt6::Core ${given_LINK})
    target_compile_options(${name} PRIVATE ${given_OPTIONS})
    target_precompile_headers(${name} PRIVATE
        <algorithm> <array> <atomic> <chrono> <cmath> <functional> <map> <memory> <mutex> <numeric>
        <optional> <ranges> <span> <variant> <vector> <QCoreApplication> <QHash> <QStringList>
        ${given_HEADERS})
    set(PLAYATLAS_HEADERS ${name} PARENT_SCOPE)
endfunction()

set(PLAYATLAS_WIDGET_HEADERS <QAbstractItemView> <QBoxLayout> <QLabel> <QPainter> <QtGui/qevent.h>)

# Sets `variable` to the sources and headers below a directory.
function(playatlas_sources variable directory)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${directory}/*.cpp ${directory}/*.h)
    set(${variable} ${files} PARENT_SCOPE)
    if(PLAYATLAS_SANITIZERS)
        # An instrumented kernel takes minutes to compile for every vector target, so it gets only
        # this machine's. Having options of its own also keeps it out of a unity file.
        # The checks left out would move every vector from its register to memory.
        set(options -march=native -DHWY_COMPILE_ONLY_STATIC -O2
            -fno-sanitize-address-use-after-scope -fno-sanitize=null,alignment,object-size)
        foreach(file ${files})
            file(STRINGS ${file} is_kernel REGEX "foreach_target\\.h")
            if(is_kernel)
                set_source_files_properties(${file} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                    COMPILE_OPTIONS "${options}")
            endif()
        endforeach()
    endif()
endfunction()

# Makes a static library of a directory: playatlas_pages_data of pages/data. The remaining
# arguments are what it links.
function(playatlas_module directory)
    playatlas_sources(files ${directory})
    string(REPLACE / _ target playatlas_${directory})
    add_library(${target} STATIC ${files})
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} ${ARGN})
    if(PLAYATLAS_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${PLAYATLAS_HEADERS})
    endif()
endfunction()
