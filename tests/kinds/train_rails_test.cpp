// Geometry, switches and derailing.

#include "kinds/train/fleet.h"
#include "kinds/train/train.h"
#include "run/history.h"
#include "support/trains.h"
#include "world/intervention.h"
#include "world/step.h"

#include <gtest/gtest.h>

#include <map>

namespace trackyard::test {
namespace {

constexpr double kRadius = 200;

double tippingSpeed(double height) {
    return std::sqrt(kG * kRadius * kGauge / 2 / height);
}

/// One vehicle that coasts into a curve of this length (m).
Scene intoCurve(const train::RollingStock& stock, double speed, double length,
                std::optional<double> cant = std::nullopt) {
    Scene scene =
        railway({{Straight{60}, cant}, {Turn{kRadius, degrees(length / kRadius)}}, {Straight{1000}}});
    scene.world.floor = -2;
    addTrain(scene, "t", 17, {stock}).speed = speed;
    return scene;
}

/// A main line with a loop from 200 to 500 m.
Scene withLoop(bool thrown) {
    Scene scene = railway({{Straight{800}}});
    scene.tracks.push_back({.id = "loop",
                            .surface = SurfaceKind::Rail,
                            .pieces = {{Turn{150, 12}}, {Turn{150, -12}}, {Straight{170}}},
                            .leaves = SwitchSpec{.track = "line", .s = 200, .thrown = thrown},
                            .joins = SwitchSpec{"line", 500}});
    return scene;
}

std::vector<train::RollingStock> shortTrain() {
    std::vector<train::RollingStock> vehicles{engine(80e3, 100e3, 100e3), wagon(40e3), wagon(40e3)};
    for (train::RollingStock& stock : vehicles) {
        stock.coupling.slack = 0.1;
    }
    return vehicles;
}

TEST(TrainGeometry, ALongBodyCutsTheCornerAndItsWheelframesSwivel) {
    constexpr double kTight = 100;
    Scene scene = railway({{Straight{40}}, {Turn{kTight, 180}}});
    addTrain(scene, "t", 30, {wagon(50e3)}).speed = 3;
    const Race race(scene, 25);
    const train::State& own = trainOf(race.state());
    const Frame& body = own.vehicles[0].body.pose;
    const auto fromCentre = [](Vec3 point) { return std::hypot(point.x - 40, point.z + kTight); };
    const double middle = std::sqrt(kTight * kTight - 5 * 5);
    EXPECT_NEAR(fromCentre(body.point({0, -2, 0})), middle, 1e-4);
    EXPECT_NEAR(fromCentre(body.point({8, -2, 0})), std::hypot(middle, 8), 1e-4);
    const double swivel = std::asin(5 / kTight);
    for (const std::size_t i : {0U, 1U}) {
        const Vec3 along = body.localOf(railAt(race.model().surfaces, own.anchors[i].place).frame.tangent);
        EXPECT_NEAR(std::atan2(-along.z, along.x), i == 0 ? swivel : -swivel, 1e-5);
    }
    EXPECT_NEAR(own.anchors[0].place.at.station.s - own.anchors[1].place.at.station.s, 2 * kTight * swivel,
                1e-4);
}

TEST(TrainGeometry, ATreeOfBogiesSharesTheLoadByTheLever) {
    train::RollingStock stock = wagon(120e3);
    const std::vector<train::Wheelset> axles = stock.gear.wheelframes[0].wheelsets;
    stock.centreOfMass = {1, 1.5};
    stock.gear = {.wheelframes = {{{{-5, 0}}, axles}},
                  .bogies = {{{{5, 0}, {0.5, 0}}, {{{{2, 0}}, axles}, {{{-2, 0}}, axles}}}}};
    for (const bool turned : {false, true}) {
        stock.turned = turned;
        Scene scene = railway({{Straight{100}}});
        addTrain(scene, "t", 50, {stock});
        const Race race(scene, 1);
        EXPECT_NEAR(race.value(turned ? "t.v1.w3.load" : "t.v1.w1.load"), 120e3 * kG * 0.6 * 2.5 / 4, 1);
        EXPECT_NEAR(race.value("t.v1.w2.load"), 120e3 * kG * 0.6 * 1.5 / 4, 1);
        EXPECT_NEAR(race.value(turned ? "t.v1.w1.load" : "t.v1.w3.load"), 120e3 * kG * 0.4, 1);
    }
}

TEST(TrainGeometry, TwoBodiesStayOnTheWheelframeThatTheyShare) {
    train::RollingStock front = engine(30e3, 50e3);
    train::RollingStock back = wagon(30e3);
    front.gear.wheelframes[1].hinge.onParent.x = -8;
    back.gear.wheelframes[0] = {.hinge = {{8, 0}}, .shared = true};
    Scene scene = railway({{Straight{60}}, {Turn{120, 120}}});
    addTrain(scene, "t", 40, {front, back}, {{0, 1, 0, 5}});
    const Race race(scene, 25);
    const train::State& own = trainOf(race.state());
    EXPECT_GT(own.anchors[3].place.at.station.s, 60);
    EXPECT_NEAR(own.anchors[1].place.at.station.s, own.anchors[2].place.at.station.s, 1e-3);
    EXPECT_NEAR(race.value("t.v1.w2.load"), 2 * 30e3 * kG * 5 / 13, 500);
    EXPECT_LT(ledgerErrorOf(race), 1e-3);
}

TEST(TrainDerailing, AWagonTipsBeforeItDerails) {
    const Race race(intoCurve(wagon(60e3), 1.1 * tippingSpeed(2), 300), 20);
    EXPECT_EQ(race.story("t"), "derailed");
    const auto tick = static_cast<std::size_t>(nearestTick(race.first(EventType::Derailed, "t").time));
    const std::vector<double> tilts = race.history("t.v1.tilt");
    // Its centre of mass is over the outer rail at 19.7°, and it stays on its rails until after that.
    EXPECT_LT(tilts.at(tick), -degrees(std::atan(kGauge / 2 / 2)));
    EXPECT_LT(tilts.at(tick - kTicksPerSecond / 2), -3);
    EXPECT_EQ(race.value("t.derailing"), 2);
    EXPECT_LT(ledgerErrorOf(race), 0.01);
}

TEST(TrainDerailing, ItSettlesBackIfTheCurveEndsInTime) {
    const double speed = 1.15 * tippingSpeed(2);
    const Race race(intoCurve(wagon(60e3), speed, 16), 10);
    EXPECT_EQ(race.story("t"), "");
    EXPECT_LT(std::ranges::min(race.history("t.v1.tilt")), -1);
    EXPECT_GT(std::ranges::max(race.history("t.v1.w1.derailing")), 1);
    EXPECT_NEAR(race.value("t.v1.tilt"), 0, 1e-3);
}

TEST(TrainDerailing, TheLimitIsThatOfTippingOrOfNadalAndCantRaisesIt) {
    const auto derails = [](double height, double speed, std::optional<double> cant = std::nullopt) {
        train::RollingStock stock = wagon(60e3);
        stock.comHeight = height;
        return Race(intoCurve(stock, speed, 400, cant), 12).story("t") == "derailed";
    };
    EXPECT_FALSE(derails(2, 0.96 * tippingSpeed(2)));
    EXPECT_TRUE(derails(2, 1.02 * tippingSpeed(2)));
    const double canted = std::sqrt(kG * kRadius * std::tan(std::atan(kGauge / 4) + radians(5)));
    EXPECT_FALSE(derails(2, 0.96 * canted, 5));
    EXPECT_TRUE(derails(2, 1.03 * canted, 5));
    const double climbing = std::sqrt(1.2 * kG * kRadius);
    EXPECT_FALSE(derails(0.4, 0.95 * climbing));
    EXPECT_TRUE(derails(0.4, 1.03 * climbing));
}

TEST(TrainDerailing, ItCanBeSwitchedOff) {
    train::RollingStock stock = wagon(60e3);
    for (train::Wheelframe& frame : stock.gear.wheelframes) {
        frame.derails = false;
    }
    const Race race(intoCurve(stock, 2 * tippingSpeed(2), 300), 8);
    EXPECT_EQ(race.story("t"), "");
    EXPECT_GT(race.value("t.s"), 360);
}

TEST(TrainDerailing, AWreckDragsOnItsNeighbourAndCanBePutBack) {
    train::RollingStock low = wagon(200e3);
    low.comHeight = 0.8;
    low.coupling.slack = 0.3;
    Scene scene = intoCurve(low, 1.1 * tippingSpeed(2), 600);
    scene.riders[0].vehicle.spec.as<train::Spec>().vehicles.push_back(wagon(20e3));
    scene.riders[0].s = 40;
    const Race early(scene, 6);
    ASSERT_EQ(early.first(EventType::Derailed, "t").part, 1U);
    EXPECT_LT(early.value("t.v1.speed"), 1.1 * tippingSpeed(2) - 0.5); // the curve alone takes 0.2 m/s

    const Race race(scene, 90);
    State state = race.state();
    intervene(race.model(), state, {0, train::Rerail()});
    std::vector<Event> events;
    for (int i = 0; i < kTicksPerSecond; ++i) {
        ASSERT_FALSE(step(race.model(), state, events));
    }
    for (const train::Vehicle& vehicle : trainOf(state).vehicles) {
        EXPECT_EQ(vehicle.motion, train::Motion::Railed);
    }
    EXPECT_NEAR(findChannel(race.model(), "t.v2.w1.load").read({race.model(), state}), 10e3 * kG, 2000);
    EXPECT_LT(std::abs(energyError(race.model(), state)), 0.01 * state.ledger().dissipated());
}

TEST(TrainSwitches, ATrainTakesTheLoopAndTrailsBackOntoTheLine) {
    for (const bool thrown : {false, true}) {
        Scene scene = withLoop(thrown);
        addTrain(scene, "t", 100, shortTrain(), {{0, 1, 1, 10}}).speed = 10;
        const Race race(scene, 55);
        const double aside = thrown ? 2 * 150 * (1 - std::cos(radians(12))) : 0;
        EXPECT_EQ(race.story("t"), "");
        EXPECT_NEAR(race.history("t.z").at(25 * kTicksPerSecond), -aside, 1e-3);
        EXPECT_NEAR(race.value("t.z"), 0, 1e-6);
        EXPECT_NEAR(race.value("t.s"), 650, 1.2); // the loop is under a metre longer
        EXPECT_EQ(race.state().points[1].route, thrown ? Route::Branch : Route::Main);
        EXPECT_LT(std::abs(race.value("energy.error")), 500);
    }
}

TEST(TrainSwitches, OneWaitsWhileATrainStraddlesIt) {
    Scene scene = withLoop(true);
    scene.tracks[1].leaves->throwAt = {3};
    addTrain(scene, "t", 190, shortTrain(), {{0, 1, 1, 10}}).speed = 10;
    const Race straddling(scene, 4);
    EXPECT_EQ(trainOf(straddling.state()).anchors.front().place.at.track, 1U);
    EXPECT_EQ(trainOf(straddling.state()).anchors.back().place.at.track, 0U);
    EXPECT_EQ(straddling.state().points[0].route, Route::Branch);
    const Race clear(scene, 8);
    EXPECT_EQ(clear.story("t"), "");
    EXPECT_EQ(trainOf(clear.state()).anchors.back().place.at.track, 1U);
    EXPECT_EQ(clear.state().points[0].route, Route::Main);
}

TEST(TrainSwitches, ATrainMayStartAcrossOneAndBackOut) {
    Scene scene = withLoop(false);
    addTrain(scene, "t", 25, shortTrain(), {{0, 1, 1, 2}, {8, 1, 1, -5}}).track = "loop";
    const Race race(scene, 30);
    EXPECT_EQ(race.story("t"), "");
    EXPECT_EQ(trainOf(race.state()).head.track, 0U);
}

TEST(TrainSwitches, TwoTrainsDoNotPassThroughEachOtherAtOne) {
    Scene scene = withLoop(false);
    addTrain(scene, "standing", 520, {wagon(60e3), wagon(60e3), wagon(60e3)});
    Rider& moving = addTrain(scene, "t", 240, {wagon(40e3)});
    moving.track = "loop";
    moving.speed = 5;
    const Race race(scene, 20);
    EXPECT_LT(race.value("t.speed"), 2.5);
    EXPECT_LT(ledgerErrorOf(race), 0.01);
}

TEST(TrainSwitches, ATrainStraddlesACircuitsJoinAndRunsItsLaps) {
    Scene scene = railway({{Turn{150, 360}}});
    scene.tracks[0].laps = 2;
    scene.tracks[0].finish = FinishRule::Auto;
    scene.duration = 200;
    addTrain(scene, "t", 20, shortTrain(), {{0, 1, 1, 15}}).speed = 15;
    const Race race(scene);
    EXPECT_EQ(race.story("t"), "lap lap finished");
    EXPECT_NEAR(race.first(EventType::Finished, "t").time, (2 * 2 * kPi * 150 - 20) / 15, 0.1);
    EXPECT_LT(std::ranges::max(race.history("t.c2.force")), 20e3);
}

TEST(TrainRewind, GivesTheSameBitsAcrossCouplingAndDerailing) {
    Scene scene = intoCurve(wagon(60e3), 1.15 * tippingSpeed(2), 300);
    addTrain(scene, "ahead", 33.5, {wagon(60e3)}).speed = 1.15 * tippingSpeed(2) - 1;
    History history(std::make_shared<const Model>(compile(scene)));
    Playhead playhead(history, 0);
    std::vector<Event> events;
    std::map<Tick, std::string> hashes;
    while (playhead.tick() < 6 * kTicksPerSecond) {
        if (playhead.tick() == 5 * kTicksPerSecond) {
            history.intervene(playhead.tick(), {0, train::Rerail()});
            playhead.applyDueEntries(history);
        }
        if (playhead.tick() % 777 == 0) {
            hashes[playhead.tick()] = stateHash(playhead.state());
        }
        ASSERT_TRUE(playhead.advance(history, events));
    }
    ASSERT_EQ(events.front().type, EventType::Coupled);
    ASSERT_GT(std::ranges::count(events, EventType::Derailed, &Event::type), 0);
    for (const auto& [tick, hash] : hashes) {
        Playhead again(history, std::max<Tick>(0, tick - 1500));
        while (again.tick() < tick) {
            ASSERT_TRUE(again.advance(history, events));
        }
        EXPECT_EQ(stateHash(again.state()), hash) << tick;
    }
}

} // namespace
} // namespace trackyard::test
