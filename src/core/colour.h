#pragma once

#include <cstdint>

namespace trackyard {

/// An sRGB colour, 0xRRGGBB.
struct Colour {
    std::uint32_t rgb = 0;

    friend bool operator==(Colour, Colour) = default;
};

} // namespace trackyard
