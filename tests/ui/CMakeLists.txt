find_package(Qt6 REQUIRED COMPONENTS Widgets Charts Svg Test)

add_executable(window_tests main.cpp)
add_folders(window_tests .)
set_target_properties(window_tests PROPERTIES AUTOMOC ON)
target_link_libraries(window_tests PRIVATE unoptimised trackyard_ui trackyard_cli test_support Qt6::Test Qt6::Svg)

file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *_test.cpp)
foreach(file ${files})
    string(REPLACE _test.cpp "" suite ${file})
    set(platform offscreen)
    set(display "")
    if(suite STREQUAL mouse)
        # On a display of its own, so that it never moves the pointer of whoever runs it.
        set(platform xcb)
        set(display xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24")
    endif()
    add_test(NAME window.${suite} COMMAND ${display} $<TARGET_FILE:window_tests> ${suite})
    set_tests_properties(window.${suite}
        PROPERTIES LABELS window ENVIRONMENT "QT_QPA_PLATFORM=${platform};LC_ALL=C.UTF-8")
endforeach()
