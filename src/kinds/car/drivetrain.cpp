#include "kinds/car/drivetrain.h"

#include "core/tick.h"

#include <utility>

namespace trackyard::car {
namespace {

constexpr int kMostSweeps = 40;
// A sweep that changes no slip by more than this is the last. At rest it is tiny, so that nothing creeps.
constexpr double kSettled = 1e-9;      ///< rad/s
constexpr double kSettledShare = 1e-6; ///< of the wheels' speed

Speeds speedsOf(const Shafts& shafts) {
    return {shafts.engine, shafts.rims[0], shafts.rims[1], shafts.rims[2], shafts.rims[3], shafts.housing};
}

double dot(const Speeds& a, const Speeds& b) {
    return (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]) + (a[4] * b[4] + a[5] * b[5]);
}

/// For a slip that is so much of the engine's speed, and of each rim's against the housing.
Linkage linkageOf(const Setup& setup, double engine, const PerWheel<double>& rims) {
    Linkage link{speedsOf({engine, rims, -(rims[0] + rims[1] + rims[2] + rims[3])})};
    const double rim = setup.rimInertia;
    const Speeds inertias{setup.spec.engine.inertia, rim, rim, rim, rim, setup.inertia.z};
    std::ranges::transform(link.slip, inertias, link.response.begin(), std::divides());
    link.inverseMass = dot(link.slip, link.response);
    link.mass = 1 / link.inverseMass;
    return link;
}

/// Projected Gauss-Seidel. It bounds the sum of each friction's impulses over the sweeps, and not each one,
/// so that the result does not depend on how many there are.
class Solver {
public:
    Solver(Drivetrain& drivetrain, const Setup& setup, const Controls& controls, const Speeds& free)
        : impulses_(drivetrain.impulses), setup_(setup), controls_(controls),
          ratio_(setup.spec.gearbox.ratioOf(controls.gear)), speeds_(free),
          clutch_(setup.linkages.clutches[static_cast<std::size_t>(
              std::min(controls.gear + 1, setup.spec.gearbox.gears() + 1))]) {
        for (std::size_t i = 0; i < kFrictions; ++i) {
            if (impulses_[i] != 0 || mayAct(i)) {
                acting_[count_++] = i;
                give(i, impulses_[i]);
            }
        }
    }

    void solve() {
        const double settled =
            kSettled + kSettledShare * std::min(std::abs(speeds_[1]), std::abs(speeds_[3]));
        for (int sweep = 0; sweep < kMostSweeps; ++sweep) {
            double most = 0;
            for (const std::size_t friction : acting()) {
                most = std::max(most, relax(friction));
            }
            if (most < settled) {
                return;
            }
        }
    }

    std::span<const std::size_t> acting() const { return std::span(acting_).first(count_); }
    const Speeds& speeds() const { return speeds_; }
    /// The heat (J) that a friction has made. With the mean of the speeds, it is exactly what it took from
    /// their energy.
    double lossOf(std::size_t friction, const Speeds& before) const {
        return -impulses_[friction] *
               (dot(linkOf(friction).slip, before) + dot(linkOf(friction).slip, speeds_)) / 2;
    }
    double driveTorque(std::size_t wheel) const {
        double impulse = 0;
        for (std::size_t i = 0; i < FirstBrake; ++i) {
            impulse += impulses_[i] * linkOf(i).slip[1 + wheel];
        }
        return impulse * kTicksPerSecond;
    }

private:
    const Linkage& linkOf(std::size_t friction) const {
        return friction == Clutch ? clutch_ : setup_.linkages.fixed[friction];
    }

    bool mayAct(std::size_t friction) const {
        const Spec& spec = setup_.spec;
        switch (friction) {
        case Clutch:
        case Mesh: return ratio_ != 0;
        case Centre: return spec.drive == Drive::All;
        case FrontAxle: return spec.drive != Drive::Rear && spec.differential != Differential();
        case RearAxle: return spec.drive != Drive::Front && spec.differential != Differential();
        default: return controls_.brake > 0 || controls_.handbrake > 0;
        }
    }

    void give(std::size_t friction, double impulse) {
        const Speeds& by = linkOf(friction).response;
        const Speeds& now = speeds_;
        speeds_ = {now[0] + by[0] * impulse, now[1] + by[1] * impulse, now[2] + by[2] * impulse,
                   now[3] + by[3] * impulse, now[4] + by[4] * impulse, now[5] + by[5] * impulse};
    }

    /// Returns how much it changed its slip.
    double relax(std::size_t friction) {
        const Linkage& link = linkOf(friction);
        const double bound = kStep * capacityOf(friction);
        const double impulse =
            std::clamp(impulses_[friction] - dot(link.slip, speeds_) * link.mass, -bound, bound);
        const double change = impulse - std::exchange(impulses_[friction], impulse);
        give(friction, change);
        return std::abs(change) * link.inverseMass;
    }

