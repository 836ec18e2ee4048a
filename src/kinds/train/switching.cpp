#include "kinds/train/switching.h"

namespace trackyard::train {
namespace {

Route otherThan(Route route) {
    return route == Route::Main ? Route::Branch : Route::Main;
}

void moveIfClear(const Fleet& fleet, const Switch& junction, Points& points) {
    bool clear = true;
    fleet.forEachVehicle([&](const Vehicle& vehicle, const Build& build, VehicleId) {
        const Vec3 at = vehicle.body.pose.localOf(junction.frame.position - vehicle.body.pose.position);
        clear = clear && (vehicle.isOffTheRails() || at.x > build.edges[Side::North] + 1 ||
                          at.x < build.edges[Side::South] - 1 || std::abs(at.z) > 2 ||
                          std::abs(at.y + build.comHeight) > 2);
    });
    fleet.forEachTrain([&](const State& train, std::uint32_t) {
        const auto index = static_cast<std::size_t>(&points - fleet.points.data());
        const bool held = train.drivesItself() && std::ranges::count(train.heldSwitches, index) > 0;
        clear = clear && !held;
    });
    points.route = clear ? points.wanted : points.route;
}

} // namespace

void takeTrailed(const Fleet& fleet) {
    fleet.forEachTrain([&](State& train, std::uint32_t) {
        for (const Trailed& trailed : train.trailed) {
            Points& points = fleet.points[trailed.index];
            points.wanted = points.route == trailed.route ? points.wanted : trailed.route;
            points.route = trailed.route;
        }
        train.trailed.clear();
    });
}

void workSwitches(const Fleet& fleet, const StepContext& context, bool looks) {
    if (fleet.points.empty()) {
        return;
    }
    takeTrailed(fleet);
    bool scripted = true; // until someone takes a train over
    fleet.forEachTrain([&](const State& train, std::uint32_t) { scripted = scripted && !train.cab; });
    for (std::size_t i = 0; looks && i < fleet.points.size(); ++i) {
        const Switch& junction = context.around.surfaces.switches()[i];
        Points& points = fleet.points[i];
        for (; points.throwsDone < junction.throwAt.size() &&
               junction.throwAt[points.throwsDone] <= context.time;
             ++points.throwsDone) {
            points.wanted = scripted ? otherThan(points.wanted) : points.wanted;
        }
        if (points.wanted != points.route) {
            moveIfClear(fleet, junction, points);
        }
    }
}

void throwSwitch(const Fleet& fleet, const Surfaces& surfaces, std::size_t index) {
    Points& points = fleet.points[index];
    points.wanted = otherThan(points.wanted);
    moveIfClear(fleet, surfaces.switches()[index], points);
}

} // namespace trackyard::train
