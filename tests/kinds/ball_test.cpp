#include "core/input_error.h"
#include "io/library.h"
#include "kinds/ball/ball.h"
#include "run/run_loop.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

#include <cmath>

namespace trackyard::test {
namespace {

Scene ballOn(const CurveSpec& curve, const ball::Properties& properties, double s, double speed = 0) {
    return {.world = {.floor = -100},
            .tracks = {{.id = "wire", .surface = SurfaceKind::Wire, .curve = curve}},
            .riders = {{.id = "a", .vehicle = {.spec = ball::Spec{properties}}, .s = s, .speed = speed}}};
}

/// Of radius 2 about the origin, anticlockwise from its lowest point.
CurveSpec circle() {
    return {"2*sin(t)", "-2*cos(t)", "", 0, 2 * kPi, true};
}

/// Along x, with s = x + 1.
CurveSpec level() {
    return {"t", "0", "", -1, 1};
}

double worstError(const Race& race) {
    const auto [least, most] = std::ranges::minmax(race.history("energy.error"));
    return std::max(-least, most);
}

// It passes the circle's join in both directions in every swing.
TEST(Ball, APendulumsPeriodIsTheEllipticIntegral) {
    for (const double amplitude : {0.1, 1.5, 3.0}) {
        const std::vector<double> x = Race(ballOn(circle(), {}, 2 * amplitude), 20).history("a.x");
        std::vector<double> crossings;
        for (std::size_t i = 1; i < x.size(); ++i) {
            if (x[i - 1] > 0 && x[i] <= 0) {
                crossings.push_back(kStep * (static_cast<double>(i) + x[i] / (x[i - 1] - x[i])));
            }
        }
        ASSERT_GE(crossings.size(), 2U);
        EXPECT_NEAR(crossings[1] - crossings[0],
                    4 * std::sqrt(2 / kG) * std::comp_ellint_1(std::sin(amplitude / 2)), 1e-7);
    }
}

TEST(Ball, PassesAClosedCurvesJoinInBothDirectionsUnchanged) {
    for (const double speed : {5.0, -5.0}) {
        Scene scene = ballOn(circle(), {}, 1, speed);
        scene.world.gravity = 0;
        const Race race(scene, 10);
        EXPECT_NEAR(race.value("a.distance"), 1 + 10 * speed, 1e-9);
        EXPECT_NEAR(race.value("a.x"), 2 * std::sin((1 + 10 * speed) / 2), 1e-8);
        EXPECT_NEAR(race.value("a.normal_force"), 0.5 * 25 / 2, 1e-5);
        EXPECT_EQ(std::ranges::count(race.events(), Lap, &Event::type), std::ssize(race.events()));
    }
}

TEST(Ball, KeepsItsEnergyToOnePartInAMillionForAMinuteOnAllSixShapes) {
    for (const std::string shape : {"hump", "loop", "circle", "lemniscate", "oval", "spiral"}) {
        const Race race(shippedModel("coaster-" + shape)->scene, 60);
        const double inPlay = std::ranges::max(race.history("energy.kinetic"));
        EXPECT_GT(inPlay, 5) << shape;
        EXPECT_LT(worstError(race), 1e-6 * inPlay) << shape;
        EXPECT_EQ(race.value("energy.dissipated"), 0) << shape;
    }
}

// x = A e^(−γt) (cos ωt + γ/ω sin ωt), with γ = b / 2m and ω² = c/m − γ².
TEST(Ball, BothDampingsDecayAsAnOscillatorDoes) {
    const Race race(
        ballOn(level(), {.mass = 2, .damping = 0.3, .spring = ball::Spring{{-3, 0, 0}, 50, 3, 0.5}}, 1.4), 3);
    const double omega = std::sqrt(25 - 0.04);
    EXPECT_NEAR(race.value("a.x"),
                0.4 * std::exp(-0.6) * (std::cos(3 * omega) + 0.2 / omega * std::sin(3 * omega)), 1e-9);
    EXPECT_LT(worstError(race), 1e-9);
}

TEST(Ball, AStiffSpringIsSubSteppedAndOneTooStiffIsRefusedByName) {
    const auto sceneWith = [](double stiffness) {
        return ballOn(level(), {.mass = 1, .spring = ball::Spring{{-3, 0, 0}, stiffness, 3}}, 1.001);
    };
    const Race race(sceneWith(3.6e7), 0.5); // one step is half of its period
    EXPECT_NEAR(race.value("a.x"), 0.001 * std::cos(6000 * 0.5), 1e-7);
    EXPECT_LT(std::ranges::max(race.history("energy.error")), 1e-9 * 18);
    try {
        compile(sceneWith(1e8));
        ADD_FAILURE();
    } catch (const InputError& error) {
        EXPECT_EQ(error.path(), "riders.0.spring.stiffness");
    }
}

TEST(Ball, GainsNothingByPassingThroughItsAnchor) {
    const Race race(ballOn(level(), {.spring = ball::Spring{{}, 200, 0.1}}, 1.6), 10);
    EXPECT_LT(std::ranges::min(race.history("a.x")), -0.59);
    EXPECT_LT(worstError(race), 1e-6 * 25);
}

TEST(Ball, AnOpenEndIsAStop) {
    const Race race(ballOn({"t", "-t", "", 0, 1}, {}, 0), 2);
    EXPECT_EQ(race.story(), "bumped");
    EXPECT_NEAR(race.first(Bumped).time, std::sqrt(4 / kG), 1e-9);
    EXPECT_NEAR(race.value("a.x"), 1, 1e-12);
    EXPECT_NEAR(race.value("energy.impact"), 0.5 * kG, 1e-9);
}

// From the top of a sphere with v² = ε g r, it leaves where cos θ = (2 + ε) / 3.
TEST(Ball, OneThatIsNotCaptiveSlidesOffASphere) {
    const Race race(ballOn({"sin(t)", "cos(t)", "", 0, 2}, {.captive = false}, 0, std::sqrt(0.1 * kG)));
    EXPECT_EQ(race.story(), "takeoff floor");
    EXPECT_NEAR(race.first(Takeoff).position.y, 0.7, 1e-6);
    EXPECT_LT(worstError(race), 1e-9);
}

// With the energy of a height of 1.75 r it leaves 30° above the middle, and its parabola meets the lowest
// point.
TEST(Ball, OneThatIsNotCaptiveFallsInsideALoopAndLands) {
    const Race race(ballOn(circle(), {.captive = false}, 0, std::sqrt(7 * kG)), 3);
    EXPECT_EQ(race.story(), "takeoff landed");
    EXPECT_NEAR(race.first(Takeoff).position.y, 1, 1e-6);
    EXPECT_NEAR(race.first(Landed).position.x, 0, 1e-4);
    EXPECT_NEAR(race.first(Landed).speed, std::sqrt(kG) / 2, 1e-3);
    EXPECT_LT(worstError(race), 1e-4);
}

TEST(Ball, RidesPiecesAsALosslessToyCarDoes) {
    Scene scene = sceneOf({.pieces = {{Straight{0.6}},
                                      {Bend{0.3, 45}},
                                      {Loop{0.1}},
                                      {Booster{}},
                                      {Bend{0.3, 20}},
                                      {Gap{0.3, 0, 0}},
                                      {Straight{3}}},
                           .start = {.at = {0, 1, 0}, .pitch = -45}});
    const Race car(scene);
    scene.riders[0].vehicle.spec = ball::Spec{{.captive = false}};
    const Race race(scene);
    EXPECT_EQ(race.story(), "takeoff landed finished");
    EXPECT_NEAR(race.first(Finished).time, car.first(Finished).time, 2e-4);
    EXPECT_LT(worstError(race), 1e-4);
}

TEST(Ball, AToyCarRidesACurveToo) {
    Scene scene = sceneOf({});
    scene.tracks[0].start = {};
    scene.tracks[0].curve = {"t - sin(t)", "2 + cos(t)", "", 0, kPi};
    EXPECT_NEAR(Race(scene).first(Finished).time, kPi / std::sqrt(kG), 1e-5);
}

TEST(Ball, TheCycloidWinsTheBrachistochroneRace) {
    const Race race(shippedModel("brachistochrone")->scene);
    EXPECT_EQ(race.events().front().body, 1U);
    EXPECT_NEAR(race.first(Finished, "on-cycloid").time, kPi / std::sqrt(kG), 1e-7);
    EXPECT_NEAR(race.first(Finished, "on-line").time, std::sqrt((kPi * kPi + 4) / kG), 1e-7);
    EXPECT_EQ(race.events().back().body, 0U);
}

TEST(Ball, OfTheFlyingBallsOnlyBlueFallsInTheFirstPass) {
    const Race race(shippedModel("flying-balls")->scene, 4);
    EXPECT_EQ(race.story("red"), "");
    EXPECT_EQ(race.story("blue"), "takeoff landed");
    EXPECT_GT(std::ranges::max(race.history("red.x")), 3);
}

class Hand {
public:
    explicit Hand(const Scene& scene) : model_(std::make_shared<const Model>(compile(scene))) {
        send(command::Load{model_});
    }

