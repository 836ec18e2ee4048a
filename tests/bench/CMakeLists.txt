find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Widgets Charts Svg)
# Peers to compare with. Nothing that is shipped uses them.
find_library(BOX2D box2d REQUIRED)
find_library(CHIPMUNK chipmunk REQUIRED)

add_executable(trackyard-bench
    app_bench.cpp bridge_bench.cpp editor_bench.cpp engine_bench.cpp experiment_bench.cpp graph_bench.cpp main.cpp
    peers.cpp rewind_bench.cpp showpiece_bench.cpp size_bench.cpp train_bench.cpp view_bench.cpp)
target_link_libraries(trackyard-bench PRIVATE trackyard_cli trackyard_ui test_support benchmark::benchmark ${BOX2D} ${CHIPMUNK})
