trackyard_layer(track SOURCES circuit.cpp landing_grid.cpp layout.cpp piece.cpp track.cpp track_spec.cpp USES trackyard_core)
