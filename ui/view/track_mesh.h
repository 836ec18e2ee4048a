#pragma once

#include "world/model.h"

#include <QRgb>

#include <array>
#include <vector>

namespace trackyard::ui {

/// A flat decoration or fitting that can be seen from both sides.
struct Plate {
    std::array<Vec3, 4> corners;
    Vec3 normal;
    QRgb colour = 0;
};

/// A short, nearly straight stretch of track. Chunks are the unit of sorting by depth.
struct Chunk {
    const Track* track = nullptr;
    SpanKind kind = SpanKind::Plain;
    Frame from;
    Frame to;
    std::vector<Plate> markings;   ///< on its riding face
    std::vector<Plate> underneath; ///< the tops of its supports
};

/// Plates that stand apart from the track, and are sorted as one: part of a post, or of the finish gate.
struct Fitting {
    Vec3 centre;
    double radius = 0;
    std::vector<Plate> plates;
};

/// The scenery of a model, cut up for drawing. It points into the model, which must outlive it.
struct TrackMesh {
    explicit TrackMesh(const Model& model);

    std::vector<Chunk> chunks;
    std::vector<Fitting> fittings;
    std::vector<Vec3> outline; ///< points that a view of the whole scene must show
    Box bounds;                ///< of those points
};

} // namespace trackyard::ui
