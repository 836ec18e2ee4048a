#include "kinds/car/setup.h"

#include "core/hash.h"
#include "kinds/car/balance.h"
#include "kinds/car/drivetrain.h"

namespace trackyard::car {
namespace {

// A 205/60R15, after the MF-Swift sample tire. Its contact springs are what give 210, 382 and 158 kN/m in
// series with its sidewall. Another tire's springs scale with its ring's mass, so its frequencies stay where
// the step can follow them.
constexpr double kSampleRingMass = 7.7; ///< kg
constexpr double kSampleRadius = 0.305; ///< m
constexpr double kSampleProfile = 0.4;
constexpr double kRingGyration = 0.684; ///< its inertia over m r²
constexpr double kWallDamping = 0.05;   ///< of critical
constexpr double kRingShare = 0.23;     ///< of a wheel's mass

SpringDamper damped(double stiffness, double mass, double ratio) {
    return {stiffness, 2 * ratio * std::sqrt(stiffness * mass)};
}

SpringDamper tuned(double angularFrequency, double mass, double ratio) {
    return damped(mass * angularFrequency * angularFrequency, mass, ratio);
}

void addWheels(Setup& setup) {
    const Tires& tires = setup.spec.tires;
    const double wheelMass = tires.massShare * setup.spec.mass;
    setup.ringMass = kRingShare * wheelMass;
    setup.hubMass = wheelMass - setup.ringMass;
    setup.ringInertia = kRingGyration * setup.ringMass * tires.radius * tires.radius;
    setup.rimInertia = 0.8 * setup.ringInertia;

    const double size = setup.ringMass / kSampleRingMass;
    const double firmness = tires.stiffness * kSampleProfile / tires.profile;
    const double shear = size * firmness;
    const double twist = shear * std::pow(tires.radius / kSampleRadius, 2);
    setup.radialWall = damped(1.78e6 * shear, setup.ringMass, kWallDamping);
    setup.lateralWall = damped(0.52e6 * shear, setup.ringMass, kWallDamping);
    setup.windUpWall = damped(88.5e3 * twist, setup.ringInertia, kWallDamping);
    setup.yawWall = damped(40e3 * twist, setup.ringInertia / 2, kWallDamping);
    setup.tread = damped(238e3 * size * std::sqrt(firmness), setup.ringMass,
                         kWallDamping); // mostly air, which softens less
    setup.contact = ContactSpring({996e3 * shear, 227e3 * shear});

    setup.foreAftBush = tuned(2 * kPi * setup.spec.suspension.bushFrequency, setup.hubMass, 0.12);
    setup.lateralBush = tuned(500, setup.hubMass, 0.3);
    setup.stop = tuned(300, setup.hubMass, 0.5);
}

double driveShareOf(Drive drive, std::size_t wheel) {
    if (drive == Drive::All) {
        return 0.25;
    }
    return isFront(wheel) == (drive == Drive::Front) ? 0.5 : 0;
}

/// `rearward` (m) is how far the sprung centre of mass is behind the front axle.
Corner cornerOf(const Setup& setup, std::size_t wheel, double rearward) {
    const Spec& spec = setup.spec;
    const Suspension& springs = spec.suspension;
    const bool front = isFront(wheel);
    const double share = (front ? spec.body.frontShare : 1 - spec.body.frontShare) / 2;
    const double wheelMass = setup.hubMass + setup.ringMass;
    const double load = share * setup.mass * kStandardGravity;
    const double sag = (load - setup.ringMass * kStandardGravity) / setup.radialWall.stiffness;
    const double lean = radians(front ? springs.antiSquat : -springs.antiSquat);
    const SpringDamper spring =
        tuned(2 * kPi * springs.frequency, share * spec.mass - wheelMass, springs.damping);
    const double weightTorque = spec.mass * kStandardGravity * spec.tires.radius;
    return {.mount = {(front ? 0 : -spec.body.wheelbase) + rearward,
                      spec.tires.radius - sag - setup.comHeight,
                      (wheel % 2 == 0 ? -0.5 : 0.5) * spec.body.trackWidth},
            .stroke = {std::sin(lean), std::cos(lean), 0},
            .preload = load - wheelMass * kStandardGravity,
            .staticLoad = load,
            .perRatedLoad = 2 * (1 + spec.tires.rearSize) /
                            ((front ? 1 : spec.tires.rearSize) * spec.mass * kStandardGravity),
            .spring = spring,
            .antiRoll = spring.stiffness * (front ? springs.frontAntiRoll : springs.rearAntiRoll) / 2,
            .brakeTorque = spec.brakes.strength * weightTorque *
                           (front ? spec.brakes.frontShare : 1 - spec.brakes.frontShare) / 2,
            .handbrakeTorque = front ? 0 : 0.35 * weightTorque,
            .driveShare = driveShareOf(spec.drive, wheel)};
}

std::uint64_t hashOf(Spec& spec) {
    Hasher hasher;
    Fields table = fields(spec);
    std::erase_if(table, [](const Field& field) { return field.parameter.key == "shape"; });
    for (Cue& cue : spec.controls) {
        table = joined(std::move(table), fields(cue));
    }
    for (const Field& field : table) {
        const Value value = field.get();
        const auto* numbers = std::get_if<std::vector<double>>(&value);
        hasher.add(
            std::string_view((numbers != nullptr ? jsonList(*numbers, field.type) : toText(value)) + ';'));
    }
    return hasher.value();
}

} // namespace

Setup::Setup(Spec given) : spec(std::move(given)), mass(spec.mass + spec.payload) {
    check(spec);
    addWheels(*this);
    const Body& body = spec.body;
    const double wheelMass = hubMass + ringMass;
    sprungMass = mass - kWheels * wheelMass;
    comHeight = (mass * body.comHeight - kWheels * wheelMass * spec.tires.radius) / sprungMass;
    const double rearward = body.wheelbase * (mass * (1 - body.frontShare) - 2 * wheelMass) / sprungMass;
    for (std::size_t wheel = 0; wheel < kWheels; ++wheel) {
        corners.at(wheel) = cornerOf(*this, wheel, rearward);
    }
    // Radii of gyration that are usual for cars, from the size of the box that the wheels and the centre of
    // mass span.
    const Vec3 spread{0.44 * body.wheelbase, 0.55 * std::max(comHeight, spec.tires.radius),
                      0.27 * body.trackWidth};
    const Vec3 squares{spread.x * spread.x, spread.y * spread.y, spread.z * spread.z};
    inertia = sprungMass * Vec3{squares.y + squares.z, squares.x + squares.z, squares.x + squares.y};

    const double middle = rearward - body.wheelbase / 2;
    const double clearance = 0.5 * spec.tires.radius + 0.6 * spec.suspension.travel;
    hull = {{middle - body.length / 2, clearance - comHeight, -body.width / 2},
            {middle + body.length / 2, std::max(body.height, clearance + 0.1) - comHeight, body.width / 2}};
    peakTorque = spec.engine.peak();
    linkages = linkagesOf(*this);
    for (const double grip : {0.0, 0.25, 0.6, 1.0, 1.5, 2.5, 5.0}) {
        const GripLimits limits = gripLimits(*this, grip);
        corneringLimits.push_back({grip, limits.cornering});
        brakingLimits.push_back({grip, limits.braking});
    }
    hash = hashOf(spec);
}

} // namespace trackyard::car
