#include "world/model.h"

#include "core/input_error.h"
#include "world/bumping.h"
#include "world/laps.h"
#include "world/railway.h"
#include "world/step.h"
#include "world/topic.h"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace trackyard {
namespace {

Surfaces buildSurfaces(const Scene& scene, const Model* earlier) {
    std::size_t samplesLeft = kMostSamples; // counted first, so that too much track is refused at once
    for (std::size_t i = 0; i < scene.tracks.size(); ++i) {
        samplesLeft -= under("tracks", i, [&] { return Track::samplesNeeded(scene.tracks[i], samplesLeft); });
    }
    Surfaces surfaces;
    for (std::size_t i = 0; i < scene.tracks.size(); ++i) {
        if (earlier != nullptr && i < earlier->scene.tracks.size() &&
            sameShape(scene.tracks[i], earlier->scene.tracks[i])) {
            surfaces.share(earlier->surfaces, i, scene.tracks[i]);
        } else {
            surfaces.add(under("tracks", i, [&] { return Track(scene.tracks[i]); }));
        }
    }
    addRailway(scene, surfaces);
    if (scene.room) {
        surfaces.furnish(solidsOf(*scene.room, scene.world.floor));
    }
    if (scene.world.valleys) {
        surfaces.raiseLand(scene.world.floor);
    }
    return surfaces;
}

Station stationOf(const Rider& rider, const Track& track) {
    if (rider.near) {
        if (rider.s) {
            throw InputError("give either s or near, not both", "near");
        }
        return track.nearest(*rider.near);
    }
    const double s = rider.s.value_or(0);
    if (s > track.length() + 1e-6) {
        throw InputError(fmt::format("s is {} m, past the track's end at {:.7g} m", s, track.length()), "s");
    }
    const Station station = track.stationAt(s);
    if (const Span& span = track.spans()[station.span]; !span.solid()) {
        throw InputError(fmt::format("s is {} m, in the gap from {:.7g} to {:.7g} m; start on the track", s,
                                     span.begin, span.end),
                         "s");
    }
    return station;
}

BodyState startRider(const Scene& scene, std::size_t body, const Surroundings& around) {
    const Rider& rider = scene.riders[body];
    const std::size_t index = trackOf(rider, scene);
    const Track& track = around.surfaces.tracks()[index];
    if (rider.lane > track.lanes()) {
        throw InputError(fmt::format("there is no lane {}; the last lane of track {} is {}", rider.lane,
                                     inQuotes(scene.tracks[index].id), track.lanes()),
                         "lane");
    }
    const StartingPoint point{
        around, {index, stationOf(rider, track)}, track.laneOffset(rider.lane), rider.speed, body};
    return rider.vehicle.spec.kind().startAt(rider.vehicle.spec, point);
}

/// The bridges, at rest under what is `standing` on them, and then the riders.
void startBodies(Model& model, const Scene& scene, std::span<const ContactLoad> standing) {
    State& state = model.initial = {};
    state.environment = scene.world;
    state.points = startingPoints(scene);
    state.ledgers.resize(scene.bodyCount());
    std::vector<BodyState> bridges;
    for (const StructureSpec& spec : scene.bridges) {
        Deck& deck = state.decks.emplace_back(deckOf(model.surfaces, bridges.size()));
        bridges.push_back(under("bridges", bridges.size(),
                                [&] { return spec.kind().startUnder(spec, deck, scene.world, standing); }));
    }
    for (std::size_t i = 0; i < scene.riders.size(); ++i) {
        state.bodies.push_back(
            under("riders", i, [&] { return startRider(scene, i, surroundings(model, state)); }));
    }
    std::ranges::move(bridges, std::back_inserter(state.bodies));
}

void surveyRoadside(Model& model, double floor) {
    const State& state = model.initial;
    std::vector<Pier> piers;
    for (std::size_t i = 0; i < state.decks.size(); ++i) {
        std::ranges::copy(structureKindOf(state.bridges()[i])
                              .piersOf(state.bridges()[i], state.decks[i], surroundings(model, state)),
                          std::back_inserter(piers));
    }
    model.surfaces.survey(floor, piers);
}

void checkApart(const Scene& scene, State& state) {
    forEachNearPair(state, [&](const Collider& a, const Collider& b) {
        if (b.role == Collider::Role::Free && separationOf(a, b).gap < 0) {
            throw InputError(
                fmt::format("the {}s {} and {} start in the same place; give one another lane or s",
                            kindOf(scene.riders[b.body].vehicle), inQuotes(scene.riders[a.body].id),
                            inQuotes(scene.riders[b.body].id)),
                fmt::format("riders.{}", b.body));
        }
    });
}

} // namespace

Model compile(Scene scene, const Model* earlier) {
    validate(scene);
    Model model{.surfaces = buildSurfaces(scene, earlier), .kinds = kindsIn(scene)};
    model.stages = stagesOf(model, scene);
    startBodies(model, scene, {});
    if (const std::vector<ContactLoad> standing = loadsOnDecks(model, model.initial); !standing.empty()) {
        startBodies(model, scene, standing);
    }
    surveyRoadside(model, scene.world.floor);
    checkApart(scene, model.initial);
    if (hasBumping(scene)) {
        startBumping(model, model.initial);
    }
    for (const Kind* kind : model.kinds) {
        kind->finishStart(scene, model.surfaces, model.initial);
    }
    if (!scene.watch.empty()) {
        model.watched = under("watch", [&] { return findId(scene.watch, idsOf(scene.riders), "rider"); });
    }
    model.scene = std::move(scene);
    model.initial.laps = startLaps(model);
    for (std::size_t body = 0; body < model.initial.bodies.size(); ++body) {
        model.initial.ledgers[body].initial = energyOf(model, model.initial, body).total();
    }
    return model;
}

Kinematics kinematicsOf(const Model& model, const State& state, std::size_t rider) {
    return riderKindOf(state.bodies[rider]).motionOf(state.bodies[rider], surroundings(model, state));
}

Energy energyOf(const Model& model, const State& state, std::size_t body) {
    return state.bodies[body].kind().energyIn(state.bodies[body], surroundings(model, state));
}

void changeFromOutside(const Model& model, State& state, const std::function<void()>& change) {
    std::vector<double> before(state.bodies.size());
    for (std::size_t body = 0; body < before.size(); ++body) {
        before[body] = energyOf(model, state, body).total();
    }
    change();
    for (std::size_t body = 0; body < before.size(); ++body) {
        state.ledgers[body].input += energyOf(model, state, body).total() - before[body];
    }
}

Energy totalEnergy(const Model& model, const State& state) {
    Energy total;
    for (const BodyState& body : state.bodies) {
        total = total + body.kind().energyIn(body, surroundings(model, state));
    }
    return total;
}

std::vector<Loss> lossesOf(const Model& model) {
    std::set<Loss> losses;
    for (const BodyState& body : model.initial.bodies) {
        losses.insert(body.kind().traits().losses.begin(), body.kind().traits().losses.end());
    }
    return {losses.begin(), losses.end()};
}

double energyError(const Model& model, const State& state) {
    return state.ledger().unbooked(totalEnergy(model, state).total());
}

} // namespace trackyard
