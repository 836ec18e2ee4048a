#include "run/wake.h"

namespace trackyard {
namespace {

constexpr Tick kTicksPerPoint = 10;
constexpr std::size_t kMostMarks = 6;
constexpr std::size_t kMostWakes = 32;

} // namespace

std::vector<Wake> emptyWakes(const Model& model) {
    return std::vector<Wake>(model.scene.riders.size() <= kMostWakes ? model.scene.riders.size() : 0);
}

void extendWakes(std::vector<Wake>& wakes, const Model& model, const State& state,
                 std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.body < wakes.size() &&
            (event.type == EventType::Takeoff || event.type == EventType::Landed)) {
            wakes[event.body].marks.push_back(event);
        }
    }
    for (std::size_t rider = 0; state.tick % kTicksPerPoint == 0 && rider < wakes.size(); ++rider) {
        auto& [points, marks] = wakes[rider];
        points.push_back(kinematicsOf(model, state, rider).pose.position);
        if (std::ssize(points) > kWakeTicks / kTicksPerPoint) {
            points.pop_front();
        }
        while (!marks.empty() && (marks.size() > kMostMarks ||
                                  marks.front().time < secondsAt(state.tick - kWakeTicks + kTicksPerPoint))) {
            marks.pop_front();
        }
    }
}

} // namespace trackyard
