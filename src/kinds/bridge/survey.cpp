#include "kinds/bridge/survey.h"

#include "core/input_error.h"
#include "kinds/bridge/edits.h"
#include "kinds/bridge/modes.h"
#include "world/crossings.h"
#include <numeric>

namespace trackyard::edit {
namespace {

std::optional<std::size_t> partIn(const std::string& path, std::string_view list) {
    const std::vector<std::string_view> keys = split(path, '.');
    const std::optional<double> index =
        keys.size() > 1 && keys[0] == list ? parseNumber(keys[1]) : std::nullopt;
    return index ? std::optional(static_cast<std::size_t>(*index)) : std::nullopt;
}

Survey checked(const Scene& scene, std::size_t bridge) {
    const auto& spec = scene.bridges[bridge].as<bridge::Spec>();
    Survey survey;
    try {
        survey.structure.emplace(spec);
        if (crossingOf(scene, bridge)) {
            roadOf(spec, endsOf(spec));
        }
        checkAboveFloor(spec, floorUnder(scene, bridge));
    } catch (const InputError& error) {
        survey.fault = {error.what(), partIn(error.path(), "nodes"), partIn(error.path(), "members")};
    }
    return survey;
}

} // namespace

std::optional<BridgeFault> faultOf(const Scene& scene, std::size_t bridge) {
    return checked(scene, bridge).fault;
}

double Survey::load() const {
    return std::accumulate(loading.extra.begin(), loading.extra.end(), 0.0,
                           [](double sum, const bridge::NodalLoad& share) { return sum - share.force.y; });
}

Survey surveyOf(const Scene& scene, std::size_t bridge, const Traffic& traffic) {
    constexpr std::size_t kMostTestedLive = 120; // members
    Survey survey = checked(scene, bridge);
    if (!survey.structure) {
        return survey;
    }
    const bridge::Structure& structure = *survey.structure;
    const double gravity = scene.world.gravity;
    survey.folding = foldingOf(structure);
    survey.breaches = breachesOf(structure);
    survey.worst = assess(structure, {.gravity = gravity});
    survey.stresses = survey.worst.stresses;
    if (!survey.worst.folds() && survey.worst.rest->stable) {
        survey.frequency = lowestMode(structure, *survey.worst.rest).frequency / (2 * kPi);
    }
    if (!survey.worst.holds() || survey.fault) {
        return survey;
    }
    for (const bridge::Loading& loading : worstLoadings(structure, traffic, gravity)) {
        bridge::Assessment found = assess(structure, loading);
        keepWorst(survey.stresses, found.stresses);
        if (std::exchange(survey.basis, SurveyBasis::WorstTraffic) != SurveyBasis::WorstTraffic ||
            found.utilisation() > survey.worst.utilisation()) {
            survey.worst = std::move(found);
            survey.loading = loading;
        }
        if (survey.worst.folds()) {
            return survey;
        }
    }
    if (scene.riders.empty() && traffic.empty() && !structure.isLaden() &&
        structure.elements.size() <= kMostTestedLive) {
        if (bridge::LoadTest test = loadToFailure(structure, gravity);
            std::isfinite(test.load) && !test.failure.folds()) {
            survey.basis = SurveyBasis::FailureLoad;
            survey.loading = testLoading(structure, {}, test.load, gravity);
            survey.worst = std::move(test.failure);
            survey.stresses = survey.worst.stresses;
            for (bridge::Stress& stress : survey.stresses) { // the test may have ended just past failure
                stress.utilisation = std::min(1.0, stress.utilisation);
            }
        }
    }
    return survey;
}

} // namespace trackyard::edit
