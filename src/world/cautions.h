#pragma once

#include "world/model.h"

namespace trackyard {

/// What people should know of a scene that runs all the same, each as a message.
std::vector<std::string> cautionsOf(const Model& model);

} // namespace trackyard
