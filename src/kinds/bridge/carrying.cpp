// A point mass is held on the deck by a stiff spring and a damper, solved implicitly. A rigid contact would
// turn each kink between planks into a blow, and its load would swing between nothing and several times its
// weight.

#include "kinds/bridge/motion.h"

#include <algorithm>
#include <ranges>

namespace trackyard::bridge {
namespace {

/// In rad/s, of a point mass on its contact, which is critically damped.
constexpr double kContactFrequency = 300;
constexpr double kClearance = 0.002; ///< m, for a take-off
constexpr double kFloorFriction = 0.6;
constexpr int kMostSweeps = 24;

Plank plankOf(const State& bridge, std::size_t plank) {
    const auto joint = [&](std::size_t node) {
        return DeckNode{bridge.positions[node], bridge.velocities[node]};
    };
    return {joint(bridge.setup->road.nodes[plank]), joint(bridge.setup->road.nodes[plank + 1])};
}

/// Follows the point mass from plank to plank, and says whether it has left them.
Parting findContactPoint(ImplicitContact& contact, const State& bridge, double reach) {
    const std::vector<std::size_t>& members = bridge.setup->road.members;
    ContactPoint& contactPoint = contact.contactPoint;
    Plank plank = plankOf(bridge, contactPoint.plank);
    double fraction = plank.fractionOf(contact.position);
    if (bridge.broken[members[contactPoint.plank]]) {
        return Parting::FellOff;
    }
    if (fraction < 0 || fraction > 1) {
        const std::size_t next =
            fraction > 1 ? contactPoint.plank + 1 : contactPoint.plank - 1; // wraps past the first
        if (next >= members.size()) {
            if (std::max(-fraction, fraction - 1) * plank.length() > reach) {
                return Parting::FellOff;
            }
        } else if (bridge.broken[members[next]]) {
            return Parting::FellOff;
        } else {
            contactPoint.plank = next;
            plank = plankOf(bridge, next);
            fraction = plank.fractionOf(contact.position);
        }
    }
    contactPoint.fraction = std::clamp(fraction, 0.0, 1.0);
    return !contact.captive && plank.heightOf(contact.position) > kClearance ? Parting::Lifted
                                                                             : Parting::None;
}

/// One point mass's contact in one sub-step. Vectors in the plank's axes have x along it and y out of its
/// face.
class ContactSolver {
public:
    ContactSolver(const SubStepContext& now, ImplicitContact& contact)
        : now_(now), contact_(contact), own_(contact.solving), t_(contact.contactPoint.fraction),
          near_(now.bridge.setup->road.nodes[contact.contactPoint.plank]),
          far_(now.bridge.setup->road.nodes[contact.contactPoint.plank + 1]) {}

    /// It starts from the force of the last sub-step.
    void begin() const {
        const Plank plank = plankOf(now_.bridge, contact_.contactPoint.plank);
        own_.tangent = plank.tangent();
        own_.height = dot(contact_.position - plank.from.at, leftOf(own_.tangent));
        own_.impulse = {};
        setImpulse(own_.duration * contact_.lastForce);
    }

    /// Solves it with the other contacts as they are. Returns the share by which the push changed.
    double improve() const {
        const double h = own_.duration;
        const Vec2 normal = leftOf(own_.tangent);
        // The spring is preloaded with the point mass's weight, so that at rest it is on the face and not in
        // it.
        const double stiffness = contact_.mass * kContactFrequency * kContactFrequency;
        const double damping = 2 * contact_.mass * kContactFrequency + h * stiffness;
        const Vec2 closing = deckVelocity() - velocity();
        const auto [lastFriction, lastNormal] = own_.impulse;
        const double wanted =
            h * (-dot(contact_.force, normal) - stiffness * own_.height + damping * dot(closing, normal));
        const double free = lastNormal + (wanted - lastNormal) / (1 + h * damping * inverseMassAlong(normal));
        const double normalImpulse = contact_.captive ? free : std::max(0.0, free);
        const double most = contact_.friction * std::abs(normalImpulse);
        setImpulse({std::clamp(lastFriction + dot(closing, own_.tangent) / inverseMassAlong(own_.tangent),
                               -most, most),
                    normalImpulse});
        return std::abs(normalImpulse - lastNormal) / (std::abs(normalImpulse) + 1e-30);
    }

