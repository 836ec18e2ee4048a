#pragma once

#include "world/model.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace trackyard::edit {

/// What the property panel is about.
enum class Subject : std::uint8_t { Pieces, Rider, Track, Scene };

/// The bridge that is open for drawing, and what is selected in it, in rising order.
struct Parts {
    std::size_t bridge = 0;
    std::vector<std::size_t> nodes;
    std::vector<std::size_t> members;

    bool empty() const { return nodes.empty() && members.empty(); }
    bool hasNode(std::size_t node) const { return std::ranges::binary_search(nodes, node); }
    bool hasMember(std::size_t member) const { return std::ranges::binary_search(members, member); }
    friend bool operator==(const Parts&, const Parts&) = default;
};

struct Selection {
    std::size_t track = 0;           ///< the one being built
    std::vector<std::size_t> pieces; ///< of that track, in rising order
    std::optional<std::size_t> rider;
    Subject subject = Subject::Track;
    std::optional<Parts> parts;       ///< while it is set, the editor shows that bridge
    std::size_t stock = 0;            ///< among the vehicles of the rider, if it is a row of them
    std::optional<std::size_t> point; ///< of that track's plan

    friend bool operator==(const Selection&, const Selection&) = default;
};

/// Until someone types the height of a start, an edit may move it, to keep the track out of the floor.
enum class Heights : std::uint8_t { Free, Typed };

/// A scene as it is being built. Every edit is a function that changes one, and undo keeps copies. An edit
/// that throws an InputError may leave it half changed, so make edits on a copy.
struct Draft {
    Scene scene;
    Selection selection;
    Heights heights = Heights::Free;
    std::vector<std::string> picked; ///< the ids of the riders that were chosen one by one, the latest last

    bool hasTrack() const { return selection.track < scene.tracks.size(); }
    TrackSpec& track() { return scene.tracks.at(selection.track); }
    const TrackSpec& track() const { return scene.tracks.at(selection.track); }
    Rider& rider() { return scene.riders.at(selection.rider.value()); }
    const Rider& rider() const { return scene.riders.at(selection.rider.value()); }
};

/// With the rider to watch selected, and the first bridge open if the scene is about that.
Draft draftOf(Scene scene);

/// The riders that start on a track, in the scene's order.
std::vector<std::size_t> ridersOn(const Scene& scene, std::size_t track);
/// The rider that the prediction is for: the selected one, or else the first on the selected track.
std::optional<std::size_t> predictedRider(const Draft& draft);

/// Where a rider starts unless it is told otherwise: with all of its wheels on the track. In metres.
double usualStart(SurfaceKind surface);

/// Moves a rider with a length that is not all on its track of this `length` (m) to where it is, if it fits.
void keepOnTrack(Rider& rider, const TrackSpec& track, double length);
/// How much track (m) a rider needs behind its start.
inline double lengthOf(const Rider& rider) {
    return rider.vehicle.spec.kind().lengthOf(rider.vehicle.spec);
}

/// The scene to compile. A track with nothing to ride on yet gets a short plate for its riders to wait on,
/// and a bridge that has a fault is left out, with a gap in its place.
Scene runnable(Scene scene);
/// Checks all of a scene, and compiles it so. Throws an InputError whose path leads to the fault.
std::shared_ptr<const Model> modelOf(Scene scene, const Model* earlier = nullptr);

/// After the selected track has changed: drops its riders whose lanes are gone, and moves any start or finish
/// that is now off it.
void mend(Draft& draft);
/// The same after the open bridge has changed, whose road is a piece of the selected track.
void mendBridge(Draft& draft);

/// Removes riders, given in rising order, and whatever refers to them.
void removeRiders(Draft& draft, const std::vector<std::size_t>& riders);

} // namespace trackyard::edit