    /// N·m. Those after the clutch depend on what comes through it.
    double capacityOf(std::size_t friction) const {
        const Spec& spec = setup_.spec;
        const double clutchTorque = -impulses_[Clutch] * kTicksPerSecond;
        const Flow flow = clutchTorque >= 0 ? Flow::Drive : Flow::Coast;
        const double input =
            spec.gearbox.finalDrive * (ratio_ * clutchTorque + impulses_[Mesh] * kTicksPerSecond);
        const double toFront = impulses_[Centre] * kTicksPerSecond / 2;
        switch (friction) {
        case Clutch:
            return ratio_ == 0 ? 0 : (1 - controls_.clutch) * spec.gearbox.clutch * setup_.peakTorque.y;
        case Mesh: return (1 - spec.gearbox.efficiency) * std::abs(ratio_ * clutchTorque);
        case Centre: return spec.drive == Drive::All ? spec.centreDifferential.capacity(input, flow) : 0;
        case FrontAxle:
            return spec.drive == Drive::Rear
                       ? 0
                       : spec.differential.capacity(2 * setup_.corners[0].driveShare * input + toFront, flow);
        case RearAxle:
            return spec.drive == Drive::Front
                       ? 0
                       : spec.differential.capacity(2 * setup_.corners[2].driveShare * input - toFront, flow);
        default: break;
        }
        const Corner& corner = setup_.corners[friction - FirstBrake];
        return controls_.brake * corner.brakeTorque + controls_.handbrake * corner.handbrakeTorque;
    }

    std::array<double, kFrictions>& impulses_;
    const Setup& setup_;
    const Controls& controls_;
    double ratio_;
    Speeds speeds_;
    const Linkage& clutch_;
    std::array<std::size_t, kFrictions> acting_{};
    std::size_t count_ = 0;
};

} // namespace

Linkages linkagesOf(const Setup& setup) {
    const Gearbox& box = setup.spec.gearbox;
    const auto driveshaft = [&](double factor) {
        PerWheel<double> rims{};
        std::ranges::transform(setup.corners, rims.begin(), [&](const Corner& corner) {
            return factor * box.finalDrive * corner.driveShare;
        });
        return rims;
    };
    const auto between = [&](const PerWheel<double>& rims) { return linkageOf(setup, 0, rims); };
    Linkages all{{linkageOf(setup, 1, {}), between(driveshaft(1)), between({0.25, 0.25, -0.25, -0.25}),
                  between({0.5, -0.5, 0, 0}), between({0, 0, 0.5, -0.5}), between({1, 0, 0, 0}),
                  between({0, 1, 0, 0}), between({0, 0, 1, 0}), between({0, 0, 0, 1})}};
    for (int gear = -1; gear <= box.gears(); ++gear) {
        all.clutches.push_back(linkageOf(setup, 1, driveshaft(-box.ratioOf(gear))));
    }
    return all;
}

double driveshaftSpeed(const Setup& setup, const Shafts& shafts) {
    double mean = 0;
    for (std::size_t wheel = 0; wheel < kWheels; ++wheel) {
        mean += setup.corners[wheel].driveShare * (shafts.rims[wheel] - shafts.housing);
    }
    return setup.spec.gearbox.finalDrive * mean;
}

[[gnu::flatten]] Shafts turn(Drivetrain& drivetrain, const Setup& setup, const Controls& controls,
                             const Shafts& before, const Shafts& free, Ledger& ledger) {
    const Engine& engine = setup.spec.engine;
    drivetrain.engineTorque = engine.torqueAt(before.engine, controls.throttle);
    Speeds start = speedsOf(free);
    start[0] = before.engine + kStep * drivetrain.engineTorque / engine.inertia;
    Solver solver(drivetrain, setup, controls, start);
    solver.solve();
    const Speeds& end = solver.speeds();

    const double work = kStep * drivetrain.engineTorque * (before.engine + end[0]) / 2;
    ledger.input += std::max(0.0, work);
    ledger.book(Loss::Drivetrain, std::max(0.0, -work));
    for (const std::size_t i : solver.acting()) {
        ledger.bookNet(i < FirstBrake ? Loss::Drivetrain : Loss::Braking, solver.lossOf(i, speedsOf(before)));
    }
    for (std::size_t wheel = 0; wheel < kWheels; ++wheel) {
        drivetrain.driveTorques[wheel] = solver.driveTorque(wheel);
    }
    return {end[0], {end[1], end[2], end[3], end[4]}, end[5]};
}

} // namespace trackyard::car
