#pragma once

#include "core/cause.h"
#include "survey/centre_line.h"
#include "track/track_spec.h"
#include "world/scene.h"

namespace trackyard::survey {

/// A track, and what was made of a file to get it.
struct Imported {
    TrackSpec track;
    std::vector<Cause> notes;
};

/// Smooths a centre line into a road that starts at the origin, and whose lowest point is just over y = 0.
/// Throws an InputError that names the line of the file at which that cannot be done.
Imported roadAlong(CentreLine line, const std::string& name);

/// A railway from the first path of a railtoolkit file. It throws likewise.
Imported readRunningPath(const std::string& text, const std::string& name);

/// From a table, a GPX file or a running path, whichever the bytes are.
Imported importTrack(std::string_view bytes, const std::string& name);

/// A scene with that track alone, and time enough to get round it.
Scene sceneAround(const TrackSpec& track, const std::string& title);

} // namespace trackyard::survey
