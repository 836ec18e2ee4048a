trackyard_layer(contact SOURCES surfaces.cpp USES trackyard_track)
