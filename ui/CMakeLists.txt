# The desktop app. Each folder uses only those listed before it (tools/check_layers.py).

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg PrintSupport)

add_library(trackyard_ui STATIC)
add_folders(trackyard_ui
    widgets render scenery document viewport clips graphs panels track_editor home garage experiments study lesson help shell
    kinds/toy_car kinds/ball kinds/car kinds/bridge kinds/train kinds)
precompile(trackyard_ui
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QListView> <QMainWindow> <QMenu>
    <QMouseEvent> <QPainter> <QPushButton> <QStyledItemDelegate> <QTimer> <QToolButton> <QUndoStack>)
set_target_properties(trackyard_ui PROPERTIES AUTOMOC ON)
target_include_directories(trackyard_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(trackyard_ui PUBLIC trackyard_engine Qt6::Widgets Qt6::Charts PRIVATE Qt6::Svg Qt6::PrintSupport)

# Their loops over pixels need the vectoriser. GCC 12 crashes on -O3 over the sanitizers' header, precompiled at -Og.
if(NOT TRACKYARD_SANITIZERS)
    set_source_files_properties(render/canvas.cpp render/depth_buffer.cpp render/rasteriser.cpp render/sample_row.cpp
        PROPERTIES COMPILE_OPTIONS -O3)
endif()

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(trackyard_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

# Debian lets an administrator delete /usr/share/doc, so the program holds its own copy of the manual.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/pictures/*.png)
qt_add_resources(trackyard_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})

add_executable(trackyard shell/main.cpp)
target_compile_definitions(trackyard PRIVATE TRACKYARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(trackyard PRIVATE trackyard_ui)