    void send(Command command, double seconds = 0) {
        loop_.apply(std::move(command));
        do {
            loop_.advance(std::exchange(seconds, 0), [] { return false; });
        } while (loop_.seeking() || loop_.recording());
    }
    ball::Hold holdAt(double s) const { return {{0, model_->surfaces.tracks()[0].stationAt(s)}}; }
    State state() const { return loop_.snapshot().state; }
    double error() const { return energyError(*model_, state()); }

private:
    std::shared_ptr<const Model> model_;
    RunLoop loop_;
};

TEST(Ball, DragsAreBookedAsWorkAndReplayed) {
    Hand hand(ballOn(circle(), {.spring = ball::Spring{{}, 4, 2}}, 0));
    hand.send(command::Intervene{{0, hand.holdAt(kPi)}}); // up by one radius, at the spring's rest length
    EXPECT_NEAR(hand.state().ledger().input, 0.5 * kG * 2, 1e-8);
    hand.send(command::Play{}, 0.25);
    hand.send(command::Intervene{{0, ball::MoveAnchor{{-1, 0, 0}}}}, kStep); // which stretches it by 1 m
    EXPECT_NEAR(hand.state().ledger().input, 0.5 * kG * 2 + 2, 1e-8);

    std::vector<State> seen;
    for (const Intervention& next :
         {Intervention{0, hand.holdAt(1)}, {0, hand.holdAt(2)}, {0, ball::Release{}}}) {
        hand.send(command::Intervene{next}, 0.3);
        seen.push_back(hand.state());
    }
    EXPECT_NEAR(hand.error(), 0, 1e-9);
    for (const State& state : seen) {
        hand.send(command::Seek{0});
        hand.send(command::Seek{state.tick});
        EXPECT_EQ(stateHash(hand.state()), stateHash(state));
    }
}

} // namespace
} // namespace trackyard::test
