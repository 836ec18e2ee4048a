trackyard_layer(world
    SOURCES bridges.cpp channel.cpp garage.cpp intervention.cpp model.cpp railway.cpp scene.cpp scene_path.cpp standings.cpp state.cpp
            step.cpp topic.cpp tuning.cpp
    USES trackyard_ball trackyard_bridge trackyard_car trackyard_toy_car trackyard_train)
