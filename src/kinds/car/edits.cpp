#include "kinds/car/edits.h"

#include "edit/scene_edits.h"

namespace trackyard::edit {

Scene newRoad(std::span<const GarageEntry> cars) {
    Scene scene = newScene(cars);
    scene.tracks.front().pieces = {{Straight{100}}};
    scene.duration = 600;
    scene.graphs = {{.plots = {{"each.engine_rpm"}}},
                    {.plots = {{"each.slip"}}, .place = GraphPlace::Bottom}};
    return scene;
}

} // namespace trackyard::edit
