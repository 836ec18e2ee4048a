#include "run/batch.h"

namespace trackyard {
namespace {

BatchResult runUntil(const Model& model, std::optional<Tick> until,
                     const std::function<void(const State&)>& observe, Tick stride) {
    BatchResult run{.state = model.initial};
    for (Tick due = observe ? 0 : -1;;) {
        if (run.state.tick == due) {
            observe(run.state);
            due += stride;
        }
        if (until ? run.state.tick >= *until : isOver(model, run.state)) {
            break;
        }
        // To copy the empty result too would stall the processor in every step, as it has just been written.
        if (const std::optional<Divergence> divergence = step(model, run.state, run.events)) {
            run.divergence = divergence;
            break;
        }
    }
    return run;
}

} // namespace

BatchResult runBatch(const Model& model, std::optional<Tick> until,
                     const std::function<void(const State&)>& observe, Tick stride) {
    BatchResult run = runUntil(model, until, observe, stride);
    if (run.divergence) { // a replay gives the same bits, and costs less than a copy before every step
        run.state = runUntil(model, run.divergence->lastGoodTick, {}, 1).state;
    }
    return run;
}

} // namespace trackyard
