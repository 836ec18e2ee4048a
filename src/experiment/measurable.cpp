#include "experiment/measurable.h"

#include "world/channel.h"

#include <algorithm>

namespace trackyard::experiment {
namespace {

/// What instruments and people call them, between bars.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kOtherNames{
    {{"time", "t|split|elapsed time|time elapsed|timestamp|time stamp"},
     {"s", "distance|position|d|pos|displacement"},
     {"x", "x position"},
     {"y", "y position|position y|height|h"},
     {"speed", "v"},
     {"velocity", "vel"},
     {"acceleration", "a|acc|accel"},
     {"vx", "v x|x velocity|velocity x"},
     {"vy", "v y|y velocity|velocity y"},
     {"ax", "a x|x acceleration|acceleration x"},
     {"ay", "a y|y acceleration|acceleration y"}}};

/// In lower case, with a space for each mark that joins words.
std::string spacedOut(std::string_view name) {
    std::string text = lowerCase(name);
    std::erase_if(text, [](char c) { return c == '{' || c == '}'; });
    std::ranges::replace_if(text, [](char c) { return c == '_' || c == '-'; }, ' ');
    return std::string(trimmed(text));
}

} // namespace

const Measurables& usualMeasurables() {
    using enum Unit;
    static const Measurables kUsual{
        {"time", "Time", Second, "t"},
        {"s", "Distance along the track", Metre, "each.distance"},
        {"x", "Position x", Metre, "each.x"},
        {"y", "Height y", Metre, "each.y"},
        {"speed", "Speed", MetrePerSecond, "each.speed"},
        {"velocity", "Velocity along the track", MetrePerSecond, "each.velocity"},
        {"acceleration", "Acceleration along the track", MetrePerSecondSquared, "deriv(each.velocity)"},
        {"vx", "Velocity in x", MetrePerSecond, "deriv(each.x)"},
        {"vy", "Velocity in y", MetrePerSecond, "deriv(each.y)"},
        {"ax", "Acceleration in x", MetrePerSecondSquared, "deriv(deriv(each.x))"},
        {"ay", "Acceleration in y", MetrePerSecondSquared, "deriv(deriv(each.y))"}};
    return kUsual;
}

Measurables measurablesOf(const Model& model, std::size_t body) {
    Measurables all = body < model.scene.riders.size() ? usualMeasurables() : Measurables{measurableTime()};
    for (const Channel& channel : bodyChannels(model.scene.specOf(body).kind(), body)) {
        if (const std::string key(channel.info.key); findMeasurable(key, all) == nullptr) {
            all.push_back({key, std::string(channel.info.label), channel.info.unit, "each." + key});
        }
    }
    return all;
}

const Measurable* findMeasurable(std::string_view name, const Measurables& among) {
    const std::string wanted = spacedOut(name);
    const auto found = std::ranges::find_if(among, [&](const Measurable& own) {
        const auto* const others =
            std::ranges::find(kOtherNames, own.key, &std::pair<std::string_view, std::string_view>::first);
        return wanted == spacedOut(own.key) || wanted == spacedOut(own.label) ||
               (others != kOtherNames.end() && findWord(wanted, split(others->second, '|')));
    });
    return found == among.end() || wanted.empty() ? nullptr : &*found;
}

bool isPosition(const Measurable& what) {
    return what.key == "s" || what.key == "x" || what.key == "y";
}

} // namespace trackyard::experiment
