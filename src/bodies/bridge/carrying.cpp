// A passenger is held on the deck by a stiff spring and a damper, solved implicitly. A rigid contact would
// turn each kink between planks into a blow, and its load would swing between nothing and several times its
// weight.

#include "bodies/bridge/motion.h"

#include <algorithm>
#include <ranges>

namespace trackyard::bridge {
namespace {

/// In rad/s, of a passenger on its contact, which is critically damped.
constexpr double kContactFrequency = 300;
constexpr double kClearance = 0.002; ///< m, for a take-off
constexpr double kFloorFriction = 0.6;
constexpr int kMostSweeps = 24;

Plank plankOf(const State& bridge, std::size_t plank) {
    const auto joint = [&](std::size_t node) { return Joint{bridge.places[node], bridge.velocities[node]}; };
    return {joint(bridge.setup->road.nodes[plank]), joint(bridge.setup->road.nodes[plank + 1])};
}

/// Follows the passenger from plank to plank, and says whether it has left them.
Parting findFooting(Passenger& passenger, const State& bridge, double reach) {
    const std::vector<std::size_t>& members = bridge.setup->road.members;
    Footing& footing = passenger.footing;
    Plank plank = plankOf(bridge, footing.plank);
    double fraction = plank.fractionOf(passenger.position);
    if (bridge.broken[members[footing.plank]]) {
        return Parting::FellOff;
    }
    if (fraction < 0 || fraction > 1) {
        const std::size_t next = fraction > 1 ? footing.plank + 1 : footing.plank - 1; // wraps past the first
        if (next >= members.size()) {
            if (std::max(-fraction, fraction - 1) * plank.length() > reach) {
                return Parting::FellOff;
            }
        } else if (bridge.broken[members[next]]) {
            return Parting::FellOff;
        } else {
            footing.plank = next;
            plank = plankOf(bridge, next);
            fraction = plank.fractionOf(passenger.position);
        }
    }
    footing.fraction = std::clamp(fraction, 0.0, 1.0);
    return !passenger.captive && plank.heightOf(passenger.position) > kClearance ? Parting::Lifted
                                                                                 : Parting::None;
}

/// One passenger's contact in one sub-step. Vectors in the plank's axes have x along it and y out of its
/// face.
class Contact {
public:
    Contact(const SubStep& now, Passenger& passenger)
        : now_(now), passenger_(passenger), own_(passenger.solving), t_(passenger.footing.fraction),
          near_(now.bridge.setup->road.nodes[passenger.footing.plank]),
          far_(now.bridge.setup->road.nodes[passenger.footing.plank + 1]) {}

    /// It starts from the force of the last sub-step.
    void begin() const {
        const Plank plank = plankOf(now_.bridge, passenger_.footing.plank);
        own_.tangent = plank.tangent();
        own_.height = dot(passenger_.position - plank.from.at, leftOf(own_.tangent));
        own_.impulse = {};
        setImpulse(own_.duration * passenger_.lastForce);
    }

    /// Solves it with the other contacts as they are. Returns the share by which the push changed.
    double improve() const {
        const double h = own_.duration;
        const Vec2 normal = leftOf(own_.tangent);
        // The spring is preloaded with the passenger's weight, so that at rest it is on the face and not in
        // it.
        const double stiffness = passenger_.mass * kContactFrequency * kContactFrequency;
        const double damping = 2 * passenger_.mass * kContactFrequency + h * stiffness;
        const Vec2 closing = deckVelocity() - velocity();
        const auto [rubbed, pushed] = own_.impulse;
        const double wanted =
            h * (-dot(passenger_.force, normal) - stiffness * own_.height + damping * dot(closing, normal));
        const double free = pushed + (wanted - pushed) / (1 + h * damping * yieldAlong(normal));
        const double push = passenger_.captive ? free : std::max(0.0, free);
        const double most = passenger_.friction * std::abs(push);
        setImpulse(
            {std::clamp(rubbed + dot(closing, own_.tangent) / yieldAlong(own_.tangent), -most, most), push});
        return std::abs(push - pushed) / (std::abs(push) + 1e-30);
    }

