// Laws that hold for any car on any track, tried on random ones.

#include "core/input_error.h"
#include "kinds/toy_car/state.h"
#include "support/scenes.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <cmath>

namespace trackyard::test {
namespace {

constexpr Tick kTicksToRun = 3 * kTicksPerSecond;

enum class Boosters : std::uint8_t { Without, With };

int pick(int count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count));
}

double between(double least, double most) {
    return mix(least, most, pick(1001) / 1000.0);
}

PieceShape randomShape(Boosters boosters) {
    switch (pick(boosters == Boosters::With ? 7 : 6)) {
    case 0: return Bend{between(0.05, 0.5), between(-70, 70)};
    case 1: return Turn{between(0.2, 0.6), between(-120, 120)};
    case 2: return Loop{between(0.05, 0.2)};
    case 3: return Gap{between(0.01, 0.3), between(-0.02, 0.3), between(-40, 10)};
    case 6: return Booster{between(0.02, 0.2), between(0, 6)};
    default: return Straight{between(0.1, 0.8)};
    }
}

Scene randomScene(Boosters boosters) {
    OneCar car{.pieces = {{Straight{between(0.1, 0.6)}}},
               .start = {.at = {0, 3, 0}, .pitch = between(-50, 10), .heading = between(-180, 180)},
               .rolling = pick(2) * between(0, 0.1),
               .air = pick(2) * 1.2,
               .finish = pick(2) == 0 ? FinishRule::Auto : FinishRule::None};
    const bool banked = pick(2) == 0;
    for (int left = 1 + pick(8); left > 0; --left) {
        car.pieces.push_back(
            {randomShape(boosters), banked && pick(2) == 0 ? std::optional(between(-40, 40)) : std::nullopt});
    }
    Scene scene = sceneOf(car);
    scene.world.floor = -5;
    scene.tracks[0].lanes = 1 + pick(kMostLanes);
    scene.riders[0].lane = 1 + pick(scene.tracks[0].lanes);
    scene.riders[0].speed = between(0, 5);
    return scene;
}

Model compiled(const Scene& scene) {
    try {
        return compile(scene);
    } catch (const InputError&) {
        RC_DISCARD("a turn on vertical track");
    }
}

/// Finds flights through a face without the engine's table or grid: by brute force, on the pieces' exact
/// geometry. A flight has passed through if, from one step to the next, it stays over the inside of a face
/// and goes from above it to below it.
class FaceWatcher {
public:
    explicit FaceWatcher(const Model& model) : halfWidth_(model.surfaces.tracks()[0].halfWidth()) {
        for (const PlacedPiece& piece : layOut(model.scene.tracks[0]).pieces) {
            for (int i = 0; i * kSearchStep < piece.length && !std::holds_alternative<Gap>(piece.shape);
                 ++i) {
                seeds_.push_back({piece, i * kSearchStep, piece.pointAt(i * kSearchStep).frame});
            }
        }
    }

