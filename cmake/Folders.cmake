# add_folders(TARGET FOLDER...) gives a target every .cpp file of these folders, other than main.cpp.
#
# The files of one folder are compiled as one unit. Most of a small file's time goes on its headers and on their
# templates, and a unit pays for those once. So a name in an unnamed namespace must be unique in its folder.
function(add_folders target)
    foreach(folder ${ARGN})
        get_filename_component(folder ${folder} ABSOLUTE)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        cmake_path(GET folder FILENAME unit)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${TRACKYARD_UNITY} UNITY_BUILD_MODE GROUP)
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
