trackyard_layer(contact SOURCES deck.cpp deck_ride.cpp ground.cpp rails.cpp surfaces.cpp USES trackyard_track)
