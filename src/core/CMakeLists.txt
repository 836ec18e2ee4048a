trackyard_layer(core SOURCES environment.cpp event.cpp input_error.cpp parameter.cpp quantity.cpp text.cpp units.cpp)
