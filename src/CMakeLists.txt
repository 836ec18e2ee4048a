# The engine. Each folder is one library, and uses only those listed above it (tools/check_layers.py).

find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

function(trackyard_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SOURCES;USES;PRIVATE")
    add_library(trackyard_${name} STATIC ${layer_SOURCES})
    target_include_directories(trackyard_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(trackyard_${name} PUBLIC ${layer_USES} PRIVATE fmt::fmt ${layer_PRIVATE})
endfunction()

add_subdirectory(core)
add_subdirectory(track)
add_subdirectory(contact)
add_subdirectory(bodies/toy_car)
add_subdirectory(world)
add_subdirectory(io)
add_subdirectory(run)
add_subdirectory(cli)
