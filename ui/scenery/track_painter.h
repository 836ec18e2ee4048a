#pragma once

#include "ui/render/camera.h"
#include "ui/scenery/chunk.h"
#include "ui/scenery/terrain.h"

#include <optional>

namespace trackyard::ui {

/// Adds the faces of the chunks that are in sight, with as much detail as can be seen. With a `lane`, a toy
/// track or a wire shows only that one.
void addTracks(Mesh& mesh, std::span<const Chunk> chunks, const Terrain& terrain,
               const Projection& projection, std::optional<int> lane);

} // namespace trackyard::ui