    void finish(Ledger& ledger) const {
        const auto [frictionImpulse, normalImpulse] = own_.impulse;
        const Vec2 before = mix(now_.bridge.velocities[near_], now_.bridge.velocities[far_], t_);
        const Vec2 slip = 0.5 * (contact_.velocity + velocity() - before - deckVelocity());
        ledger.bookNet(Loss::Impact, -normalImpulse * dot(slip, leftOf(own_.tangent)));
        ledger.bookNet(Loss::Rolling, -frictionImpulse * dot(slip, own_.tangent));
        contact_.impulse = contact_.impulse + own_.impulse;
        contact_.lastForce = (1 / own_.duration) * own_.impulse;
        contact_.slid =
            contact_.slid || std::abs(frictionImpulse) >= contact_.friction * std::abs(normalImpulse);
    }

    Vec2 velocity() const { return own_.free + (1 / contact_.mass) * inPlane(own_.impulse); }

private:
    Vec2 inPlane(Vec2 local) const { return local.x * own_.tangent + local.y * leftOf(own_.tangent); }
    Vec2 deckVelocity() const { return mix(now_.nextVelocity(near_), now_.nextVelocity(far_), t_); }

    double inverseMassAlong(Vec2 e) const {
        const Vec2 inverseMasses = (1 - t_) * (1 - t_) * now_.bridge.inverseMasses[near_] +
                                   t_ * t_ * now_.bridge.inverseMasses[far_];
        return 1 / contact_.mass + inverseMasses.x * e.x * e.x + inverseMasses.y * e.y * e.y;
    }

    void setImpulse(Vec2 impulse) const {
        now_.addLoad(contact_.contactPoint, (1 / now_.subStep.duration) * inPlane(own_.impulse - impulse));
        own_.impulse = impulse;
    }

    const SubStepContext& now_;
    ImplicitContact& contact_;
    ImplicitContact::Solving& own_;
    double t_;
    std::size_t near_;
    std::size_t far_;
};

} // namespace

// Cars side by side share their joints, which weigh next to nothing, so their contacts must be solved
// together.
void carry(const SubStepContext& now, const Deck& deck, std::span<ImplicitContact> contacts,
           std::span<Ledger> ledgers) {
    const auto isAboard = [&](const ImplicitContact& own) {
        return own.contactPoint.deck == deck.index && own.waiting < now.start + now.subStep.duration;
    };
    const auto touches = [&](const ImplicitContact& own) {
        return isAboard(own) && own.parting == Parting::None;
    };
    const auto unimpeded = [](const ImplicitContact& own) {
        return own.velocity + (own.solving.duration / own.mass) * own.force;
    };
    int touching = 0;
    for (ImplicitContact& own : contacts | std::views::filter(isAboard)) {
        own.solving.duration = std::min(now.subStep.duration, now.start + now.subStep.duration - own.waiting);
        own.solving.free = (own.mass / (own.mass + own.solving.duration * own.drag)) * unimpeded(own);
        own.parting = touches(own) ? findContactPoint(own, now.bridge, deck.reach) : own.parting;
        if (touches(own)) {
            ContactSolver(now, own).begin();
            ++touching;
        }
    }
    double change = 1;
    for (int sweep = 0; sweep < (touching > 1 ? kMostSweeps : touching) && change > 1e-3; ++sweep) {
        change = 0;
        for (ImplicitContact& own : contacts | std::views::filter(touches)) {
            change = std::max(change, ContactSolver(now, own).improve());
        }
    }
    for (ImplicitContact& own : contacts | std::views::filter(isAboard)) {
        Vec2 next = own.solving.free;
        if (touches(own)) {
            ContactSolver(now, own).finish(ledgers[own.body]);
            next = ContactSolver(now, own).velocity();
        }
        const Vec2 mean = 0.5 * (own.velocity + next);
        own.dragLoss += own.mass * dot(unimpeded(own) - own.solving.free, mean);
        own.position = own.position + own.solving.duration * mean;
        own.velocity = next;
    }
}

void meetFloor(const SubStepContext& now, double floor, Ledger& ledger) {
    State& bridge = now.bridge;
    const double h = now.subStep.duration;
    for (std::size_t i = 0; i < bridge.positions.size(); ++i) {
        const Vec2 free = now.nextVelocity(i);
        const double room = std::max(0.0, bridge.positions[i].y - floor);
        if (h * free.y < -room && bridge.inverseMasses[i].y > 0) {
            const double lift = -room / h - free.y;
            const Vec2 change{std::clamp(-free.x, -kFloorFriction * lift, kFloorFriction * lift), lift};
            const double mass = bridge.masses[i].y;
            bridge.forces[i] = bridge.forces[i] + (mass / h) * change;
            ledger.bookNet(Loss::Impact, -mass / 2 * dot(change, bridge.velocities[i] + free + change));
        }
    }
}

} // namespace trackyard::bridge
