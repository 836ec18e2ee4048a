#pragma once

#include "core/vec3.h"

#include <QPointF>
#include <QRectF>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace trackyard::ui {

enum class CameraMode : std::uint8_t {
    Side,  ///< parallel rays, from a little above, so that the lanes do not hide each other
    Top,   ///< parallel rays, straight down
    Orbit, ///< in perspective
    // These place themselves.
    Lanes,    ///< parallel rays, level, with one for each rider
    Chase,    ///< behind a rider
    OnBoard,  ///< in its driver's seat
    Director, ///< on the pack, or on what is about to happen
};

inline constexpr std::array<std::string_view, 7> kCameraWords{"side",  "above",   "orbit",   "lanes",
                                                              "chase", "onboard", "director"};

constexpr bool isAutomatic(CameraMode mode) {
    return mode >= CameraMode::Lanes;
}
constexpr bool hasPerspective(CameraMode mode) {
    return mode >= CameraMode::Orbit && mode != CameraMode::Lanes;
}

struct Camera {
    CameraMode mode = CameraMode::Side;
    Vec3 target;        ///< shown in the middle of the view
    double yaw = 0;     ///< rad; at 0 the eye is at +z, and +x runs to the right
    double pitch = 0;   ///< rad above the horizontal
    double scale = 100; ///< pixels per metre at the target
    double roll = 0;    ///< rad; positive leans it to the left

    friend bool operator==(const Camera&, const Camera&) = default;

    /// The usual angles for a mode, for a track that sets out `heading` radians left of +x.
    static Camera standard(CameraMode mode, double heading);
    /// In perspective, with its eye at a frame that it looks along. Its target is `distance` metres ahead.
    static Camera at(CameraMode mode, const Frame& eye, double distance, QSizeF viewport);

    void pan(QPointF pixels);
    void orbit(QPointF pixels);
    /// Keeps what is `pivot` pixels from the middle of the view in its place.
    void zoom(double factor, QPointF pivot = {});
    /// Sets the target and the scale so that all of `points` show.
    void fit(std::span<const Vec3> points, QSizeF viewport);
};

/// A camera applied to a viewport. View space has x to the right, y up and z towards the eye, from the
/// target.
class Projection {
public:
    Projection(const Camera& camera, QSizeF viewport);

    const Camera& camera() const { return camera_; }
    const QRectF& viewport() const { return viewport_; }
    const Vec3& right() const { return right_; }
    const Vec3& up() const { return up_; }
    const Vec3& back() const { return back_; }

    Vec3 toView(Vec3 world) const { return turned(world - camera_.target); }
    Vec3 turned(Vec3 direction) const {
        return {dot(direction, right_), dot(direction, up_), dot(direction, back_)};
    }

    /// Points with a larger view z than this are too close to the eye, or behind it.
    double nearPlane() const { return nearPlane_; }
    /// Pixels per metre at a view z.
    double scaleAt(double z) const { return camera_.scale / (1 - z * inverseDistance_); }
    /// The same at a point of the world, or at the near plane if it is closer than that.
    double scaleNear(Vec3 world) const { return scaleAt(std::min(toView(world).z, nearPlane_)); }
    /// The measure of depth that DepthPlane describes, at a view z.
    double nearnessAt(double z) const {
        return inverseDistance_ > 0 ? scaleAt(z) / inverseDistance_ : camera_.scale * z;
    }
    /// How much that grows over a step towards the eye that is as long as a pixel is wide there.
    double nearnessPerPixel(double nearness) const {
        return inverseDistance_ > 0 ? nearness * inverseDistance_ / camera_.scale : 1;
    }
    QPointF toScreen(Vec3 view) const {
        return viewport_.center() + scaleAt(view.z) * QPointF(view.x, -view.y);
    }

    QPointF pixelOf(Vec3 world) const { return toScreen(toView(world)); }

    /// A vector from a world point to the eye. With parallel rays, the eye is very far away.
    Vec3 toEye(Vec3 world) const { return eye_ - world; }
    /// A unit vector along the ray through a pixel, towards the eye, and where that ray passes the target.
    std::pair<Vec3, Vec3> rayThrough(QPointF pixel) const;
    /// Where the ray through a pixel meets the plane with this point and normal.
    Vec3 onPlane(QPointF pixel, Vec3 point, Vec3 normal) const;

    /// Whether any of a ball may be in sight.
    bool sees(Vec3 centre, double radius) const;

private:
    Camera camera_;
    QRectF viewport_;
    Vec3 right_;
    Vec3 up_;
    Vec3 back_;
    Vec3 eye_;
    double inverseDistance_ = 0;
    double nearPlane_ = kInfinity;
};

} // namespace trackyard::ui
