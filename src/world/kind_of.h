// Makes a Kind from the free functions beside a kind's Spec and State.

#pragma once

#include "world/channel.h"

namespace trackyard {

/// Needs fields(spec), step(state, context), energy(state, around) and addToHash(state, hasher). A
/// state that holds memory also has bytesOf(state).
template <class Base, class Spec, class Own>
class KindOf : public Base {
public:
    using Base::Base;

    Fields fieldsOf(BodySpec& spec) const override { return fields(spec.as<Spec>()); }
    bool equal(const BodySpec& a, const BodySpec& b) const override { return a.as<Spec>() == b.as<Spec>(); }
    StepHealth move(BodyState& body, StepContext& context) const override {
        return step(body.as<Own>(), context);
    }
    Energy energyIn(const BodyState& body, const Surroundings& around) const override {
        return energy(body.as<Own>(), around);
    }
    void hash(const BodyState& body, Hasher& hasher) const override { addToHash(body.as<Own>(), hasher); }

    std::size_t sizeOf(const BodyState& body) const override {
        if constexpr (requires(const Own& own) { bytesOf(own); }) {
            return sizeof(Own) + bytesOf(body.as<Own>());
        } else {
            return sizeof(Own);
        }
    }

protected:
    /// The rows of a table as channels. Each is read from the body's state and what `rest` makes of the
    /// instant.
    template <class Row, class Rest>
    static std::vector<Channel> channelsFrom(std::span<const Row> table, std::size_t body, Rest rest) {
        std::vector<Channel> list;
        for (const Row& row : table) {
            list.push_back({row.info, [read = row.read, body, rest](const Instant& now) {
                                return read(now.state().bodies[body].template as<Own>(), rest(now));
                            }});
        }
        return list;
    }
};

/// Also needs start(spec, point), retune(state, spec), kinematics(state, around), normalAcceleration(state,
/// around), mass(state), channels(state) and state.result. One that rides decks as an implicit contact has
/// readBack(state, contact, context). One that bumps has bumper(state) and knock(state, knock, context).
template <class Spec, class Own>
class RiderKindOf : public KindOf<RiderKind, Spec, Own> {
public:
    using KindOf<RiderKind, Spec, Own>::KindOf;

    RiderSpec blank() const override { return Spec(); }
    BodyState startAt(const RiderSpec& spec, const StartingPoint& point) const override {
        return {*this, start(spec.as<Spec>(), point)};
    }
    void retuneTo(BodyState& body, const RiderSpec& spec) const override {
        retune(body.as<Own>(), spec.as<Spec>());
    }
    Kinematics motionOf(const BodyState& body, const Surroundings& around) const override {
        return kinematics(body.as<Own>(), around);
    }
    Location locationOf(const BodyState& body, const Surroundings& around) const override {
        if constexpr (requires(const Own& own) { own.location; }) {
            return body.as<Own>().location;
        } else {
            return motionOf(body, around).location;
        }
    }
    double loadOn(const BodyState& body, const Surroundings& around) const override {
        return normalAcceleration(body.as<Own>(), around);
    }
    double massOf(const BodyState& body) const override { return mass(body.as<Own>()); }
    const Result& resultOf(const BodyState& body) const override { return body.as<Own>().result; }

    void takeBack(BodyState& body, const ImplicitContact& contact, StepContext& context) const override {
        if constexpr (requires(Own& own) { readBack(own, contact, context); }) {
            readBack(body.as<Own>(), contact, context);
        }
    }

    std::optional<Bumper> bumperOf(const BodyState& body) const override {
        if constexpr (requires(const Own& own) { bumper(own); }) {
            return bumper(body.as<Own>());
        } else {
            return std::nullopt;
        }
    }
    void takeKnock(BodyState& body, const Knock& given, StepContext& context) const override {
        if constexpr (requires(Own& own) { knock(own, given, context); }) {
            knock(body.as<Own>(), given, context);
        }
    }

    std::vector<Channel> ownChannels(std::size_t body) const override {
        return this->channelsFrom(channels(Own()), body,
                                  [](const Instant& now) { return surroundings(now.model(), now.state()); });
    }
};

} // namespace trackyard
