#pragma once

#include "world/channel.h"

namespace trackyard {

/// Those of one body, or else of all together.
std::vector<Channel> energyChannels(std::optional<std::size_t> body = std::nullopt);
/// Of a body's.
std::vector<std::string_view> energyKeys();

} // namespace trackyard
