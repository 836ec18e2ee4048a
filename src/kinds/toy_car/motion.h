#pragma once

// The parts of a toy car's step. Each `time` is the instant (s) at which the call takes effect.

#include "kinds/toy_car/state.h"

namespace trackyard::toy_car {

/// The longest sub-step (s), up to `wanted`, that covers at most `stride` metres.
inline double subStep(double wanted, double speed, double stride) {
    return speed * wanted <= stride ? wanted : stride / speed;
}

/// A whole step in which anything may happen, as a run of sub-steps. It is rare, and inlined it would make
/// the usual step save registers for it.
[[gnu::noinline]] StepHealth stepInParts(State& car, StepContext& context);

/// Each moves the car on by at most `left` seconds, stops early at anything that changes its laws of motion,
/// and returns the time that it took.
double roll(State& car, StepContext& context, double time, double left);
double fly(State& car, StepContext& context, double time, double left);
/// For a car with two axles, of which one at most is down.
double tumble(State& car, StepContext& context, double time, double left);

/// Motion at constant acceleration from a flight's present place.
class Arc {
public:
    Arc(const Flight& flight, double gravity, double drag, double duration);

    Vec3 displacement(Vec3 velocity, double duration) const {
        return duration * (velocity + duration / 2 * acceleration_);
    }
    void follow(State& car, StepContext& context, double duration) const;

private:
    Vec3 drag_;
    Vec3 acceleration_;
};

/// Finishes if a move of `chord` over `duration` goes through the gate before the fraction `until`.
void watchGate(State& car, StepContext& context, double time, double duration, const Chord& chord,
               double until);
/// The first thing that the car would meet if it, or one of its axles, made this move.
std::optional<Touch> touchOn(const State& car, const Surroundings& around, const Chord& chord);

/// Gives the car a new mass ratio, and the speed at which that leaves it its kinetic energy.
void changeMassRatio(State& car, double ratio);
/// Takes its stance at a location.
void stand(State& car, const Surfaces& surfaces, const Location& at);
/// The height (m) of its centre of mass, without the `heightShift`.
double heightOf(const State& car, const Surroundings& around);
double kineticOf(const State& car);

/// Makes a change from one kind of motion to another, and books the kinetic energy that this takes.
template <class Change>
void changeOver(State& car, StepContext& context, Loss cause, const Change& change) {
    const double height = heightOf(car, context.around);
    const double kinetic = kineticOf(car);
    change();
    car.segment = {};
    car.heightShift += height - heightOf(car, context.around);
    context.ledger().bookNet(cause, kinetic - kineticOf(car));
    context.contacts.lanesChanged = true;
}

void report(const State& car, StepContext& context, Event event, const Cause& cause);

/// A car with two axles first tips, and takes off only if both come away. `edge` is the one that it goes
/// over.
void takeOff(State& car, StepContext& context, double time, const std::optional<Location>& edge = {});
/// It comes down as a point mass does, on the point that is at `arm` from its centre of mass.
void touchDown(State& car, StepContext& context, double time, const Touch& touch, Vec3 arm = {});
/// Off an obstacle with this normal, which it hits at `arm` from its centre of mass.
void rebound(State& car, StepContext& context, double time, Vec3 normal, Vec3 arm);
void stall(State& car, StepContext& context, double time);
/// In a curve that is too tight for its wheelbase.
void jam(State& car, StepContext& context, double time);
void crossFinish(State& car, StepContext& context, double time);

/// From the track onto the deck at its location, or into the air if that has gone.
void board(State& car, StepContext& context, double time);
/// Hands the car to its deck for the rest of the step.
void embark(State& car, StepContext& context, double time);
/// Where the deck has gone from under it, or thrown it clear.
void leaveDeck(State& car, StepContext& context, double time, const Cause& cause);
void hitFloor(State& car, StepContext& context, double time);

} // namespace trackyard::toy_car
