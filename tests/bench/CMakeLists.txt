find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Widgets Charts Svg)

add_executable(trackyard-bench app_bench.cpp editor_bench.cpp engine_bench.cpp graph_bench.cpp main.cpp rewind_bench.cpp view_bench.cpp)
target_link_libraries(trackyard-bench PRIVATE trackyard_ui test_support benchmark::benchmark)
