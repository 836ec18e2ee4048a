#include "run/coda.h"

#include <algorithm>

namespace trackyard {

std::optional<Coda> Coda::after(const Model& model, const State& last, double speed) {
    constexpr double kToyLength = 1; // s
    constexpr double kFullSizeLength = 5;
    bool allEnded = !last.riders().empty();
    for (std::size_t rider = 0; rider < last.riders().size(); ++rider) {
        allEnded = allEnded && resultOf(last, rider).outcome != Outcome::Running;
    }
    if (!allEnded) {
        return std::nullopt;
    }
    const bool fullSize = std::ranges::any_of(
        model.surfaces.tracks(), [](const Track& track) { return track.surface() >= SurfaceKind::Road; });
    return Coda(last, last.tick + nearestTick(fullSize ? kFullSizeLength : kToyLength), speed);
}

void Coda::advance(const Model& model, double elapsed, const std::function<bool()>& outOfTime) {
    std::vector<Event> unheard;
    lead_ -= elapsed * speed_ / kStep;
    for (; lead_ < 0 && playing(); lead_ += 1) {
        if (lead_ > -1) {
            previous_ = state_;
        }
        if (step(model, state_, unheard)) {
            state_ = previous_;
            end_ = state_.tick;
        } else if (lead_ < -1 && state_.tick % 16 == 0 && outOfTime()) {
            lead_ = -1;
        }
    }
    lead_ = playing() ? lead_ : 0;
}

} // namespace trackyard
