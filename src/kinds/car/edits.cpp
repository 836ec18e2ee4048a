#include "kinds/car/edits.h"

#include "core/input_error.h"
#include "edit/lane_edits.h"
#include "edit/scene_edits.h"
#include "track/layout.h"

namespace trackyard::edit {
namespace {

const GarageEntry& entryOf(const Garage& garage, std::string_view id) {
    return garage[findId(id, idsOf(garage), "model")];
}

void prepareRace(Scene& scene) {
    std::ranges::for_each(scene.riders, makeRacer);
    scene.duration = std::max(scene.duration, 600.0);
    scene.graphs = {{.plots = {{"each.engine_rpm"}}},
                    {.plots = {{"each.slip"}}, .place = GraphPlace::Bottom}};
}

/// Makes the selected track start so much (m) further back, and leaves all else where it is.
void extendBackwards(Draft& draft, double length) {
    TrackSpec& track = draft.track();
    if (track.closed() || track.curve) {
        throw InputError("there is too little road before the bridge for a convoy, which needs 75 m");
    }
    track.start.at =
        track.start.at - length * place({Straight{1}}, poseOf(track.start)).pointAt(0).frame.tangent;
    track.pieces.insert(track.pieces.begin(), {Straight{length}});
    if (auto* finish = std::get_if<double>(&track.finish)) {
        *finish += length;
    }
    for (Gate& gate : draft.scene.tools.gates) {
        gate.s += gate.track == track.id ? length : 0;
    }
}

} // namespace

void makeRacer(Rider& rider) {
    rider.vehicle.spec.as<car::Spec>().driver = car::Driver::Racer;
    if (std::ranges::count(rider.ownKeys, "driver") == 0) {
        rider.ownKeys.emplace_back("driver");
    }
}

Scene newRoad(std::span<const GarageEntry> cars) {
    Scene scene = newScene(cars);
    scene.tracks.front().pieces = {{Straight{100}}};
    prepareRace(scene);
    return scene;
}

Scene withRacers(Scene scene, const Garage& garage) {
    Garage cars;
    for (const char* id : {"vaz-2101", "off-roader", "front-drive-hatchback", "drift-coupe"}) {
        cars.push_back(entryOf(garage, id));
    }
    Draft draft{std::move(scene)};
    fillLanes(draft, cars);
    prepareRace(draft.scene);
    return draft.scene;
}

void sendConvoy(Draft& draft, const Garage& garage) {
    constexpr double kSpacing = 17; // m
    constexpr double kSpeed = 8;    // m/s
    constexpr std::array kConvoy{"truck", "truck", "bus", "truck"};
    constexpr std::array kNames{"First truck", "Second truck", "Bus", "Last truck"};
    constexpr std::array kPaints{0xe8661cU, 0xd7263dU, 0x16a3b8U, 0x0a9b72U};
    if (!draft.hasTrack() || draft.track().surface != SurfaceKind::Road) {
        throw InputError("a convoy needs a road");
    }
    const Track road(runnable(draft.scene).tracks[draft.selection.track]);
    const auto deck = std::ranges::find(road.spans(), SpanKind::Deck, &Span::kind);
    const double room = deck != road.spans().end() ? deck->begin : road.length() - 10;
    removeRiders(draft, ridersOn(draft.scene, draft.selection.track));
    if (const double lacking = std::ceil(kSpacing * kConvoy.size() + 7 - room); lacking > 0) {
        extendBackwards(draft, lacking);
    }
    for (std::size_t i = 0; i < kConvoy.size(); ++i) {
        const GarageEntry& entry = entryOf(garage, kConvoy.at(i));
        Rider rider{.id = freeId(draft.scene, entry.id),
                    .model = entry.id,
                    .vehicle = entry.vehicle,
                    .ownKeys = {"name", "paint", "speed_limit"},
                    .track = draft.track().id,
                    .lane = draft.track().lanes,
                    .s = 7 + kSpacing * static_cast<double>(kConvoy.size() - 1 - i),
                    .speed = kSpeed};
        rider.vehicle.name = kNames.at(i);
        rider.vehicle.paint = Colour{kPaints.at(i)};
        rider.vehicle.spec.as<car::Spec>().speedLimit = kSpeed;
        draft.scene.riders.push_back(rider);
        putEntry(draft.scene.garage, entry);
    }
    draft.selection.pieces.clear();
    draft.scene.duration = std::max(draft.scene.duration, 60.0);
}

} // namespace trackyard::edit
