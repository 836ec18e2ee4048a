// Edits to a railway's switches and buffer stops.
#pragma once

#include "edit/draft.h"

namespace trackyard::edit {

enum class Branch : std::uint8_t { Siding, PassingLoop };

/// A new track that leaves the selected one at the start of this piece. A passing loop joins it again at the
/// piece's end.
void addBranch(Draft& draft, std::size_t piece, Branch kind);
/// The same at a distance (m) along the track, if that goes straight on for long enough. Returns whether it
/// does.
bool fitBranch(Draft& draft, double s, Branch kind);
void addBufferStop(Draft& draft, bool atStart);

/// After pieces of the selected track have been added or removed: its switches stay in the pieces that they
/// were in.
void keepSwitches(Draft& draft, const TrackSpec& before);
/// Moves switches that are past the end of their tracks back onto them, and lays every branch again.
void mendSwitches(Scene& scene);
/// The track whose start sets where this one lies: itself, unless it is a branch.
TrackSpec& rootOf(Scene& scene, std::size_t track);
/// Before a track is removed. Its branches stay where they are.
void detachFrom(Scene& scene, std::size_t track);

struct TrackEnd {
    std::size_t track = 0;
    bool atStart = false;

    friend bool operator==(TrackEnd, TrackEnd) = default;
};

/// Those ends of railway tracks that lead nowhere, and could be joined.
std::vector<TrackEnd> openEnds(const Scene& scene);
/// Lays a new track from one to the other. It takes away any buffer stop or finish that is in the way.
void joinEnds(Draft& draft, TrackEnd from, TrackEnd to);

} // namespace trackyard::edit
