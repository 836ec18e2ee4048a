# Language level, warnings, floating-point rules and build speed, for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# moc reads only headers, so it need not wait for the libraries that its target links to.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# Qt 6.4's moc cannot parse libstdc++'s C++20 headers. Without the compiler's macros it skips them.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Warnings are errors with the compiler that CI uses. A newer one's new warnings must not stop a user's build.
set(is_ci_compiler OFF)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    set(is_ci_compiler ON)
endif()
option(TRACKYARD_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" ${is_ci_compiler})
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TRACKYARD_WARNINGS_AS_ERRORS})

add_compile_options(
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
    -Wformat=2 -Wimplicit-fallthrough
    # Designated initialisers leave out the fields that keep their defaults.
    -Wno-missing-field-initializers
    # A fused multiply-add rounds differently, and the same scene must give the same bits on every path.
    -ffp-contract=off
    # Nothing reads errno after a maths call. This changes no result, and makes sqrt one instruction.
    -fno-math-errno)

if(TRACKYARD_SANITIZERS)
    add_compile_options(-fsanitize=${TRACKYARD_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${TRACKYARD_SANITIZERS})
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, checkouts in different places share their cached objects. Precompiled headers are
    # cached only with this sloppiness, which is safe because no source uses __DATE__ or __TIME__.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()
