trackyard_layer(car
    SOURCES car.cpp channels.cpp chassis.cpp collision.cpp controls.cpp driver.cpp drivetrain.cpp engine.cpp
            incidents.cpp setup.cpp shifter.cpp spec.cpp tire.cpp wheel.cpp
    USES trackyard_contact)