    bool passesThrough(Vec3 from, Vec3 to, const toy_car::Flight& flight = {}) const {
        for (const Seed& seed : seeds_) {
            const Vec3 away = from - seed.frame.position;
            if (std::abs(dot(away, seed.frame.tangent)) < kSearchStep &&
                std::abs(dot(away, seed.frame.normal)) < 0.03 && norm(away) < 0.2) {
                const std::optional<double> before = heightOver(seed, from);
                const std::optional<double> after = heightOver(seed, to);
                if (before && after && *before > 0 && *after < -1e-5 &&
                    !isOtherEndOfLoop(seed, from, flight)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    static constexpr double kSearchStep = 0.02;
    struct Seed {
        PlacedPiece piece;
        double along;
        Frame frame;
    };

    /// The model's one exception: a loop's two ends coincide, and a car that jumps from one ignores the other
    /// for 2 cm.
    static bool isOtherEndOfLoop(const Seed& seed, Vec3 point, const toy_car::Flight& flight) {
        return std::holds_alternative<Loop>(seed.piece.shape) &&
               norm(point - flight.takeoffPose.position) <= 0.02 &&
               std::abs(seed.piece.s + seed.along - flight.takeoff.station.s) > seed.piece.length / 2;
    }

    std::optional<double> heightOver(const Seed& seed, Vec3 point) const {
        double along = seed.along;
        Frame frame = seed.frame;
        for (int i = 0; i < 40; ++i) {
            along += 0.7 * dot(point - frame.position, frame.tangent);
            frame = seed.piece.pointAt(along).frame;
        }
        const Vec3 away = point - frame.position;
        const bool inside = along >= 0 && along <= seed.piece.length &&
                            std::abs(dot(away, frame.tangent)) < 1e-7 &&
                            std::abs(dot(away, frame.binormal)) < halfWidth_ - 1e-4;
        return inside ? std::optional(dot(away, frame.normal)) : std::nullopt;
    }

    double halfWidth_;
    std::vector<Seed> seeds_;
};

TEST(FaceWatcher, SeesAPassageThroughAFace) {
    const FaceWatcher watcher(compile(sceneOf({.pieces = {{Loop{0.1}}}})));
    EXPECT_TRUE(watcher.passesThrough({0.099, 1.1, 0}, {0.101, 1.1, 0}));
    EXPECT_FALSE(watcher.passesThrough({0.101, 1.1, 0}, {0.099, 1.1, 0}));
}

RC_GTEST_PROP(ToyCarProperty, NeverPassesThroughARidingFace, ()) {
    const Model model = compiled(randomScene(Boosters::With));
    const FaceWatcher watcher(model);
    State state = model.initial;
    std::vector<Event> events;
    while (state.tick < kTicksToRun && !isOver(model, state)) {
        const Kinematics before = kinematicsOf(model, state, 0);
        events.clear();
        RC_ASSERT(!step(model, state, events).has_value());
        if (before.airborne && events.empty()) {
            const toy_car::Flight& flight = state.bodies[0].as<toy_car::State>().flight;
            RC_ASSERT(!watcher.passesThrough(before.pose.position, flight.position, flight));
        }
    }
}

RC_GTEST_PROP(ToyCarProperty, NeverGainsEnergyWithoutABooster, ()) {
    const Model model = compiled(randomScene(Boosters::Without));
    double least = model.initial.ledger().initial;
    double greatestGain = 0;
    runBatch(model, kTicksToRun, [&](const State& state) {
        const double energy = totalEnergy(model, state).total();
        greatestGain = std::max(greatestGain, energy - least);
        least = std::min(least, energy);
    });
    RC_ASSERT(greatestGain / (kMass * kG) < 1e-4); // m of height
}

RC_GTEST_PROP(ToyCarProperty, EveryChannelIsFiniteAndTheLedgerCloses, ()) {
    const Model model = compiled(randomScene(Boosters::With));
    const std::vector<Channel> channels = bodyChannels(model.scene.riders[0].vehicle.spec.kind(), 0);
    const BatchResult run = runBatch(model, kTicksToRun, [&](const State& state) {
        const Channel& channel = channels[static_cast<std::size_t>(state.tick) % channels.size()];
        RC_ASSERT(std::isfinite(channel.read({model, state})));
    });
    RC_ASSERT(!run.divergence.has_value());
    RC_ASSERT(std::abs(energyError(model, run.state)) / (kMass * kG) < 1e-4);
    for (const double loss : run.state.ledger().losses) {
        RC_ASSERT(loss > -1e-12);
    }
}

RC_GTEST_PROP(ToyCarProperty, SurvivesTheLimitsOfEveryParameter, ()) {
    Scene scene = randomScene(Boosters::With);
    const auto pushToLimits = [](const Fields& table) {
        for (const Field& field : table) {
            if (field.type == ValueType::Number && pick(2) == 0) {
                field.set(pick(2) == 0 ? field.parameter.limits.least : field.parameter.limits.most);
            }
        }
    };
    pushToLimits(fields(scene.world));
    pushToLimits(fields(scene.riders[0].vehicle));
    pushToLimits({findField(fields(scene.riders[0]), "speed")});
    scene.tracks[0].pieces.insert(scene.tracks[0].pieces.begin() + 1, {Loop{0.001}});
    const Race race(compiled(scene).scene, 0.5); // throws on divergence
    RC_ASSERT(std::isfinite(race.value("energy.error") + race.value("a.y") + race.value("a.normal_force")));
}

} // namespace
} // namespace trackyard::test
