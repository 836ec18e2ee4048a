#pragma once

#include "core/channel_info.h"
#include "world/model.h"

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace trackyard {

/// What channels are read from. Those that share one also share its total energy, which costs as much as a
/// step.
class Instant {
public:
    Instant(const Model& model, const State& state) : model_(model), state_(state) {}

    const Model& model() const { return model_; }
    const State& state() const { return state_; }
    /// Both are the world's.
    const Energy& energy() const;
    const Ledger& ledger() const;

private:
    const Model& model_;
    const State& state_;
    mutable std::optional<Energy> energy_;
    mutable std::optional<Ledger> ledger_;
};

/// One body's quantity, as a pure function of the model and a state.
struct Channel {
    ChannelInfo info;
    std::function<double(const Instant&)> read;
};

/// The channels of a body of this kind, at this index in its scene, without those of its parts.
std::vector<Channel> bodyChannels(const Kind& kind, std::size_t body);
/// One of each name that some rider of the model has.
std::vector<Channel> channelsOfAnyRider(const Model& model);
/// Metres along the rider's track, with its laps.
Channel distanceChannel(std::size_t rider);

/// The channel named BODY.NAME, such as red.speed, span.top4.force, red.energy.drag or energy.error. Throws
/// an InputError if there is none.
Channel findChannel(const Model& model, std::string_view name);

} // namespace trackyard
