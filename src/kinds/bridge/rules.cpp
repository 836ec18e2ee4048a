#include "kinds/bridge/rules.h"

#include "core/text.h"
#include "kinds/bridge/load_test.h"

namespace trackyard::bridge {
namespace {

double clearSpanOf(const Spec& spec) {
    std::vector<double> places;
    for (const Node& node : spec.nodes) {
        if (node.support != Support::None) {
            places.push_back(node.at.x);
        }
    }
    std::ranges::sort(places);
    double widest = 0;
    for (std::size_t i = 1; i < places.size(); ++i) {
        widest = std::max(widest, places[i] - places[i - 1]);
    }
    return widest;
}

} // namespace

Rules usualRules() {
    return {.span = 0.35, .height = 0.15, .width = 0.05, .stick = 0.0064, .block = 0.05, .load = 147.15};
}

bool allowsStick(const Rules& rules, double area) {
    return std::sqrt(area) <= 1.01 * rules.stick.value_or(kInfinity); // 1/8 inch is sold as 3.2 mm
}

std::vector<Breach> breachesOf(const Structure& structure) {
    constexpr double kSlack = 1e-6; // m
    const Spec& spec = structure.spec;
    const Rules& rules = spec.rules;
    const auto metres = [](double length) { return Figure{length, Unit::Metre}; };
    std::vector<Breach> breaches;
    if (const double span = clearSpanOf(spec); span < rules.span.value_or(0) - kSlack) {
        breaches.push_back({{"It spans %1, and the rules ask for %2.", {metres(span), metres(*rules.span)}}});
    }
    if (const double height = structure.bounds.high.y - structure.bounds.low.y;
        height > rules.height.value_or(kInfinity) + kSlack) {
        breaches.push_back(
            {{"It is %1 high, and the rules allow %2.", {metres(height), metres(*rules.height)}}});
    }
    if (spec.width.value_or(0) < rules.width.value_or(0) - kSlack) {
        breaches.push_back({{"It is %1 wide, and the rules ask for %2.",
                             {metres(spec.width.value_or(0)), metres(*rules.width)}}});
    }
    if (structure.ownMass > rules.mass.value_or(kInfinity)) {
        breaches.push_back(
            {{"Its mass is %1, and the rules allow %2.",
              {Figure{structure.ownMass, Unit::Kilogram}, Figure{*rules.mass, Unit::Kilogram}}}});
    }
    const auto requireOfAll = [&](const Cause& cause, const auto& keeps) {
        if (const auto found = std::ranges::find_if_not(spec.members, keeps); found != spec.members.end()) {
            breaches.push_back({cause, static_cast<std::size_t>(found - spec.members.begin())});
        }
    };
    requireOfAll({"Its material is not the one that the rules allow."}, [&](const Member& member) {
        return rules.material.empty() ||
               (!member.ownMaterial && lowerCase(member.material) == lowerCase(rules.material));
    });
    requireOfAll({"It is thicker than the rules allow."},
                 [&](const Member& member) { return allowsStick(rules, member.area); });
    const double middle = structure.bounds.centre().x;
    if (Loading trial; rules.block && !(addOnRoad(trial, structure, middle - *rules.block / 2, 1) &&
                                        addOnRoad(trial, structure, middle + *rules.block / 2, 1))) {
        breaches.push_back(
            {{"It has no road at mid-span for a loading block of %1.", {metres(*rules.block)}}});
    }
    return breaches;
}

} // namespace trackyard::bridge
