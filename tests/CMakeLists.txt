find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_subdirectory(fuzz)

add_library(test_support STATIC
    support/bridges.cpp support/cars.cpp support/random_edits.cpp support/reference_solver.cpp support/scenes.cpp
    support/sized_files.cpp support/trains.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

target_link_libraries(test_support PUBLIC trackyard_edit trackyard_experiment trackyard_run PRIVATE fmt::fmt Eigen3::Eigen)

add_executable(engine_tests
    core/quantity_test.cpp
    core/text_test.cpp
    track/circuit_test.cpp
    track/curve_test.cpp
    track/track_test.cpp
    bodies/ball_test.cpp
    bodies/bridge_collapse_test.cpp
    bodies/bridge_statics_test.cpp
    bodies/bridge_traffic_test.cpp
    bodies/car_drivetrain_test.cpp
    bodies/car_motion_test.cpp
    bodies/car_property_test.cpp
    bodies/toy_car_causes_test.cpp
    bodies/toy_car_flight_test.cpp
    bodies/toy_car_property_test.cpp
    bodies/toy_car_rolling_test.cpp
    bodies/train_drive_test.cpp
    bodies/train_rails_test.cpp
    world/bridge_scenes_test.cpp
    world/powered_scenes_test.cpp
    world/shipped_scenes_test.cpp
    world/showpiece_test.cpp
    world/train_scenes_test.cpp
    world/world_test.cpp
    io/garage_csv_test.cpp
    io/limits_test.cpp
    io/old_files_test.cpp
    io/scene_file_test.cpp
    io/scene_writer_test.cpp
    io/train_file_test.cpp
    run/history_test.cpp
    run/prediction_test.cpp
    run/run_loop_test.cpp
    run/series_test.cpp
    edit/bridge_edits_test.cpp
    edit/edits_test.cpp
    edit/handles_test.cpp
    edit/rail_edits_test.cpp
    console/console_test.cpp
    experiment/experiment_test.cpp
    experiment/fit_test.cpp
    cli/cli_test.cpp
    fuzz/inputs_test.cpp)
target_link_libraries(engine_tests PRIVATE test_support fuzz_readers trackyard_cli GTest::gmock GTest::gtest_main rapidcheck)
set_source_files_properties(cli/cli_test.cpp fuzz/inputs_test.cpp io/old_files_test.cpp
    PROPERTIES COMPILE_DEFINITIONS SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
# The seed makes CI repeatable. Run build/bin/engine_tests directly to try fresh random tracks.
gtest_discover_tests(engine_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=20261 max_success=300")

# Free of Qt, whose queued calls raise false alarms under TSan.
add_executable(thread_tests experiment/effort_test.cpp run/sim_thread_test.cpp)
target_link_libraries(thread_tests PRIVATE test_support GTest::gtest_main)
gtest_discover_tests(thread_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS thread)

if(TRACKYARD_APP)
    add_subdirectory(ui)
    if(TRACKYARD_BENCHMARKS)
        add_subdirectory(bench)
    endif()
endif()
