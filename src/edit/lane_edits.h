#pragma once

// Edits that put vehicles at the start of a track.

#include "edit/draft.h"

#include <random>
#include <span>

namespace trackyard::edit {

inline constexpr int kUsualLanes = 4;

/// How many places the selected track has at its start, which the functions below call lanes. A road with a
/// plan has at least four, on a grid whose rows are as wide as its real lanes.
int placesAtStart(const Draft& draft);
/// Whether those are more than its real lanes.
bool startsInRows(const Draft& draft);
/// Puts the riders of such a road on its grid, the foremost first.
void lineUp(Draft& draft);

/// The first rider in a lane of the selected track.
std::optional<std::size_t> riderInLane(const Draft& draft, int lane);
/// For a car that is picked: the first empty lane, or else one whose car was never picked, or else the one
/// that was picked longest ago. Among equals, the selected rider's goes first, unless that is the latest
/// pick.
int nextLane(const Draft& draft);
/// Gives the selected track the surface that a kind needs, and returns whether that changed it. Throws an
/// InputError unless the track is empty, since only then is nothing lost.
bool makeHome(Draft& draft, const RiderKind& kind);
/// Puts a vehicle in a lane of the selected track, in place of any that is there, and selects it. Rolling
/// stock joins the train that is there.
void placeVehicle(Draft& draft, const GarageEntry& entry, int lane);
/// Exchanges the riders of two lanes of the selected track. Either may be empty.
void swapLanes(Draft& draft, int from, int to);
/// The selected rider as an entry without an id. The figures that it has changed count as estimated.
GarageEntry entryOfSelected(const Draft& draft);
/// Gives the scene's copy of an entry its present values, and so the riders that are of that model.
void renewModel(Draft& draft, const GarageEntry& entry);

/// One for each lane of the widest track, at random, with paints that can be told apart as far as there is a
/// choice.
/// Those that do not suit the surface are left out, unless there are no others.
Garage drawRacers(Garage entries, SurfaceKind surface, std::mt19937 random);
/// One for each lane, as far as they go.
void fillLanes(Draft& draft, std::span<const GarageEntry> entries);

} // namespace trackyard::edit
