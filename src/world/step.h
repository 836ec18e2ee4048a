#pragma once

#include "world/model.h"

#include <optional>
#include <string>
#include <vector>

namespace trackyard {

/// A step that could not be computed.
struct Divergence {
    std::size_t body = 0;
    Tick lastGoodTick = 0;
};

/// What is done before and after the bodies move, for the kinds in a model.
Stages stagesOf(const Model& model, const Scene& scene);
/// Calls `work` for the colliders of any two riders that could meet in the next step.
void forEachNearPair(State& state, const std::function<void(const Collider&, const Collider&)>& work);
/// Calls `work` with those of all riders.
void withColliders(State& state, const std::function<void(std::span<const Collider>)>& work);

/// Advances `state` by one tick, and appends that tick's events to `events` in order of time. It reads no
/// clock and no global, and allocates only to store an event or a break. After a divergence, `state` is half
/// stepped and of no use.
[[nodiscard]] std::optional<Divergence> step(const Model& model, State& state, std::vector<Event>& events);

/// Whether every rider has a result, or the scene's duration is up.
bool isOver(const Model& model, const State& state);
/// The same, but within the duration it waits for a bridge to finish falling, as someone who watches would.
bool isAllOver(const Model& model, const State& state);

/// The forces that the riders would put on the decks in the next step.
std::vector<ContactLoad> loadsOnDecks(const Model& model, const State& state);

std::string describe(const Model& model, const Divergence& divergence);

} // namespace trackyard
