#include "world/step.h"

#include "physics/pier_contact.h"
#include "world/bumping.h"
#include "world/laps.h"

#include <fmt/core.h>

#include <algorithm>

namespace trackyard {
namespace {

inline std::optional<Divergence> move(std::span<BodyState> bodies, Tick tick, StepContext& context) {
    for (BodyState& body : bodies) {
        if (body.kind().move(body, context) == StepHealth::Diverged) {
            return Divergence{context.body, tick};
        }
        ++context.body;
    }
    return std::nullopt;
}

void readBackContacts(State& state, StepContext& context) {
    for (const ImplicitContact& contact : state.contacts.implicit) {
        context.body = contact.body;
        riderKindOf(state.bodies[contact.body]).takeBack(state.bodies[contact.body], contact, context);
    }
    state.contacts.implicit.clear();
    state.contacts.loads.clear();
}

void gatherColliders(State& state) {
    for (std::size_t i = 0; i < state.riders().size(); ++i) {
        riderKindOf(state.bodies[i]).addColliders(state.bodies[i], i, state.contacts.colliders);
    }
}

/// Of the colliders that have been gathered. The first of each pair is free.
template <class Work>
void forEachPair(Contacts& contacts, const Work& work) {
    const std::vector<Collider>& colliders = contacts.colliders;
    for (const Collider& collider : colliders) {
        contacts.broadPhase.add(boundOf(collider));
    }
    contacts.broadPhase.sort();
    for (const Collider& first : colliders) {
        if (first.role == Collider::Role::Free) {
            contacts.broadPhase.forEachNear(boundOf(first), [&](std::size_t index) {
                if (const Collider& second = colliders[index];
                    second.body > first.body || second.role != Collider::Role::Free) {
                    work(first, second);
                }
            });
        }
    }
    contacts.broadPhase.clear();
}

void tell(State& state, StepContext& context, const Collider& own, const Impact& impact) {
    context.body = own.body;
    riderKindOf(state.bodies[own.body]).takeImpact(state.bodies[own.body], impact, context);
}

void collide(State& state, StepContext& context) {
    gatherColliders(state);
    forEachPair(state.contacts, [&](const Collider& a, const Collider& b) {
        if (const std::optional<Collision> collision = collisionOf(a, b)) {
            tell(state, context, a, collision->onFirst);
            tell(state, context, b, collision->onSecond);
            context.bookBetween(a.body, b.body, Loss::Impact, resolve(*collision, a, b));
        }
    });
    for (const Collider& own : state.contacts.colliders) {
        if (own.role == Collider::Role::Free) {
            forEachPierHit(context.around, own, [&](const Collision& collision, const Collider& pier) {
                tell(state, context, own, collision.onFirst);
                context.ledger().book(Loss::Impact, resolve(collision, own, pier));
            });
        }
    }
    state.contacts.colliders.clear();
}

StepContext contextOf(const Model& model, State& state, std::vector<Event>& events) {
    return {.around = surroundings(model, state),
            .ledgers = state.ledgers,
            .events = events,
            .contacts = state.contacts,
            .time = state.time()};
}

void orderEvents(std::span<Event> events) {
    if (events.size() > 1) {
        std::ranges::stable_sort(events, {}, &Event::time);
    }
}

} // namespace

Stages stagesOf(const Model& model, const Scene& scene) {
    Stages all;
    for (const Kind* kind : model.kinds) {
        const Stages own = kind->stages();
        std::ranges::copy(own.before, std::back_inserter(all.before));
        std::ranges::copy(own.after, std::back_inserter(all.after));
    }
    if (model.has(structureKind())) {
        all.after.push_back(readBackContacts);
    }
    if (model.has(Ability::Collides)) {
        all.after.push_back(collide);
    }
    if (hasBumping(scene)) {
        all.after.push_back(bump);
    }
    if (std::ranges::any_of(model.surfaces.tracks(), &Track::closed)) {
        all.after.push_back(countLaps);
    }
    return all;
}

void forEachNearPair(State& state, const std::function<void(const Collider&, const Collider&)>& work) {
    gatherColliders(state);
    forEachPair(state.contacts, work);
    state.contacts.colliders.clear();
}

void withColliders(State& state, const std::function<void(std::span<const Collider>)>& work) {
    gatherColliders(state);
    work(state.contacts.colliders);
    state.contacts.colliders.clear();
}

std::optional<Divergence> step(const Model& model, State& state, std::vector<Event>& events) {
    const std::size_t earlier = events.size();
    StepContext context = contextOf(model, state, events);
    for (const Stage stage : model.stages.before) {
        stage(state, context);
    }
    if (const std::optional<Divergence> divergence = move(state.bodies, state.tick, context)) {
        events.resize(earlier);
        return divergence;
    }
    for (const Stage stage : model.stages.after) {
        stage(state, context);
    }
    orderEvents(std::span(events).subspan(earlier));
    ++state.tick;
    return std::nullopt;
}

std::vector<ContactLoad> loadsOnDecks(const Model& model, const State& state) {
    if (state.decks.empty()) {
        return {};
    }
    State trial = state;
    std::vector<Event> events;
    StepContext context = contextOf(model, trial, events);
    move(std::span(trial.bodies).first(trial.riders().size()), trial.tick, context);
    for (const ImplicitContact& contact : trial.contacts.implicit) {
        if (contact.waiting == 0) {
            trial.contacts.loads.push_back(
                {contact.contactPoint, -contact.mass * state.environment.gravity * kUp});
        }
    }
    return trial.contacts.loads;
}

bool isOver(const Model& model, const State& state) {
    const auto done = [](const BodyState& rider) {
        return riderKindOf(rider).resultOf(rider).outcome != Outcome::Running;
    };
    return (!state.riders().empty() && std::ranges::all_of(state.riders(), done)) ||
           state.tick >= nearestTick(model.scene.duration);
}

bool isAllOver(const Model& model, const State& state) {
    const auto settles = [&](const BodyState& own) { return own.kind().isSettling(own, state.time()); };
    return isOver(model, state) &&
           (state.tick >= nearestTick(model.scene.duration) || std::ranges::none_of(state.bodies, settles));
}

std::string describe(const Model& model, const Divergence& divergence) {
    return fmt::format("the simulation of {} diverged after {:.4f} s",
                       inQuotes(bodyIds(model.scene)[divergence.body]), secondsAt(divergence.lastGoodTick));
}

} // namespace trackyard
