#pragma once

#include "ui/render/mesh.h"
#include "world/model.h"

#include <QPixmap>

#include <memory>

namespace trackyard::ui {

/// One rider at the instant that is drawn, which in slow motion is `lead` of the way back to the step before.
struct RiderMoment {
    const Model& model;
    const State& state;
    const State& previous;
    double lead = 0;
    std::size_t rider = 0;

    template <class Own>
    const Own& now() const {
        return state.bodies[rider].as<Own>();
    }
    template <class Own>
    const Own& before() const {
        return previous.bodies[rider].as<Own>();
    }
    /// In seconds.
    double time() const { return state.time() - lead * kStep; }
    /// Of the point that follows the track.
    Frame pose() const;
    /// How far (m) it is drawn past the finish, if the engine holds it there.
    std::optional<double> runOut() const;
};

enum class Solidity : std::uint8_t { Solid, Ghost };

/// How one rider is drawn. Each kind has its own.
class RiderDrawable {
public:
    virtual ~RiderDrawable() = default;

    /// How many times larger than a toy car it looks, which sets how closely a camera follows it.
    virtual double size() const = 0;
    virtual Frame poseAt(const RiderMoment& moment) const = 0;
    /// What a camera that follows it keeps in the middle.
    virtual Vec3 aimAt(const RiderMoment& moment) const { return poseAt(moment).position; }
    /// Whether an inset helps while the view is far away.
    virtual bool wantsCloseUp() const { return true; }
    /// Where its driver sits and looks.
    virtual Frame driversEye(const RiderMoment& moment) const { return poseAt(moment); }
    /// Roughly where a ray from its middle comes out of it. For no direction, that middle.
    virtual Vec3 surface(const Frame& pose, Vec3 direction) const = 0;

    /// `body` may point to this drawable's own meshes.
    virtual void addTo(Assembly& body, const RiderMoment& moment) const = 0;
};

/// A `surface` for a body that is roughly an ellipsoid which stands on its pose.
Vec3 onEllipsoid(const Frame& pose, Vec3 halfSize, Vec3 direction);

std::unique_ptr<RiderDrawable> drawableOf(const Model& model, std::size_t rider, Solidity solidity);

/// A vehicle on its own, for lists.
QPixmap vehiclePicture(const Vehicle& vehicle, QSize size, double pixelRatio);

} // namespace trackyard::ui
