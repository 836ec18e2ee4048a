// Motors, brakes and dry friction are limits on impulses, so each holds exactly when it is strong enough. The
// wheelsets that grip turn with the body as one mass. Each that the rails cannot hold is a mass of its own.
#include "kinds/train/drive.h"

namespace trackyard::train {
namespace {

/// The greatest impulses (N·s) on a mass in one step.
struct WheelsetForces {
    double under = 0;    ///< northwards, while it is under the target speed
    double over = 0;     ///< southwards, while it is over it
    double friction = 0; ///< against its motion
};

/// How much of each it gets, from 0 to 1. Friction's is negative when it acts southwards.
struct Settled {
    double speed = 0; ///< m/s
    WheelsetForces used;

    double impulseOf(const WheelsetForces& most) const {
        return used.under * most.under - used.over * most.over + used.friction * most.friction;
    }
};

double fractionOf(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

/// The total impulse falls in two steps as the speed rises, at 0 and at the target, so there is one answer.
Settled settle(double momentum, double mass, double target, const WheelsetForces& most) {
    const auto with = [&](double impulse, WheelsetForces used) {
        const double rub = std::clamp(-(momentum + impulse), -most.friction, most.friction);
        used.friction = fractionOf(rub, most.friction);
        return Settled{(momentum + impulse + rub) / mass, used};
    };
    if (const Settled slow = with(most.under, {.under = 1}); slow.speed < target) {
        return slow;
    }
    if (const Settled fast = with(-most.over, {.over = 1}); fast.speed > target) {
        return fast;
    }
    const double rub = target == 0 ? std::clamp(-momentum, -most.friction, most.friction)
                                   : -std::copysign(most.friction, target);
    const double needed = mass * target - momentum - rub;
    return {target,
            {fractionOf(std::max(0.0, needed), most.under), fractionOf(std::max(0.0, -needed), most.over),
             fractionOf(rub, most.friction)}};
}

/// Changes its railSpeed by so much (m/s).
inline void pushAtRails(Vehicle& vehicle, const Build& build, double change) {
    const double impulse = build.railMass * change;
    vehicle.body.velocity =
        vehicle.body.velocity + impulse * build.inverseInertia.mass * vehicle.body.pose.tangent;
    vehicle.body.spin.z += impulse * build.comHeight * build.inverseInertia.moments.z;
}

/// The forces (N) that resist a vehicle as dry friction does.
struct Drag {
    double standing = 0;
    double curve = 0;

    double total() const { return standing + curve; }
    /// `used` is the share of them that acts northwards.
    void book(double used, double speed, Vehicle& vehicle, Ledger& ledger) const {
        vehicle.tractiveForce = vehicle.brakeForce = vehicle.power = 0;
        vehicle.resistance = used * total();
        ledger.bookNet(Loss::Rolling, -kStep * used * standing * speed);
        ledger.bookNet(Loss::Wall, -kStep * used * curve * speed);
    }
};

/// The short way for most of a long train: wheels that turn as one, with no torque on them but the air
/// brake's, and that need far less of the rails than there is. Returns false, and does nothing, for any
/// other.
bool coast(State& train, std::size_t index, double speedBefore, const Drag& drag, Ledger& ledger) {
    Vehicle& vehicle = train.vehicles[index];
    const Build& build = train.buildOf(index);
    const std::span<AxleState> wheels = train.axlesOf(index);
    if (wheels.empty() || build.rubs || (build.powered && vehicle.controls.thrust > 0) ||
        (build.brakeForce > 0 && vehicle.brakeAllowed() > 0)) {
        return false;
    }
    const double rim = wheels.front().speed;
    const double free = railSpeed(vehicle, build);
    const double wheelMass = build.wheelMass * static_cast<double>(wheels.size());
    const double momentum = build.railMass * free + wheelMass * rim;
    const double brake = vehicle.air.cylinder * build.brakeForce;
    const double most = kStep * (drag.total() + brake);
    const double rub = std::clamp(-momentum, -most, most);
    const double speed = (momentum + rub) / (build.railMass + wheelMass);
    const double spinning = wheelMass * std::abs(speed - rim) * kTicksPerSecond; // N
    const double leastAdhesion = build.stock.adhesion.value_or(adhesionAt(kInfinity));
    const std::span<const AnchorState> anchors = train.anchorsOf(index);
    for (std::size_t i = 0; i < anchors.size(); ++i) {
        if (spinning + vehicle.air.cylinder * build.anchors[i].hardestBrake >=
            leastAdhesion * anchors[i].load) {
            return false;
        }
    }
    if (std::ranges::any_of(
            wheels, [rim](const AxleState& wheel) { return wheel.speed != rim || wheel.slip != 0; })) {
        return false;
    }
    const double used = fractionOf(rub, most);
    drag.book(used, (speedBefore + speed) / 2, vehicle, ledger);
    vehicle.brakeForce = used * brake;
    ledger.bookNet(Loss::Braking, -kStep * used * brake * (speedBefore + speed) / 2);
    for (AxleState& wheel : wheels) {
        wheel.speed = speed;
        wheel.distance += kStep * speed;
    }
    pushAtRails(vehicle, build, speed - free);
    return true;
}

/// What one wheelset can do in this step.
struct Torques {
    WheelsetForces effort;
    double retarder = 0; ///< N·s of its friction that is its motor's, where the characteristic is negative
    double airBrake = 0; ///< N·s of it that is the air brake's
};

class Drive {
public:
    Drive(State& train, std::size_t index, double speedBefore, Ledger& ledger)
        : vehicle_(train.vehicles[index]), build_(train.buildOf(index)), wheels_(train.axlesOf(index)),
          ledger_(ledger), target_(vehicle_.controls.targetSpeed), before_(speedBefore),
          free_(railSpeed(vehicle_, build_)) {
        const double adhesion = build_.stock.adhesion ? *build_.stock.adhesion : adhesionAt(std::abs(free_));
        const std::span<const AnchorState> anchors = train.anchorsOf(index);
        for (std::size_t i = 0; i < anchors.size(); ++i) {
            const Anchor& anchor = build_.anchors[i];
            for (std::size_t k = anchor.firstAxle; k < anchor.firstAxle + anchor.axles; ++k) {
                wheels_[k].grip =
                    adhesion * build_.axles[k].share * std::max(0.0, anchors[i].load + anchors[i].guestLoad);
                wheels_[k].slip = slipsAnyway(k) ? slipOf(wheels_[k].speed - free_) : std::int8_t{0};
            }
        }
    }

    [[gnu::noinline]] void run(const Drag& drag) {
        Settled body = settleGripping(drag.total());
        while (letGo(body)) {
            body = settleGripping(drag.total());
        }
        const double meanSpeed = (before_ + body.speed) / 2;
        drag.book(body.used.friction, meanSpeed, vehicle_, ledger_);
        for (std::size_t i = 0; i < wheels_.size(); ++i) {
            turn(i, body, meanSpeed);
        }
        pushAtRails(vehicle_, build_, body.speed - free_);
    }

private:
    static std::int8_t slipOf(double excess) { return excess > 0 ? std::int8_t{1} : std::int8_t{-1}; }

    /// The most (N) that wheel-slip control lets a wheelset pull. It cuts back as the rim outruns the body.
    double controlledPull(const AxleState& wheel) const {
        constexpr double kUsedGrip = 0.97;
        constexpr double kFullCut = 0.02; // m/s
        const double creep = std::copysign(1.0, target_) * (wheel.speed - before_);
        return kUsedGrip * wheel.grip * std::clamp(1 - creep / kFullCut, 0.0, 1.0);
    }

    /// The characteristic is read at the rim's speed, so a wheel that spins has no more than its rated power.
    Torques torquesOf(std::size_t i) const {
        const Axle& axle = build_.axles[i];
        const Controls& controls = vehicle_.controls;
        const double motor = axle.motor > 0 ? kStep * controls.thrust * axle.motor *
                                                  valueAt(build_.stock.traction, std::abs(wheels_[i].speed))
                                            : 0;
        const double most = build_.stock.slipControl ? kStep * controlledPull(wheels_[i]) : kInfinity;
        const double pull = vehicle_.duty == Duty::Pulling ? std::clamp(motor, 0.0, most) : 0;
        const double retarder = std::max(0.0, -motor);
        const double brake = kStep * vehicle_.brakeAllowed() * axle.brake;
        const double airBrake = kStep * vehicle_.air.cylinder * axle.brake;
        return {{target_ > 0 ? pull : brake, target_ < 0 ? pull : brake,
                 kStep * axle.friction + retarder + airBrake},
                retarder,
                airBrake};
    }

    /// Whether it is too far from the body's speed for anything to bring it there in one step.
    bool slipsAnyway(std::size_t i) const {
        const double needed = build_.wheelMass * std::abs(wheels_[i].speed - free_) - kStep * wheels_[i].grip;
        if (needed <= 0) {
            return false;
        }
        const WheelsetForces effort = torquesOf(i).effort;
        return needed > std::max(effort.under, effort.over) + effort.friction;
    }

    Settled settleGripping(double resistance) const {
        double mass = build_.railMass;
        double momentum = mass * free_;
        WheelsetForces most{.friction = kStep * resistance};
        for (std::size_t i = 0; i < wheels_.size(); ++i) {
            if (const AxleState& wheel = wheels_[i]; wheel.slip != 0) {
                momentum += wheel.slip * kStep * wheel.grip;
            } else {
                const WheelsetForces own = torquesOf(i).effort;
                mass += build_.wheelMass;
                momentum += build_.wheelMass * wheel.speed;
                most = {most.under + own.under, most.over + own.over, most.friction + own.friction};
            }
        }
        return settle(momentum, mass, target_, most);
    }

    /// Lets those slip that would need more of the rails than they have. Returns whether there were any.
    bool letGo(const Settled& body) {
        bool any = false;
        for (std::size_t i = 0; i < wheels_.size(); ++i) {
            AxleState& wheel = wheels_[i];
            const double needed =
                body.impulseOf(torquesOf(i).effort) - build_.wheelMass * (body.speed - wheel.speed);
            if (wheel.slip == 0 && std::abs(needed) > kStep * wheel.grip) {
                wheel.slip = slipOf(needed);
                any = true;
            }
        }
        return any;
    }

    void turn(std::size_t i, const Settled& body, double bodySpeed) {
        AxleState& wheel = wheels_[i];
        const auto [most, retarder, airBrake] = torquesOf(i);
        const Settled own = wheel.slip == 0
                                ? body
                                : settle(build_.wheelMass * wheel.speed - wheel.slip * kStep * wheel.grip,
                                         build_.wheelMass, target_, most);
        const double north = own.used.under * most.under;
        const double south = -own.used.over * most.over;
        const double pull = (target_ > 0 ? north : 0) + (target_ < 0 ? south : 0);
        const double motor = pull + own.used.friction * retarder;
        const double brake = north + south - pull + own.used.friction * airBrake;
        const double rub = own.used.friction * (most.friction - retarder - airBrake);
        const double onRail = motor + brake + rub - build_.wheelMass * (own.speed - wheel.speed);

        const double rimSpeed = (wheel.speed + own.speed) / 2;
        ledger_.input += motor * rimSpeed;
        ledger_.bookNet(Loss::Braking, -brake * rimSpeed);
        ledger_.bookNet(Loss::Rolling, -rub * rimSpeed);
        ledger_.bookNet(Loss::Slip, onRail * (rimSpeed - bodySpeed));
        vehicle_.tractiveForce += motor * kTicksPerSecond;
        vehicle_.brakeForce += brake * kTicksPerSecond;
        vehicle_.resistance += rub * kTicksPerSecond;
        vehicle_.power += motor * kTicksPerSecond * wheel.speed;
        wheel.speed = own.speed;
        wheel.distance += kStep * own.speed;
    }

    Vehicle& vehicle_;
    const Build& build_;
    std::span<AxleState> wheels_;
    Ledger& ledger_;
    double target_;
    double before_; ///< m/s of the body, at the start of the step
    double free_;   ///< m/s that the body would have without its wheels
};

} // namespace

void drive(State& train, std::size_t index, double speedBefore, double curveResistance, Ledger& ledger) {
    const PerSide<WheelRailJoint>& joints = train.vehicles[index].joints;
    const bool down = joints[Side::North].load + joints[Side::South].load > 0;
    const Drag drag{down ? train.buildOf(index).davis[0] : 0, curveResistance};
    if (!coast(train, index, speedBefore, drag, ledger)) {
        Drive(train, index, speedBefore, ledger).run(drag);
    }
}

} // namespace trackyard::train
