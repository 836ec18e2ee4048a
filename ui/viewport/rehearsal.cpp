#include "ui/viewport/rehearsal.h"

#include "ui/viewport/kind_ui.h"
#include "world/step.h"

namespace trackyard::ui {
namespace {

constexpr std::size_t kMostRehearsed = 8; ///< riders
constexpr double kRehearsalTime = 5;      ///< s
constexpr Tick kTicksPerLook = 20;

} // namespace

Rehearsal::Rehearsal(const Model& model) : largestForces(model.scene.riders.size()) {
    for (std::size_t i = 0; i < model.scene.bodyCount(); ++i) {
        uiOf(model.scene.specOf(i).kind()).addToOutline(places, model, i);
    }
    const auto look = [&](const State& state, std::size_t rider) {
        const ArrowVectors arrows = arrowsOf(model, state, rider);
        for (const Arrow arrow : {Arrow::Push, Arrow::Spring, Arrow::Wall}) {
            largestForces[rider] =
                std::max(largestForces[rider], norm(arrows.at(static_cast<std::size_t>(arrow))));
        }
        topSpeed = std::max(topSpeed, norm(arrows[static_cast<std::size_t>(Arrow::Velocity)]));
    };
    const std::size_t riders = largestForces.size();
    for (std::size_t rider = 0; rider < riders; ++rider) {
        look(model.initial, rider);
    }
    const auto isCheap = [](const BodyState& rider) { return riderUiOf(rider).isCheap(rider); };
    if (!model.scene.bridges.empty() || riders > kMostRehearsed ||
        !std::ranges::all_of(model.initial.riders(), isCheap)) {
        const bool fullSize = std::ranges::any_of(model.surfaces.tracks(), &Track::isFullSize);
        topSpeed = std::max(topSpeed, fullSize ? 40.0 : 4.0); // a guess, as running it would take too long
        return;
    }
    State state = model.initial;
    std::vector<Event> events;
    while (state.time() < kRehearsalTime && !isOver(model, state) && !step(model, state, events)) {
        for (std::size_t rider = 0; rider < riders && state.tick % kTicksPerLook == 0; ++rider) {
            look(state, rider);
        }
    }
    std::ranges::transform(events, std::back_inserter(places), &Event::position);
}

} // namespace trackyard::ui
