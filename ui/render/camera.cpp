#include "ui/render/camera.h"

#include "core/units.h"

#include <algorithm>
#include <cmath>

namespace trackyard::ui {
namespace {

constexpr double kLeastScale = 1e-3; ///< px/m
constexpr double kMostScale = 2e4;

/// In pixels. From close behind or inside a vehicle, a wider lens shows more of the speed.
double focalLengthOf(CameraMode mode, QSizeF viewport) {
    const double diagonal = std::hypot(viewport.width(), viewport.height());
    switch (mode) {
    case CameraMode::OnBoard: return 0.55 * diagonal;
    case CameraMode::Chase: return 0.7 * diagonal;
    default: return 1.3 * diagonal;
    }
}

} // namespace

Camera Camera::standard(CameraMode mode, double heading) {
    const double squared =
        std::round(heading / (kPi / 2)) * (kPi / 2); // so that the grid runs along the edges
    switch (mode) {
    case CameraMode::Side: return {.mode = mode, .yaw = squared, .pitch = radians(21)};
    case CameraMode::Top: return {.mode = mode, .yaw = squared, .pitch = radians(90)};
    case CameraMode::Lanes: return {.mode = mode, .yaw = squared};
    default: break;
    }
    return {.mode = mode, .yaw = heading + radians(28), .pitch = radians(20)};
}

Camera Camera::at(CameraMode mode, const Frame& eye, double distance, QSizeF viewport) {
    const Vec3 back = -eye.tangent;
    Camera camera{mode, eye.point({distance, 0, 0}), std::atan2(back.x, back.z),
                  std::asin(std::clamp(back.y, -1.0, 1.0)), focalLengthOf(mode, viewport) / distance};
    const Projection level(camera, viewport);
    camera.roll = std::atan2(dot(eye.binormal, level.up()), dot(eye.binormal, level.right()));
    return camera;
}

void Camera::pan(QPointF pixels) {
    const Projection axes(*this, {1, 1});
    target = target - (pixels.x() / scale) * axes.right() + (pixels.y() / scale) * axes.up();
}

void Camera::orbit(QPointF pixels) {
    constexpr double kRadiansPerPixel = 0.007;
    yaw -= pixels.x() * kRadiansPerPixel;
    pitch = std::clamp(pitch + pixels.y() * kRadiansPerPixel, radians(2), radians(89));
}

void Camera::zoom(double factor, QPointF pivot) {
    pan(-pivot);
    scale = std::clamp(scale * factor, kLeastScale, kMostScale);
    pan(pivot);
}

void Camera::fit(std::span<const Vec3> points, QSizeF viewport) {
    Box world;
    for (const Vec3 point : points) {
        world.add(point);
    }
    target = world.centre();
    scale = std::clamp(viewport.height() / (norm(world.high - world.low) + 1e-3), kLeastScale, kMostScale);
    const QSizeF room(viewport.width() * 0.88, viewport.height() * 0.82);
    // In perspective, a closer eye changes the picture's shape too, so the fit is approached by half steps.
    for (int pass = 0; pass < 16; ++pass) {
        const Projection projection(*this, viewport);
        Box seen;
        for (const Vec3 point : points) {
            Vec3 view = projection.toView(point);
            view.z = std::min(view.z, projection.nearPlane());
            const QPointF pixel = projection.toScreen(view) - projection.viewport().center();
            seen.add({pixel.x(), pixel.y(), 0});
        }
        const Vec3 size = seen.high - seen.low;
        pan(-0.7 * QPointF(seen.centre().x, seen.centre().y));
        zoom(std::sqrt(std::min(room.width() / (size.x + 1e-9), room.height() / (size.y + 1e-9))));
    }
}

Projection::Projection(const Camera& camera, QSizeF viewport)
    : camera_(camera), viewport_({}, viewport), right_{std::cos(camera.yaw), 0, -std::sin(camera.yaw)},
      back_{std::sin(camera.yaw) * std::cos(camera.pitch), std::sin(camera.pitch),
            std::cos(camera.yaw) * std::cos(camera.pitch)} {
    right_ = std::cos(camera.roll) * right_ + std::sin(camera.roll) * cross(back_, right_);
    up_ = cross(back_, right_);
    const double distance = focalLengthOf(camera.mode, viewport) / camera.scale;
    if (hasPerspective(camera.mode)) {
        inverseDistance_ = 1 / distance;
        nearPlane_ = 0.95 * distance;
    }
    eye_ = camera.target + (hasPerspective(camera.mode) ? distance : 1e6 * distance) * back_;
}

std::pair<Vec3, Vec3> Projection::rayThrough(QPointF pixel) const {
    const QPointF offset = (pixel - viewport_.center()) / camera_.scale;
    const Vec3 through = camera_.target + offset.x() * right_ - offset.y() * up_;
    return {hasPerspective(camera_.mode) ? normalised(toEye(through)) : back_, through};
}

Vec3 Projection::onPlane(QPointF pixel, Vec3 point, Vec3 normal) const {
    const auto [ray, through] = rayThrough(pixel);
    return through + dot(point - through, normal) / dot(ray, normal) * ray;
}

bool Projection::sees(Vec3 centre, double radius) const {
    const Vec3 view = toView(centre);
    if (view.z - radius > nearPlane_) {
        return false;
    }
    const double scale = scaleAt(view.z - radius); // of its far side, where the field of view is widest
    return (std::abs(view.x) - radius) * scale <= viewport_.width() / 2 &&
           (std::abs(view.y) - radius) * scale <= viewport_.height() / 2;
}

} // namespace trackyard::ui
