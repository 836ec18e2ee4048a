#include "world/channel.h"

#include "core/input_error.h"

#include <fmt/core.h>

#include <array>

namespace trackyard {
namespace {

using MotionRow = ChannelOf<Kinematics>;

constexpr std::array kMotionChannels{
    MotionRow{{"speed", "Speed", "How fast it moves, in any direction.", Unit::MetrePerSecond},
              [](const Kinematics& k) { return norm(k.velocity); }},
    MotionRow{{"velocity", "Velocity along the track", "Negative backwards.", Unit::MetrePerSecond},
              [](const Kinematics& k) { return k.alongTrack; }},
    MotionRow{
        {"s", "Distance along the track", "In flight, that of the place abreast of the rider.", Unit::Metre},
        [](const Kinematics& k) { return k.location.station.s; }},
    MotionRow{{"lap", "Lap", "Counted from 1. On a circuit, s starts again with each."},
              [](const Kinematics& k) { return k.location.lap + 1.0; }},
    MotionRow{{"x", "Position x", "Forward.", Unit::Metre},
              [](const Kinematics& k) { return k.pose.position.x; }},
    MotionRow{{"y", "Height y", "Up.", Unit::Metre}, [](const Kinematics& k) { return k.pose.position.y; }},
    MotionRow{{"z", "Position z", "To the right.", Unit::Metre},
              [](const Kinematics& k) { return k.pose.position.z; }},
};

template <Loss Cause>
double lostTo(const Model& /*model*/, const State& state) {
    return state.ledger.lost(Cause);
}

using EnergyRow = ChannelOf<Model, State>;

constexpr std::array kEnergyChannels{
    EnergyRow{{"kinetic", "Kinetic energy", "Of all bodies.", Unit::Joule},
              [](const Model& m, const State& s) { return totalEnergy(m, s).kinetic; }},
    EnergyRow{{"potential", "Potential energy", "Of all bodies, from y = 0.", Unit::Joule},
              [](const Model& m, const State& s) { return totalEnergy(m, s).potential; }},
    EnergyRow{
        {"input", "Work put in",
         "By boosters, and by changing a mass or gravity in mid-run. It falls while a booster slows a car.",
         Unit::Joule},
        [](const Model&, const State& s) { return s.ledger.input; }},
    EnergyRow{{"dissipated", "Energy lost", "The sum of the losses below.", Unit::Joule},
              [](const Model&, const State& s) { return s.ledger.dissipated(); }},
    EnergyRow{{"rolling", "Lost to rolling", "In wheels and axles.", Unit::Joule}, lostTo<Loss::Rolling>},
    EnergyRow{{"drag", "Lost to air", "By drag.", Unit::Joule}, lostTo<Loss::Drag>},
    EnergyRow{{"wall", "Lost to walls", "By rubbing on them.", Unit::Joule}, lostTo<Loss::Wall>},
    EnergyRow{{"slip", "Lost to slip", "Between a booster's wheels and a car.", Unit::Joule},
              lostTo<Loss::Slip>},
    EnergyRow{{"impact", "Lost in impacts", "In landings, in crashes and on the floor.", Unit::Joule},
              lostTo<Loss::Impact>},
    EnergyRow{{"braking", "Lost to braking", "In the catcher at the finish.", Unit::Joule},
              lostTo<Loss::Braking>},
    EnergyRow{{"error", "Numerical error", "What no force accounts for. Positive is a gain.", Unit::Joule},
              energyError},
};

template <class Kind>
void addOwnChannels(std::vector<Channel>& list, const Kind& kind, std::size_t rider) {
    for (const auto& row : channels(kind)) {
        list.push_back({row.info, [read = row.read, rider](const Model& model, const State& state) {
                            return read(std::get<Kind>(state.riders[rider]), surroundings(model, state));
                        }});
    }
}

} // namespace

std::vector<Channel> riderChannels(const RiderState& kind, std::size_t rider) {
    std::vector<Channel> list;
    list.reserve(kMotionChannels.size());
    for (const MotionRow& row : kMotionChannels) {
        list.push_back({row.info, [read = row.read, rider](const Model& model, const State& state) {
                            return read(kinematicsOf(model, state, rider));
                        }});
    }
    const auto addEnergy = [&](const ChannelInfo& info, double Energy::* part) {
        list.push_back(
            {info, [rider, part](const Model& model, const State& state) {
                 return std::visit(
                     [&](const auto& own) { return energy(own, surroundings(model, state)).*part; },
                     state.riders[rider]);
             }});
    };
    addEnergy({"kinetic", "Kinetic energy", "Its own.", Unit::Joule}, &Energy::kinetic);
    addEnergy({"potential", "Potential energy", "Its own, from y = 0.", Unit::Joule}, &Energy::potential);
    std::visit([&](const auto& own) { addOwnChannels(list, own, rider); }, kind);
    return list;
}

std::vector<Channel> energyChannels() {
    std::vector<Channel> list;
    list.reserve(kEnergyChannels.size());
    for (const EnergyRow& row : kEnergyChannels) {
        list.push_back({row.info, row.read});
    }
    return list;
}

Channel findChannel(const Model& model, std::string_view name) {
    const std::size_t dot = name.find('.');
    if (dot == std::string_view::npos) {
        throw InputError(
            fmt::format("{} is not a channel; expected BODY.NAME, such as energy.kinetic", inQuotes(name)));
    }
    std::vector<std::string_view> bodies = idsOf(model.scene.riders);
    bodies.emplace_back("energy");
    const std::size_t body = findId(name.substr(0, dot), bodies, "body");
    const std::vector<Channel> list =
        body + 1 < bodies.size() ? riderChannels(model.initial.riders[body], body) : energyChannels();

    std::vector<std::string_view> keys;
    keys.reserve(list.size());
    for (const Channel& channel : list) {
        keys.push_back(channel.info.key);
    }
    return list[findId(name.substr(dot + 1), keys, "channel")];
}

} // namespace trackyard
