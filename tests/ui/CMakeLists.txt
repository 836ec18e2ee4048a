find_package(Qt6 REQUIRED COMPONENTS Widgets Charts Svg Test)

function(qt_test name platform)
    add_executable(${name} ${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
    target_link_libraries(${name} PRIVATE trackyard_ui test_support Qt6::Test)
    add_test(NAME ${name} COMMAND ${ARGN} $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES LABELS window ENVIRONMENT "QT_QPA_PLATFORM=${platform};LC_ALL=C.UTF-8")
endfunction()

foreach(name bridge_test coaster_test document_test drawing_test editor_test experiments_test garage_test
             graph_test help_test powered_test timeline_test train_test window_test)
    qt_test(${name} offscreen)
endforeach()

# The only one that is also built under the sanitizers.
qt_test(monkey_test offscreen)
set_tests_properties(monkey_test PROPERTIES LABELS monkey TIMEOUT 900)
set_property(TEST monkey_test APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)

target_link_libraries(graph_test PRIVATE trackyard_cli Qt6::Svg)
target_compile_definitions(document_test PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# On a display of its own, so that it never moves the pointer of whoever runs it.
qt_test(mouse_test xcb xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24")
