#pragma once

#include "ui/scenery/fittings.h"
#include "ui/scenery/terrain.h"
#include "world/model.h"

namespace trackyard::ui {

/// The tracks of a model, cut up for drawing. It points into the model, which must outlive it.
struct TrackMesh {
    /// A view of the whole scene must also show the points in `room`.
    TrackMesh(const Model& model, std::vector<Vec3> room);

    Terrain terrain;
    std::vector<Chunk> chunks;
    std::vector<Mesh> fittings;
    std::vector<StartGate> gates;
    std::vector<Vec3> outline; ///< points that a view of the whole scene must show
    Box bounds;                ///< of those points
    bool flat = true; ///< it is all wire, and seen from the side nothing is in front of anything else
    /// Whether the tracks wander so far sideways that a view from the side does not do them justice.
    bool deep() const;
};

} // namespace trackyard::ui
