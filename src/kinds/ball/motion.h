#pragma once

// The parts of a ball's step. Each `time` is the instant (s) at which the call takes effect.

#include "kinds/ball/state.h"

namespace trackyard::ball {

/// Each moves the ball on by at most `most` seconds, stops early at anything that changes its laws of motion,
/// and returns the time that it took.
double ride(State& ball, StepContext& context, double time, double most);
double fly(State& ball, StepContext& context, double time, double most);

/// The longest time (s), up to `most`, in which about `stride` metres are covered.
inline double timeToCover(double stride, double speed, double acceleration, double most) {
    if (most * (speed + most * acceleration) <= stride) {
        return most;
    }
    return 2 * stride / (speed + std::sqrt(speed * speed + 4 * acceleration * stride));
}

/// Where the track would have to pull.
void liftOff(State& ball, StepContext& context, double time);
/// At an open end or a gap: a captive ball stops there, and any other flies on.
void meetEnd(State& ball, StepContext& context, double time);
void touchDown(State& ball, StepContext& context, double time, const Touch& touch);
/// Off an obstacle with this normal.
void rebound(State& ball, StepContext& context, double time, Vec3 normal);
void crossFinish(State& ball, StepContext& context, double time);

/// From the track onto the deck at its location, or into the air if that has gone.
void board(State& ball, StepContext& context, double time);
/// Hands the ball to its deck for the rest of the step.
void embark(const State& ball, StepContext& context, double time);
void takeOff(State& ball, StepContext& context, double time, const Cause& cause);
void hitFloor(State& ball, StepContext& context, double time);

/// Throws an InputError if there is a deck to ride on, and the spring is too stiff for that.
void checkForDecks(const Properties& ball, const Surroundings& around);

} // namespace trackyard::ball
