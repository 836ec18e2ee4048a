find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

include_directories(${CMAKE_CURRENT_SOURCE_DIR})
add_compile_definitions(SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# The tests spend their time in the engine, so optimising their own code would cost more than it saves.
add_library(unoptimised INTERFACE)
target_compile_options(unoptimised INTERFACE -O0)

add_subdirectory(fuzz)

add_library(test_support STATIC)
add_folders(test_support support)
target_link_libraries(test_support PUBLIC trackyard_engine PRIVATE fmt::fmt Eigen3::Eigen)

add_executable(engine_tests fuzz/inputs_test.cpp)
add_folders(engine_tests core track bodies world io run edit console experiment cli)
precompile(engine_tests <gmock/gmock.h> <gtest/gtest.h>)
target_link_libraries(engine_tests
    PRIVATE unoptimised test_support fuzz_readers trackyard_cli GTest::gmock GTest::gtest_main rapidcheck)
# The seed makes CI repeatable. Run build/bin/engine_tests directly to try fresh random tracks.
gtest_discover_tests(engine_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=20261 max_success=300")

# Free of Qt, whose queued calls raise false alarms under TSan.
add_executable(thread_tests)
add_folders(thread_tests threads)
target_link_libraries(thread_tests PRIVATE unoptimised test_support GTest::gtest_main)
gtest_discover_tests(thread_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS thread)

if(TRACKYARD_APP)
    add_subdirectory(ui)
    add_subdirectory(monkey)
    if(TRACKYARD_BENCHMARKS)
        add_subdirectory(bench)
    endif()
endif()
