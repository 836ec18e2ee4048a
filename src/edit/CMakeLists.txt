trackyard_layer(edit
    SOURCES blocks.cpp bridge_edits.cpp curve_edits.cpp draft.cpp drawing.cpp driving_edits.cpp graph_edits.cpp handles.cpp
            member_edits.cpp piece_edits.cpp properties.cpp rail_edits.cpp ramp_edits.cpp train_edits.cpp scene_edits.cpp sections.cpp survey.cpp
    USES trackyard_io trackyard_run)
