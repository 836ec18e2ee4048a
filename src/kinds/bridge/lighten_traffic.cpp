#include "kinds/bridge/lighten_traffic.h"

#include "core/input_error.h"
#include "kinds/bridge/file.h"
#include "kinds/bridge/lighten.h"
#include "kinds/bridge/load_test.h"
#include "kinds/bridge/traffic.h"

namespace trackyard::edit {

// The sections are chosen for loads at rest. A light bridge can swing far more under its traffic than the
// usual allowance says, so each choice is tried in a run, and the allowance grows until one stands.
bridge::Spec lightenedIn(const Scene& scene, std::size_t bridge, double load,
                         const experiment::ParallelJob& job) {
    constexpr int kMostRounds = 8;
    constexpr double kGrowth = 1.25;
    const bridge::Structure structure(scene.bridges.at(bridge).as<bridge::Spec>());
    const std::optional<Scene> standIn = withStandIn(scene, bridge);
    Traffic traffic = standIn ? trafficOver(*standIn, bridge, job) : Traffic();
    Scene trial = scene;
    for (int round = 0; round < kMostRounds; ++round) {
        for (WheelLoads& wheels : traffic) {
            std::ranges::for_each(
                wheels, [round](Vec2& wheel) { wheel.y *= round == 0 ? 1 + kImpactAllowance : kGrowth; });
        }
        std::vector<bridge::Loading> loadings = worstLoadings(structure, traffic, scene.world.gravity);
        loadings.insert(loadings.begin(), testLoading(structure, {}, load, scene.world.gravity));
        bridge::Spec spec = lightened(structure.spec, loadings, shippedCatalogue(), job);
        trial.bridges[bridge] = spec;
        if (traffic.empty() || !breaksInARun(trial, bridge, job)) {
            return spec;
        }
    }
    throw InputError("it breaks in the run even when it is sized for five times its traffic; slow the "
                     "riders, or look for a load that shakes it");
}

} // namespace trackyard::edit
