trackyard_layer(world
    SOURCES channel.cpp garage.cpp intervention.cpp model.cpp scene.cpp scene_path.cpp standings.cpp state.cpp
            step.cpp tuning.cpp
    USES trackyard_ball trackyard_car trackyard_toy_car)
