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
    Side, ///< parallel rays, from a little above, so that the lanes do not hide each other
    Top,  ///< parallel rays, straight down
    Orbit ///< in perspective
};

inline constexpr std::array<std::string_view, 3> kCameraWords{"side", "above", "orbit"};

struct Camera {
    CameraMode mode = CameraMode::Side;
    Vec3 target;        ///< shown in the middle of the view
    double yaw = 0;     ///< rad; at 0 the eye is at +z, and +x runs to the right
    double pitch = 0;   ///< rad above the horizontal
    double scale = 100; ///< pixels per metre at the target

    friend bool operator==(const Camera&, const Camera&) = default;

    /// The usual angles for a mode, for a track that sets out `heading` radians left of +x.
    static Camera standard(CameraMode mode, double heading);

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
    QPointF toScreen(Vec3 view) const {
        return viewport_.center() + scaleAt(view.z) * QPointF(view.x, -view.y);
    }

    QPointF pixelOf(Vec3 world) const { return toScreen(toView(world)); }

    /// A vector from a world point to the eye. With parallel rays, the eye is very far away.
    Vec3 toEye(Vec3 world) const { return eye_ - world; }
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
