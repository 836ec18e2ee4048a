trackyard_layer(core SOURCES environment.cpp event.cpp input_error.cpp parameter.cpp text.cpp units.cpp)
