#pragma once

#include "physics/context.h"
#include "world/scene.h"
#include "world/state.h"

namespace trackyard {

/// A scene, checked and made ready to run. It never changes, so threads may share one.
struct Model {
    Scene scene;
    Surfaces surfaces;
    State initial;
    std::optional<std::size_t> watched; ///< the scene's rider to watch
    std::vector<const Kind*> kinds;     ///< that take part
    Stages stages;                      ///< theirs, and the world's own

    bool has(const Kind& kind) const { return std::ranges::count(kinds, &kind) > 0; }
    /// Whether some kind in it can.
    bool has(Ability ability) const {
        return std::ranges::any_of(kinds, [ability](const Kind* kind) { return kind->can(ability); });
    }
};

/// Throws an InputError whose path leads to the fault, such as riders.0.lane.
///
/// Tracks that are as they were in an `earlier` model share its tables, which are most of a model's time and
/// memory.
Model compile(Scene scene, const Model* earlier = nullptr);

inline Surroundings surroundings(const Model& model, const State& state) {
    return {model.surfaces, state.environment, state.decks, state.points};
}

Kinematics kinematicsOf(const Model& model, const State& state, std::size_t rider);
Energy energyOf(const Model& model, const State& state, std::size_t body);
Energy totalEnergy(const Model& model, const State& state);
/// Makes a change to the state that no force makes, and books what each body gains by it as work put in.
void changeFromOutside(const Model& model, State& state, const std::function<void()>& change);

/// The ways in which the model's bodies can lose energy, in the order of Loss.
std::vector<Loss> lossesOf(const Model& model);

/// The energy (J) that no force accounts for. It is the numerical error, and positive for a gain.
double energyError(const Model& model, const State& state);

} // namespace trackyard
