find_package(Qt6 REQUIRED COMPONENTS Widgets Charts Svg Test)
# The monkey's own event loop has to hand on the window system's events, and Qt keeps that call in a private header.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

add_executable(window_tests)
add_unit(window_tests window . monkey)
set_target_properties(window_tests PROPERTIES AUTOMOC ON)
target_link_libraries(window_tests PRIVATE unoptimised trackyard_ui trackyard_cli test_support Qt6::GuiPrivate Qt6::Svg Qt6::Test)

add_test(NAME window.monkey COMMAND window_tests monkey)
# The longest tests start first.
set_tests_properties(window.monkey PROPERTIES COST 30 LABELS window ENVIRONMENT LC_ALL=C.UTF-8)

file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *_test.cpp)
foreach(file ${files})
    string(REPLACE _test.cpp "" suite ${file})
    set(platform offscreen)
    set(display "")
    if(suite MATCHES "^mouse")
        # On a display of its own, so that it never moves the pointer of whoever runs it.
        set(platform xcb)
        set(display xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24")
    endif()
    add_test(NAME window.${suite} COMMAND ${display} $<TARGET_FILE:window_tests> ${suite})
    set_tests_properties(window.${suite}
        PROPERTIES LABELS window ENVIRONMENT "QT_QPA_PLATFORM=${platform};LC_ALL=C.UTF-8")
endforeach()
