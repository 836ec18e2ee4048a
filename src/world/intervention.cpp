#include "world/intervention.h"

namespace trackyard {

void intervene(const Model& model, State& state, const Intervention& intervention) {
    changeFromOutside(model, state, [&] {
        for (const Kind* kind : model.kinds) {
            kind->intervene(model, state, intervention);
        }
    });
}

} // namespace trackyard
