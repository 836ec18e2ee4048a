find_package(Qt6 REQUIRED COMPONENTS Widgets Charts Svg Test)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

# An event loop of one's own has to hand on the window system's events, and Qt keeps that call in a private header.
add_executable(monkey)
add_folders(monkey .)
target_link_libraries(monkey PRIVATE unoptimised trackyard_ui test_support Qt6::Test Qt6::GuiPrivate)

add_test(NAME monkey COMMAND monkey)
set_tests_properties(monkey PROPERTIES LABELS window ENVIRONMENT LC_ALL=C.UTF-8)
