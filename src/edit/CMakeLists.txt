trackyard_layer(edit
    SOURCES blocks.cpp curve_edits.cpp draft.cpp drawing.cpp graph_edits.cpp handles.cpp piece_edits.cpp
            properties.cpp scene_edits.cpp sections.cpp
    USES trackyard_io trackyard_run)
