trackyard_layer(world
    SOURCES channel.cpp garage.cpp model.cpp scene.cpp scene_path.cpp standings.cpp state.cpp step.cpp tuning.cpp
    USES trackyard_toy_car)
