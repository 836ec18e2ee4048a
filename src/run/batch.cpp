#include "run/batch.h"

namespace trackyard {
namespace {

BatchResult runUntil(const Model& model, std::optional<Tick> until,
                     const std::function<void(const State&)>& observe) {
    BatchResult run{.state = model.initial};
    while (!run.divergence) {
        if (observe) {
            observe(run.state);
        }
        if (until ? run.state.tick >= *until : isOver(model, run.state)) {
            break;
        }
        run.divergence = step(model, run.state, run.events);
    }
    return run;
}

} // namespace

BatchResult runBatch(const Model& model, std::optional<Tick> until,
                     const std::function<void(const State&)>& observe) {
    BatchResult run = runUntil(model, until, observe);
    if (run.divergence) { // a replay gives the same bits, and costs less than a copy before every step
        run.state = runUntil(model, run.divergence->lastGoodTick, {}).state;
    }
    return run;
}

} // namespace trackyard
