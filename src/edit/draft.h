#pragma once

#include "world/model.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace trackyard::edit {

/// What the property panel is about.
enum class Subject : std::uint8_t { Pieces, Rider, Track, Scene };

struct Selection {
    std::size_t track = 0;           ///< the one being built
    std::vector<std::size_t> pieces; ///< of that track, in rising order
    std::optional<std::size_t> rider;
    Subject subject = Subject::Track;

    friend bool operator==(const Selection&, const Selection&) = default;
};

/// A scene as it is being built. Every edit is a function that changes one, and undo keeps copies. An edit
/// that throws an InputError may leave it half changed, so make edits on a copy.
struct Draft {
    Scene scene;
    Selection selection;

    bool hasTrack() const { return selection.track < scene.tracks.size(); }
    TrackSpec& track() { return scene.tracks.at(selection.track); }
    const TrackSpec& track() const { return scene.tracks.at(selection.track); }
};

/// With the rider to watch selected.
Draft draftOf(Scene scene);

/// The riders that start on a track, in the scene's order.
std::vector<std::size_t> ridersOn(const Scene& scene, std::size_t track);
/// The rider that the prediction is for: the selected one, or else the first on the selected track.
std::optional<std::size_t> predictedRider(const Draft& draft);

/// Where a rider starts unless it is told otherwise: with all of its wheels on the track. In metres.
double usualStart(SurfaceKind surface);

/// The scene to compile. A track with nothing to ride on yet gets a short plate for its riders to wait on.
Scene runnable(Scene scene);
/// Checks all of a scene, and compiles it so. Throws an InputError whose path leads to the fault.
std::shared_ptr<const Model> modelOf(Scene scene);

/// After the selected track has changed: drops its riders whose lanes are gone, and moves any start or finish
/// that is now off it.
void mend(Draft& draft);

/// Removes riders, given in rising order, and whatever refers to them.
void removeRiders(Draft& draft, const std::vector<std::size_t>& riders);

} // namespace trackyard::edit
