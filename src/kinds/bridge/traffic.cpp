#include "kinds/bridge/traffic.h"

#include "edit/draft.h"
#include "kinds/bridge/load_test.h"
#include "kinds/bridge/state.h"
#include "world/crossings.h"
#include "world/step.h"
#include <set>

namespace trackyard::edit {
namespace {

/// On a simple span from `span.least` to `span.most`, at `at`. All are shares of the bridge's length.
double simpleMoment(const WheelLoads& wheels, Interval span, double at) {
    double sum = 0;
    for (const auto [place, load] : wheels) {
        sum += load * std::max(0.0, std::min((place - span.least) * (span.most - at),
                                             (at - span.least) * (span.most - place)));
    }
    return sum;
}

/// Steps a scene, and shows `watch` one of its bridges after each step, until that returns false.
template <class Watch>
void watchCrossing(const Scene& scene, std::size_t bridge, const experiment::ParallelJob& job, Watch watch) {
    constexpr double kLongestCrossing = 180; // s
    const std::shared_ptr<const Model> model = modelOf(scene);
    const std::vector<StructureSpec>& built = model->scene.bridges;
    const auto own = std::ranges::find(built, scene.bridges.at(bridge).id(), &StructureSpec::id);
    if (own == built.end()) {
        return;
    }
    const std::size_t body = model->scene.riders.size() + static_cast<std::size_t>(own - built.begin());
    State state = model->initial;
    for (std::vector<Event> events;
         state.time() < kLongestCrossing && !isOver(*model, state) && !step(*model, state, events);
         events.clear()) {
        job.check();
        std::erase_if(events, [body](const Event& event) { return event.body != body; });
        if (!watch(state.bodies[body].as<bridge::State>(), events)) {
            return;
        }
    }
}

} // namespace

std::optional<Scene> withStandIn(const Scene& scene, std::size_t bridge) {
    const std::optional<PiecePlace> place = crossingOf(scene, bridge);
    if (!place || scene.riders.empty()) {
        return std::nullopt;
    }
    const Vec2 end = std::get<Crossing>(scene.tracks[place->track].pieces[place->piece].shape).road.back();
    Scene own = scene;
    copyStudy(own, {});
    own.bridges[bridge] =
        bridge::Spec{.id = scene.bridges[bridge].id(),
                     .nodes = {{"a", {}, bridge::Support::Pin}, {"b", end, bridge::Support::Pin}},
                     .members = {{.id = "road",
                                  .nodes = {"a", "b"},
                                  .road = true,
                                  .area = 1,
                                  .ownMaterial = bridge::Material{.breakStrain = 100}}}};
    fitCrossings(own);
    return own;
}

Traffic trafficOver(const Scene& standIn, std::size_t bridge, const experiment::ParallelJob& job) {
    constexpr std::size_t kMostInstants = 4000;
    Traffic traffic;
    double stride = 1.0 / 400;
    watchCrossing(standIn, bridge, job, [&](const bridge::State& deck, std::span<const Event> /*events*/) {
        WheelLoads now;
        for (const bridge::PointLoad& point : deck.standing) {
            now.push_back({point.fraction, -point.force});
        }
        const auto isNear = [&](Vec2 a, Vec2 b) { return std::abs(a.x - b.x) < stride && a.y < 1.2 * b.y; };
        if (!now.empty() && (traffic.empty() || !std::ranges::equal(now, traffic.back(), isNear))) {
            traffic.push_back(now);
        }
        if (traffic.size() == kMostInstants) {
            std::erase_if(
                traffic, [keeps = false](const WheelLoads&) mutable { return std::exchange(keeps, !keeps); });
            stride *= 2;
        }
        return true;
    });
    return traffic;
}

bool breaksInARun(const Scene& scene, std::size_t bridge, const experiment::ParallelJob& job) {
    bool broke = false;
    watchCrossing(scene, bridge, job, [&](const bridge::State& /*deck*/, std::span<const Event> events) {
        broke = std::ranges::find(events, EventType::Broke, &Event::type) != events.end();
        return !broke;
    });
    return broke;
}

std::vector<bridge::Loading> worstLoadings(const bridge::Structure& structure, const Traffic& traffic,
                                           double gravity) {
    if (traffic.empty()) {
        return {};
    }
    const std::vector<std::size_t> joints = roadOf(structure.spec, endsOf(structure.spec)).nodes;
    const double span = structure.spec.nodes[joints.back()].at.x;
    const std::size_t planks = joints.size() - 1;
    const std::size_t stride = 1 + planks * structure.elements.size() / 1000; // a large bridge gets fewer
    std::set<std::size_t> instants;
    const auto addWorst = [&](Interval between, double at) {
        const auto worst = std::ranges::max_element(
            traffic, {}, [&](const WheelLoads& wheels) { return simpleMoment(wheels, between, at); });
        instants.insert(static_cast<std::size_t>(worst - traffic.begin()));
    };
    for (std::size_t i = planks / 2 % stride; i < planks; i += stride) {
        const Interval plank{structure.spec.nodes[joints[i]].at.x / span,
                             structure.spec.nodes[joints[i + 1]].at.x / span};
        addWorst(plank, (plank.least + plank.most) / 2);
        addWorst({0, 1}, i > 0 ? plank.least : 0.5);
    }
    std::vector<bridge::Loading> loadings;
    for (const std::size_t instant : instants) {
        bridge::Loading& loading = loadings.emplace_back(bridge::Loading{.gravity = gravity});
        for (const auto [place, load] : traffic[instant]) {
            addOnRoad(loading, structure, place * span, load);
        }
    }
    return loadings;
}

} // namespace trackyard::edit
