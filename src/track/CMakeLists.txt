trackyard_layer(track
    SOURCES circuit.cpp curve.cpp curve_sampler.cpp landing_grid.cpp layout.cpp outline.cpp piece.cpp spline.cpp
            track.cpp track_spec.cpp
    USES trackyard_core
    PRIVATE muparser::muparser)
