#pragma once

#include "physics/surfaces.h"
#include "ui/render/camera.h"
#include "ui/scenery/chunk.h"
#include "ui/scenery/terrain.h"

namespace trackyard::ui {

/// Lays shadows on the ground. They are opaque, so that two which overlap are no darker than one.
class GroundShadows {
public:
    GroundShadows(Mesh& ground, const Terrain& terrain, const Projection& projection, QRgb colour)
        : ground_(ground), terrain_(terrain), projection_(projection), colour_(colour) {}

    void cast(std::span<const Chunk> chunks);
    /// Of the box around each large part, and of each sphere.
    void cast(const Assembly& body);
    /// Of its rods.
    void castStrokes(const Mesh& mesh);
    /// Of the convex solid with these corners.
    void castHull(std::span<const Vec3> points);

private:
    Mesh& ground_;
    const Terrain& terrain_;
    const Projection& projection_;
    QRgb colour_;
};

/// The shadow straight under a small body in flight, on any track that it is over. `radius` is in metres.
void addFlightShadow(Mesh& mesh, const Surfaces& surfaces, double floor, Vec3 position, double radius);

} // namespace trackyard::ui
