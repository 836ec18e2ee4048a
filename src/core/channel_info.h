#pragma once

#include "core/units.h"

#include <string_view>

namespace trackyard {

/// The one declaration of something that can be plotted or written to CSV, as BODY.key.
struct ChannelInfo {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    Unit unit = Unit::None;
};

/// A row of a channel table: the declaration, and the pure function that gives its value.
template <class... Sources>
struct ChannelOf {
    ChannelInfo info;
    double (*read)(const Sources&...);
};

} // namespace trackyard
