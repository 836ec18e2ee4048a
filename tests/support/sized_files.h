// Scene and garage files of any size, to try the stated limits and to see how costs grow.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace trackyard::test {

struct StatedLimit {
    std::string_view id;
    int most = 0;
    std::string (*sceneWith)(int count);
    std::string_view refusal; ///< part of the message for one more
};

/// Those in docs/scene-files.md.
std::span<const StatedLimit> statedLimits();

// Scenes whose track grows with what is on it.
std::string sceneWithToyCars(int count);
std::string sceneWithBalls(int count);
std::string sceneWithPoweredCars(int count);
std::string sceneWithVehicles(int count);
std::string sceneWithLooseWagons(int count);
std::string sceneWithMembers(int count);

} // namespace trackyard::test
