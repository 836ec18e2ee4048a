# add_unit(TARGET NAME FOLDER...) gives a target every .cpp file of these folders, to be compiled as one unit.
#
# Most of a small file's time goes on its headers and on their templates, and a unit pays for those once. So a name
# in an unnamed namespace must be unique in its unit. A main.cpp belongs to a program, and not to its library.
function(add_unit target name)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    get_target_property(type ${target} TYPE)
    if(NOT type STREQUAL EXECUTABLE)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    endif()
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${TRACKYARD_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# add_folders(TARGET FOLDER...) makes a unit of each folder.
function(add_folders target)
    foreach(folder ${ARGN})
        cmake_path(GET folder FILENAME name)
        add_unit(${target} ${name} ${folder})
    endforeach()
endfunction()

# precompile(TARGET HEADER...) parses the standard library and these other libraries' headers once for all of a
# target's units. None of our own is among them, or any change to it would rebuild the whole target.
function(precompile target)
    if(TRACKYARD_UNITY)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <array> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <optional> <random>
            <set> <span> <string> <thread> <variant> <vector> ${ARGN})
        # Without this, ccache cannot tell which precompiled header GCC has used.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
    endif()
endfunction()
