trackyard_layer(core
    SOURCES cause.cpp environment.cpp event.cpp ids.cpp input_error.cpp parameter.cpp piecewise.cpp
    quantity.cpp script.cpp text.cpp units.cpp)
