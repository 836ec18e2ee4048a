#include "edit/rail_edits.h"
#include "kinds/train/fleet.h"
#include "support/trains.h"
#include "world/intervention.h"
#include "world/step.h"
#include <gtest/gtest.h>
#include <random>

namespace trackyard::test {
namespace {

using train::Heading;

Rider& addAutomatic(Scene& scene, const std::string& id, double s, Heading heading = Heading::North,
                    int wagons = 2) {
    train::RollingStock braked = engine(60e3, 0, 40e3);
    braked.count = wagons;
    Rider& rider = addTrain(scene, id, s, {engine(80e3, 150e3, 60e3), braked});
    rider.track = scene.tracks[0].id;
    rider.vehicle.spec.as<train::Spec>().driver = train::Driver::Automatic;
    rider.vehicle.spec.as<train::Spec>().heading = heading;
    return rider;
}

/// The most (m/s) by which any wheelframe is over the limit of the place that it is at.
double overspeedIn(const Model& model, const State& state) {
    double most = -kInfinity;
    for (std::size_t rider = 0; rider < state.riders().size(); ++rider) {
        for (const train::AnchorState& anchor : trainOf(state, rider).anchors) {
            most = std::max(most, norm(kinematicsOf(model, state, rider).velocity) -
                                      model.surfaces.span(anchor.place.at).speedLimit);
        }
    }
    return most;
}

TEST(AutomaticDriver, KeepsItsTailWithinALimitAndBrakesAtItsUsualRateForTheBuffers) {
    Scene scene =
        railway({{.shape = Straight{150}, .speedLimit = 5}, {.shape = Straight{1200}, .speedLimit = 15}});
    scene.tracks[0].bufferStops = BufferStops::End;
    scene.duration = 300;
    addAutomatic(scene, "t", 100);
    const Race race(scene);
    const std::vector<double> speed = race.history("t.speed");
    const std::vector<double> place = race.history("t.distance");
    const auto leaves = static_cast<std::size_t>(
        std::ranges::find_if(speed, [](double v) { return v > 5.05; }) - speed.begin());
    EXPECT_GT(place.at(leaves), 150 + 48);
    EXPECT_LT(place.at(leaves), 150 + 48 + 15);
    EXPECT_LT(std::ranges::max(speed), 15);
    EXPECT_GT(std::ranges::max(speed), 14.9);
    const auto slowed = std::ranges::find_if(speed.rbegin(), speed.rend(), [](double v) { return v > 8; });
    EXPECT_NEAR(*(slowed + kTicksPerSecond) - *slowed, 0.225, 0.015);
    EXPECT_EQ(race.story("t"), "stopped");
    EXPECT_NEAR(place.back(), 1350 - 7, 4);
}

TEST(AutomaticDriver, WaitsShortOfASwitchThatIsSetAgainstIt) {
    const Race race = shippedRace("passing-loop");
    const auto at = [&](const char* channel, double time) {
        return race.history(channel).at(static_cast<std::size_t>(nearestTick(time)));
    };
    EXPECT_LT(at("railcar.speed", 84), 0.01);
    EXPECT_NEAR(at("railcar.x", 84), 730 - 53, 4);
    EXPECT_EQ(race.story("railcar"), "stopped");
    EXPECT_EQ(race.story("goods"), "stopped");
    EXPECT_GT(race.value("railcar.x"), 1080);
    EXPECT_LT(race.value("goods.x"), 120);
}

/// A line with grades, limits and a passing loop, and three trains of which one comes the other way.
Scene layoutOf(std::mt19937& random) {
    const auto between = [&](double least, double most) {
        return mix(least, most, static_cast<double>(random()) / 4294967296.0);
    };
    const auto limited = [&](PieceShape shape) {
        return Piece{.shape = std::move(shape), .speedLimit = std::round(between(6, 22))};
    };
    const double grade = between(-1, 1);
    Scene scene =
        railway({limited(Straight{250}), limited(Bend{2000, grade}), limited(Straight{between(50, 200)}),
                 limited(Bend{2000, -grade}), limited(Straight{350}),
                 limited(Turn{between(150, 500), between(-30, 30)}), limited(Straight{300})});
    edit::Draft draft = edit::draftOf(scene);
    draft.track().bufferStops = BufferStops::Both;
    edit::addBranch(draft, 4, edit::Branch::PassingLoop);
    scene = draft.scene;
    addAutomatic(scene, "first", 230);
    addAutomatic(scene, "second", 100, Heading::North, 1 + static_cast<int>(random() % 3));
    addAutomatic(scene, "other", Track(scene.tracks[0]).length() - 20, Heading::South)
        .vehicle.spec.as<train::Spec>()
        .brakeMode = random() % 2 == 0 ? train::BrakeMode::P : train::BrakeMode::G;
    return scene;
}

TEST(AutomaticDriver, NeverCollidesOrOverspeedsHoweverTheSwitchesAreThrown) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        std::mt19937 random(seed);
        const Model model = compile(layoutOf(random));
        State state = model.initial;
        std::vector<Event> events;
        double overspeed = -kInfinity;
        while (state.time() < 130) {
            if (state.tick % nearestTick(11) == 0) {
                train::Spec::kind().intervene(model, state, {0, train::ThrowSwitch{random() % 2}});
            }
            ASSERT_FALSE(step(model, state, events));
            overspeed = state.tick % 100 == 0 ? std::max(overspeed, overspeedIn(model, state)) : overspeed;
        }
        EXPECT_LT(overspeed, 0.05) << seed;
        EXPECT_GT(overspeed, -6) << "they do drive, with seed " << seed;
        for (const Event& event : events) {
            EXPECT_EQ(event.type, Stopped) << seed << ": " << explain(event.cause);
        }
    }
}

TEST(JoinedEnds, CarryATrainFromOneTrackOntoAnotherEitherWayRound) {
    for (const bool atStart : {true, false}) {
        Scene scene = railway({{Straight{100}}});
        scene.tracks[0].bufferStops = BufferStops::Both;
        TrackSpec other = scene.tracks[0];
        other.id = "other";
        other.start = {other.start.at + Vec3{atStart ? 250.0 : 350.0, 0, 10}, 0, atStart ? 0.0 : 180.0};
        scene.duration = 200;
        addAutomatic(scene, "t", 60);
        scene.tracks.push_back(other);
        edit::Draft draft = edit::draftOf(scene);
        EXPECT_EQ(edit::openEnds(draft.scene).size(), 4U);
        edit::joinEnds(draft, {0, false}, {1, atStart});
        EXPECT_EQ(edit::openEnds(draft.scene), (std::vector<edit::TrackEnd>{{0, true}, {1, !atStart}}));
        const Race race(draft.scene);
        EXPECT_EQ(race.story("t"), "stopped");
        EXPECT_NEAR(race.value("t.x"), 350 - 7, 4);
        EXPECT_NEAR(race.value("t.z"), 10, 0.01);
    }
}

} // namespace

} // namespace trackyard::test
