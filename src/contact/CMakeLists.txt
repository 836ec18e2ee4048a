trackyard_layer(contact SOURCES ground.cpp surfaces.cpp USES trackyard_track)
