# The desktop app. Each folder uses only those listed above it (tools/check_layers.py).

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg)

add_library(trackyard_ui STATIC
    style/cards.cpp
    style/controls.cpp
    style/icons.cpp
    style/messages.cpp
    style/theme.cpp
    style/wording.cpp
    document/comparison.cpp
    document/document.cpp
    document/event_log.cpp
    document/forecast.cpp
    document/garage_store.cpp
    document/recovery.cpp
    document/run_controller.cpp
    document/safe_file.cpp
    document/save_dialog.cpp
    document/watching.cpp
    view/arrows.cpp
    view/backdrop.cpp
    view/ball_look.cpp
    view/bridge_look.cpp
    view/bridge_marks.cpp
    view/camera.cpp
    view/canvas.cpp
    view/car_mesh.cpp
    view/close_up.cpp
    view/dashboard.cpp
    view/draw_list.cpp
    view/energy_bars.cpp
    view/instruments.cpp
    view/powered_car_look.cpp
    view/race_view.cpp
    view/rail_marks.cpp
    view/rail_painter.cpp
    view/stock_mesh.cpp
    view/structure_marks.cpp
    view/train_look.cpp
    view/rasteriser.cpp
    view/renderer.cpp
    view/rider_look.cpp
    view/road_painter.cpp
    view/scene_picture.cpp
    view/shot.cpp
    view/solids.cpp
    view/tags.cpp
    view/toy_car_look.cpp
    view/track_mesh.cpp
    view/track_painter.cpp
    view/trails.cpp
    view/wheel_close_up.cpp
    graphs/channel_menu.cpp
    graphs/channel_tree.cpp
    graphs/composition.cpp
    graphs/graph_data.cpp
    graphs/graph_export.cpp
    graphs/graph_panel.cpp
    graphs/handout.cpp
    graphs/navigator.cpp
    graphs/plot.cpp
    graphs/readout.cpp
    panels/arrows_panel.cpp
    panels/console_panel.cpp
    panels/events_panel.cpp
    panels/photo_finish.cpp
    panels/rider_items.cpp
    panels/scene_banner.cpp
    panels/standings_model.cpp
    panels/standings_panel.cpp
    panels/timeline.cpp
    panels/timeline_bar.cpp
    panels/transport_bar.cpp
    panels/view_bar.cpp
    editor/bridge_canvas.cpp
    editor/bridge_panel.cpp
    editor/bridge_pointer.cpp
    editor/bridge_sheet.cpp
    editor/canvas_keys.cpp
    editor/coaster_panel.cpp
    editor/drag_and_drop.cpp
    editor/driving_keys.cpp
    editor/edit_menu.cpp
    editor/editor_canvas.cpp
    editor/editor_panel.cpp
    editor/editor_wording.cpp
    editor/field_form.cpp
    editor/forecast_marks.cpp
    editor/gestures.cpp
    editor/knobs.cpp
    editor/lane_list.cpp
    editor/load_tests.cpp
    editor/palette.cpp
    editor/paper.cpp
    editor/property_panel.cpp
    editor/race_aim.cpp
    editor/script_dialog.cpp
    editor/setup_panel.cpp
    editor/stock_picker.cpp
    editor/torque_chart.cpp
    editor/track_menu.cpp
    editor/track_ribbon.cpp
    editor/view_grips.cpp
    garage/car_dialog.cpp
    garage/collection_files.cpp
    garage/garage_grid.cpp
    garage/garage_model.cpp
    garage/garage_panel.cpp
    experiments/chance_table.cpp
    experiments/experiments_panel.cpp
    experiments/fit_page.cpp
    experiments/job.cpp
    experiments/limit_page.cpp
    experiments/odds_page.cpp
    experiments/page.cpp
    experiments/parameter_box.cpp
    experiments/sweep_chart.cpp
    experiments/sweep_page.cpp
    experiments/tournament_page.cpp
    trains/cab_panel.cpp
    trains/consist_strip.cpp
    trains/rail_pointer.cpp
    trains/traction_chart.cpp
    trains/traction_dialog.cpp
    trains/train_panel.cpp
    help/gallery.cpp
    help/help_menu.cpp
    help/manual.cpp
    help/shortcuts.cpp
    help/topics.cpp
    app/docks.cpp
    app/graph_docks.cpp
    app/graph_place.cpp
    app/launch.cpp
    app/main_window.cpp
    app/scene_files.cpp
    app/window_desk.cpp
    app/workbench.cpp)
# Qt 6.4's moc cannot parse libstdc++'s C++20 headers. Without the compiler's macros it skips them.
set_target_properties(trackyard_ui PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
target_include_directories(trackyard_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(trackyard_ui PUBLIC trackyard_console trackyard_experiment Qt6::Widgets Qt6::Charts PRIVATE Qt6::Svg)

# Their loops over pixels need the vectoriser.
set_source_files_properties(view/canvas.cpp view/rasteriser.cpp PROPERTIES COMPILE_OPTIONS -O3)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(trackyard_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

# Debian lets an administrator delete /usr/share/doc, so the program holds its own copy of the manual.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/pictures/*.png)
qt_add_resources(trackyard_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})

add_executable(trackyard app/main.cpp)
target_compile_definitions(trackyard PRIVATE TRACKYARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(trackyard PRIVATE trackyard_ui)
