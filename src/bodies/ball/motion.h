#pragma once

// The parts of a ball's step. Each `time` is the instant (s) at which the call takes effect.

#include "bodies/ball/state.h"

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
void crossFinish(State& ball, StepContext& context, double time);

} // namespace trackyard::ball
