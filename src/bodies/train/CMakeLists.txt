trackyard_layer(train
    SOURCES build.cpp channels.cpp controls.cpp coupling.cpp drive.cpp drivers.cpp encounters.cpp fleet.cpp incidents.cpp joint.cpp
            placing.cpp spec.cpp switching.cpp traction.cpp train.cpp wreck.cpp
    USES trackyard_contact)
