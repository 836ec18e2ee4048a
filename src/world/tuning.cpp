#include "world/tuning.h"

#include <algorithm>

namespace trackyard {
namespace {

bool sameStart(const Rider& a, const Rider& b) {
    const RiderKind& kind = a.vehicle.spec.kind();
    return &kind == &b.vehicle.spec.kind() && kind.canRetune(a.vehicle.spec, b.vehicle.spec) &&
           a.model == b.model && a.track == b.track && a.lane == b.lane && a.s == b.s && a.near == b.near &&
           a.speed == b.speed;
}

} // namespace

bool sameCourse(const Scene& a, const Scene& b) {
    return a.world.floor == b.world.floor && a.world.valleys == b.world.valleys && a.bridges == b.bridges &&
           a.room == b.room && std::ranges::equal(a.tracks, b.tracks, sameShape) &&
           std::ranges::equal(a.riders, b.riders, sameStart);
}

bool sameRun(Scene a, const Scene& b) {
    std::tie(a.title, a.description) = std::tie(b.title, b.description);
    copyStudy(a, b);
    return a == b;
}

void tune(const Model& model, State& state) {
    changeFromOutside(model, state, [&] {
        state.environment = model.scene.world;
        for (std::size_t i = 0; i < state.riders().size(); ++i) {
            riderKindOf(state.bodies[i]).retuneTo(state.bodies[i], model.scene.riders[i].vehicle.spec);
        }
    });
}

} // namespace trackyard
