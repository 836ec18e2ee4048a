find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

include_directories(${CMAKE_CURRENT_SOURCE_DIR})
add_compile_definitions(SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# The tests spend their time in the engine, so optimising their own code would cost more than it saves. But the
# linker keeps the first copy of each inline function, which is theirs, so -O0 would slow the engine too.
add_library(unoptimised INTERFACE)
target_compile_options(unoptimised INTERFACE -Og)

add_subdirectory(fuzz)

add_library(test_support STATIC)
add_folders(test_support support)
target_link_libraries(test_support PUBLIC trackyard_engine PRIVATE unoptimised fmt::fmt Eigen3::Eigen)

add_executable(engine_tests)
if(TRACKYARD_SANITIZERS STREQUAL thread)
    add_folders(engine_tests threads)
else()
    # The first unit looks inside the bodies' states, and the second does not.
    add_unit(engine_tests motion kinds physics world run threads edit)
    add_unit(engine_tests files core track io console experiment survey cli)
    target_sources(engine_tests PRIVATE fuzz/inputs_test.cpp)
    set_source_files_properties(fuzz/inputs_test.cpp PROPERTIES UNITY_GROUP files)
    target_link_libraries(engine_tests PRIVATE fuzz_readers trackyard_cli)
endif()
target_link_libraries(engine_tests PRIVATE unoptimised test_support GTest::gmock GTest::gtest_main rapidcheck)
# The seed makes CI repeatable. Run build/bin/engine_tests directly to try fresh random tracks.
gtest_discover_tests(engine_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=20261 max_success=300")

if(TRACKYARD_APP)
    add_subdirectory(ui)
    if(TRACKYARD_BENCHMARKS)
        add_subdirectory(bench)
    endif()
endif()
