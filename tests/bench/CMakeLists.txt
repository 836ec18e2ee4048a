find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Widgets Charts Svg)
# Peers to compare with. Nothing that is shipped uses them.
find_library(BOX2D box2d REQUIRED)
find_library(CHIPMUNK chipmunk REQUIRED)

add_executable(trackyard-bench)
add_unit(trackyard-bench bench .)
target_link_libraries(trackyard-bench PRIVATE trackyard_cli trackyard_ui test_support benchmark::benchmark ${BOX2D} ${CHIPMUNK})