    void finish(Ledger& ledger) const {
        const auto [rub, push] = own_.impulse;
        const Vec2 before = mix(now_.bridge.velocities[near_], now_.bridge.velocities[far_], t_);
        const Vec2 slip = 0.5 * (passenger_.velocity + velocity() - before - deckVelocity());
        ledger.bookNet(Loss::Impact, -push * dot(slip, leftOf(own_.tangent)));
        ledger.bookNet(Loss::Rolling, -rub * dot(slip, own_.tangent));
        passenger_.impulse = passenger_.impulse + own_.impulse;
        passenger_.lastForce = (1 / own_.duration) * own_.impulse;
        passenger_.slid = passenger_.slid || std::abs(rub) >= passenger_.friction * std::abs(push);
    }

    Vec2 velocity() const { return own_.free + (1 / passenger_.mass) * inPlane(own_.impulse); }

private:
    Vec2 inPlane(Vec2 local) const { return local.x * own_.tangent + local.y * leftOf(own_.tangent); }
    Vec2 deckVelocity() const { return mix(now_.nextVelocity(near_), now_.nextVelocity(far_), t_); }

    double yieldAlong(Vec2 e) const {
        const Vec2 yields =
            (1 - t_) * (1 - t_) * now_.bridge.yields[near_] + t_ * t_ * now_.bridge.yields[far_];
        return 1 / passenger_.mass + yields.x * e.x * e.x + yields.y * e.y * e.y;
    }

    void setImpulse(Vec2 impulse) const {
        now_.press(passenger_.footing, (1 / now_.stride.duration) * inPlane(own_.impulse - impulse));
        own_.impulse = impulse;
    }

    const SubStep& now_;
    Passenger& passenger_;
    Passenger::Solving& own_;
    double t_;
    std::size_t near_;
    std::size_t far_;
};

} // namespace

// Cars side by side share their joints, which weigh next to nothing, so their contacts must be solved
// together.
void carry(const SubStep& now, const Deck& deck, std::span<Passenger> passengers, Ledger& ledger) {
    const auto isAboard = [&](const Passenger& own) {
        return own.footing.deck == deck.index && own.waiting < now.start + now.stride.duration;
    };
    const auto touches = [&](const Passenger& own) { return isAboard(own) && own.parting == Parting::None; };
    const auto pulled = [](const Passenger& own) {
        return own.velocity + (own.solving.duration / own.mass) * own.force;
    };
    int touching = 0;
    for (Passenger& own : passengers | std::views::filter(isAboard)) {
        own.solving.duration = std::min(now.stride.duration, now.start + now.stride.duration - own.waiting);
        own.solving.free = (own.mass / (own.mass + own.solving.duration * own.drag)) * pulled(own);
        own.parting = touches(own) ? findFooting(own, now.bridge, deck.reach) : own.parting;
        if (touches(own)) {
            Contact(now, own).begin();
            ++touching;
        }
    }
    double change = 1;
    for (int sweep = 0; sweep < (touching > 1 ? kMostSweeps : touching) && change > 1e-3; ++sweep) {
        change = 0;
        for (Passenger& own : passengers | std::views::filter(touches)) {
            change = std::max(change, Contact(now, own).improve());
        }
    }
    for (Passenger& own : passengers | std::views::filter(isAboard)) {
        Vec2 next = own.solving.free;
        if (touches(own)) {
            Contact(now, own).finish(ledger);
            next = Contact(now, own).velocity();
        }
        const Vec2 mean = 0.5 * (own.velocity + next);
        own.dragLoss += own.mass * dot(pulled(own) - own.solving.free, mean);
        own.position = own.position + own.solving.duration * mean;
        own.velocity = next;
    }
}

void meetFloor(const SubStep& now, double floor, Ledger& ledger) {
    State& bridge = now.bridge;
    const double h = now.stride.duration;
    for (std::size_t i = 0; i < bridge.places.size(); ++i) {
        const Vec2 free = now.nextVelocity(i);
        const double room = std::max(0.0, bridge.places[i].y - floor);
        if (h * free.y < -room && bridge.yields[i].y > 0) {
            const double lift = -room / h - free.y;
            const Vec2 change{std::clamp(-free.x, -kFloorFriction * lift, kFloorFriction * lift), lift};
            const double mass = bridge.masses[i].y;
            bridge.forces[i] = bridge.forces[i] + (mass / h) * change;
            ledger.bookNet(Loss::Impact, -mass / 2 * dot(change, bridge.velocities[i] + free + change));
        }
    }
}

} // namespace trackyard::bridge
