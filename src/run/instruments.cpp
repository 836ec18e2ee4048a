#include "run/instruments.h"

#include "core/input_error.h"

namespace trackyard {

Instruments::Instruments(const Model& model)
    : gates(model, model.scene.tools.gates),
      goal(under("lesson", [&] { return GoalCheck(model, model.scene.lesson.value_or(Lesson()).goal); })) {}

void Instruments::observe(const Model& model, const State& state) {
    const Instant now(model, state);
    const auto feed = [&](auto& instrument) {
        values_.clear();
        for (const Channel& channel : instrument.channels()) {
            values_.push_back(channel.read(now));
        }
        instrument.take(state.tick, values_.data());
    };
    feed(gates);
    feed(goal);
}

} // namespace trackyard
