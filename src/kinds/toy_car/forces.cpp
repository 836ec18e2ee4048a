#include "kinds/toy_car/forces.h"

namespace trackyard::toy_car {
namespace {

/// At rest, friction is only as large as it needs to be.
Pulls atRest(Pulls pulls) {
    const double friction = pulls.rolling + pulls.wall;
    const double share =
        friction == 0 ? 0 : std::clamp(-(pulls.gravity + pulls.booster) / friction, -1.0, 1.0);
    pulls.rolling *= share;
    pulls.wall *= share;
    return pulls;
}

AxleLoads sharedOut(const State& car, double load) {
    const double share = car.properties.hasAxles() ? car.properties.frontShare : 0.5;
    return {share * load, (1 - share) * load};
}

Forces onTrack(const State& car, const Surroundings& around, Vec3 weight) {
    const double mass = car.properties.mass;
    const ForceLaws laws = lawsFor(car, around, car.location, car.velocity);
    const Grade own = around.surfaces.grade(car.location);
    const Grade grade = car.felt(own);
    const Frame frame = around.surfaces.centre(car.location).frame;
    Pulls pulls = laws.pulls(grade, car.velocity);
    if (car.velocity == 0) {
        const bool gripped = laws.slip == 0 && pulls.booster != 0; // by a booster that stands still
        pulls.booster = gripped ? std::clamp(-pulls.gravity, -kBoosterPull, kBoosterPull) : pulls.booster;
        pulls = atRest(pulls);
    }
    const double normalForce = mass * std::max(0.0, laws.normalAcceleration(grade, car.velocity));
    const double sideForce = mass * laws.side(grade, car.velocity);
    const double inertia = mass * car.massRatio;
    const double gain = car.motion == Motion::Rolling ? pulls.net() : 0;
    Forces result{.weight = weight,
                  .reaction = normalForce * frame.normal,
                  .rolling = (inertia * pulls.rolling - car.properties.wheelMass() * gain) * frame.tangent,
                  .drag = inertia * pulls.drag * frame.tangent,
                  .wall = frame.direction({inertia * pulls.wall, 0, sideForce}),
                  .booster = inertia * pulls.booster * frame.tangent,
                  .normalForce = normalForce,
                  .sideForce = sideForce,
                  .axles = sharedOut(car, normalForce)};
    if (car.properties.hasAxles()) {
        const AxleLoads loads = car.stance.loads(own, laws.gravity, car.velocity, gain, pulls.rolling);
        result.axles = {mass * std::max(0.0, loads.front), mass * std::max(0.0, loads.rear)};
    }
    if (car.motion != Motion::Rolling) {
        result.hold = -result.net();
    }
    return result;
}

Forces onDeck(const State& car, const Surroundings& around, Vec3 weight) {
    const Frame frame = kinematics(car.ride, around, car.location).pose;
    const double drag = car.properties.mass * dragFactor(car.properties, around.environment);
    return {.weight = weight,
            .reaction = car.ride.normalForce * frame.normal,
            .rolling = car.ride.friction * frame.tangent,
            .drag = -drag * norm(car.ride.velocity) * car.ride.velocity,
            .normalForce = car.ride.normalForce,
            .axles = sharedOut(car, car.ride.normalForce)};
}

} // namespace

Forces forces(const State& car, const Surroundings& around) {
    const Vec3 weight = -car.properties.mass * around.environment.gravity * kUp;
    if (car.motion == Motion::Flying || car.motion == Motion::Tipping) {
        const Flight& flight = car.flight;
        const double drag = car.properties.mass * dragFactor(car.properties, around.environment);
        const AxleLoads axles = car.motion == Motion::Tipping ? flight.loads : AxleLoads();
        return {.weight = weight,
                .reaction = (axles.front + axles.rear) * flight.attitude.normal,
                .drag = -drag * norm(flight.velocity) * flight.velocity,
                .normalForce = axles.front + axles.rear,
                .axles = axles};
    }
    if (car.motion == Motion::OnFloor) {
        return {.weight = weight, .reaction = -weight, .normalForce = -weight.y};
    }
    return car.motion == Motion::OnDeck ? onDeck(car, around, weight) : onTrack(car, around, weight);
}

} // namespace trackyard::toy_car
