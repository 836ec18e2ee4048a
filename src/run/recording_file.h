// A recording as a part of a scene's file, from which a run is made again to the bit.
#pragma once

#include "io/json_file.h"
#include "run/history.h"

namespace trackyard {

inline constexpr std::size_t kMostRecordedChanges = 5000;

/// It holds the scene that it began with, unless that is the `file`'s own. Throws an InputError if it has
/// more changes than could be read again.
std::string recordingText(const Recording& recording, const Scene* file);
/// `file` is the model of the file's own scene.
Recording readRecording(const JsonNode& node, const std::shared_ptr<const Model>& file);

} // namespace trackyard
