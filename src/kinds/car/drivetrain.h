#pragma once

// Engine, clutch, gearbox, differentials and brakes. Each friction among them is a constraint on speeds, with
// a bound on the impulse that it may give in a step. So each slips at exactly its torque, and otherwise holds
// without creep.

#include "core/ledger.h"
#include "kinds/car/setup.h"

namespace trackyard::car {

/// Speeds in rad/s, positive as a wheel turns going forwards.
struct Shafts {
    double engine = 0;
    PerWheel<double> rims{};
    double housing = 0; ///< the body's pitch, against which the drive and the brakes push
};

struct Drivetrain {
    std::array<double, kFrictions> impulses{}; ///< N·m·s in the last step, from which the next sets out
    PerWheel<double> driveTorques{};           ///< N·m, from the differentials
    double engineTorque = 0;                   ///< N·m
};

Linkages linkagesOf(const Setup& setup);

/// rad/s
double driveshaftSpeed(const Setup& setup, const Shafts& shafts);

/// `before` are the speeds at the start of the step, and `free` those that the tires alone would leave at its
/// end. Returns the true ones, and books the engine's work and each friction's loss.
Shafts turn(Drivetrain& drivetrain, const Setup& setup, const Controls& controls, const Shafts& before,
            const Shafts& free, Ledger& ledger);

} // namespace trackyard::car
