#pragma once

// Edits to a scene's tracks.

#include "edit/draft.h"

#include <span>

namespace trackyard::edit {

/// How far (m) above the floor a new track runs.
double usualClearance(SurfaceKind surface);
/// How far (m) track may be under the floor before that is more than rounding.
double floorTolerance(SurfaceKind surface);

/// `wanted`, or that with a number if a rider, a track or a bridge has it.
std::string freeId(const Scene& scene, std::string_view wanted);

/// A kind with a home suits that surface, and the others any that is no kind's home.
bool suits(const Vehicle& vehicle, SurfaceKind surface);

/// One track of four lanes, with a car from `cars` in each as far as they go. It has no pieces yet.
Scene newScene(std::span<const GarageEntry> cars);

/// An empty one beside the others, and selects it.
void addTrack(Draft& draft);
/// The selected one, with its riders.
void removeTrack(Draft& draft);
/// Keeps the track's shape, at the size that is usual for the new surface.
void setSurface(Draft& draft, SurfaceKind surface);
/// 0 opens a circuit again. The scene's duration grows to leave time for them.
void setLaps(Draft& draft, int laps);

} // namespace trackyard::edit
