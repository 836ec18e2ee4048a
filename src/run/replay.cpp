#include "run/replay.h"

namespace trackyard {

void replay(History history, TickRange range, const std::function<bool(const Model&, const State&)>& visit) {
    std::vector<Event> events;
    for (Playhead playhead(history, range.from); playhead.tick() < range.to; events.clear()) {
        const bool goOn = playhead.tick() < range.from || visit(*playhead.model(), playhead.state());
        if (!goOn || playhead.tick() >= history.end() || !playhead.advance(history, events)) {
            return;
        }
    }
}

std::vector<Series> sample(const History& history, const std::vector<Formula>& formulas, TickRange range,
                           const std::stop_token& stop) {
    constexpr Tick kRunUp = 100; // for derivatives, however deep they nest
    range.from = std::max<Tick>(0, range.from);
    const Tick from = std::ranges::any_of(formulas, &Formula::needsWholePast) ? 0 : range.from - kRunUp;
    std::vector<Series> all(formulas.size(), Series(range.from));
    replay(history, {from, range.to}, [&](const Model& model, const State& state) {
        const Instant now(model, state);
        for (std::size_t i = 0; i < formulas.size(); ++i) {
            if (const double value = formulas[i].channel.read(now); state.tick >= range.from) {
                all[i].append(value);
            }
        }
        return !stop.stop_requested();
    });
    return all;
}

} // namespace trackyard
