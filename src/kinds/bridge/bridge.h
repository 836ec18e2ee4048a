// The bridge: what the world asks of it.
#pragma once

#include "core/hash.h"
#include "kinds/bridge/channels.h"
#include "kinds/bridge/state.h"
#include "physics/context.h"

namespace trackyard::bridge {

/// `standing` is what riders put on the deck at time 0. Throws an InputError that names the part at fault.
State start(const Spec& spec, const Deck& deck, const Environment& environment,
            std::span<const ContactLoad> standing = {});
/// Takes the contacts that are on its deck.
StepHealth step(State& bridge, StepContext& context);
/// Brings its deck up to date.
void show(const State& bridge, Deck& deck);

Energy energy(const State& bridge, const Surroundings& around);
/// The force (N) of a support on its node. 0 for any other node.
Vec2 reactionAt(const State& bridge, std::size_t node, double gravity);
/// N, of the load that rises. It stays as it is at the first break, and lets go like any other.
double testLoadAt(const State& bridge, double time);
/// Whether something has given way so lately that it may still be falling.
bool isFalling(const State& bridge, double time);
/// Beyond sizeof(State).
std::size_t bytesOf(const State& bridge);
void addToHash(const State& bridge, Hasher& hasher);

} // namespace trackyard::bridge
