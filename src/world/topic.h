#pragma once

#include "world/scene.h"

namespace trackyard {

/// Those that take part in a scene, in the registry's order.
std::vector<const Kind*> kindsIn(const Scene& scene);

/// The most prominent of them, or else that of the first rider.
const Kind& leadingKind(const Scene& scene);

/// What a scene is about, which decides where it is listed and how it is first shown: its leading kind, or
/// null if it has riders of three kinds or more.
const Kind* topicOf(const Scene& scene);

/// Whether its riders compete. Cars do, and so do any others that make for the same finish line side by side.
bool isRace(const Scene& scene);

/// Whether some body in the scene may have such an event.
bool canHappen(EventType type, const Scene& scene);

} // namespace trackyard
