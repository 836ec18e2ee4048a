#pragma once

#include "ui/render/camera.h"
#include "ui/render/canvas.h"
#include "ui/render/mesh.h"
#include "ui/render/screen_mesh.h"

namespace trackyard::ui {

/// Turns meshes into polygons on the screen. It is the only part of the drawing that must know where the eye
/// is: it leaves out what faces away or is out of sight, and turns strokes and spheres to face the eye.
class Projector {
public:
    explicit Projector(const Projection& projection) : projection_(projection) {
        screen_.corners.reserve(6000);
        screen_.polygons.reserve(1500);
    }

    /// Each returns the bounds on the screen of what it added, which are null if none of it is in sight.
    QRectF add(const Mesh& mesh, const Frame& pose = {});
    QRectF add(const Assembly& assembly);
    /// What has been added so far will show through all that is added later.
    void keepInSight() { screen_.neverHidden = screen_.polygons.size(); }

    ScreenMesh take() { return std::move(screen_); }

private:
    void addStroke(Vec3 from, Vec3 to, const Gauge& gauge, QRgb colour);
    void addSphere(Vec3 centre, const Mesh::Sphere& sphere);
    /// Its corners are in view space.
    void addPolygon(std::span<const Vec3> corners, QRgb colour);
    /// Its corners are pixels, with their nearness as z.
    void addProjected(std::span<const Vec3> corners, QRgb colour);
    Vec3 project(Vec3 view) const;

    const Projection& projection_;
    ScreenMesh screen_;
    Box bounds_; ///< of the mesh that is being added
    std::vector<Vec3> inView_;
    std::vector<Vec3> projected_;
};

/// Puts one body by itself on a canvas.
void addSolids(Canvas& canvas, const Projection& projection, const Assembly& assembly);

} // namespace trackyard::ui
