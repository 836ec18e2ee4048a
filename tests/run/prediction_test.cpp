#include "io/library.h"
#include "run/prediction.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

TEST(Prediction, HasTheRacesOwnEventsToTheBit) {
    const Library library;
    for (const ShippedScene& shipped : library.scenes()) {
        const Scene scene = shippedModel(shipped.id)->scene;
        if (scene.tracks[0].surface == SurfaceKind::Road &&
            shipped.id != "drag-race") { // the rest outlast a prediction
            continue;
        }
        const Model model = compile(scene);
        // Where all riders are stepped together, each one's prediction is the same run again.
        const bool together =
            !scene.bridges.empty() || model.has(Ability::Couples) || model.has(Ability::Collides);
        std::vector<Prediction> predictions;
        for (std::size_t rider = together ? scene.riders.size() - 1 : 0; rider < scene.riders.size();
             ++rider) {
            predictions.push_back(predict(model, rider));
        }
        const auto endOf = [](const Prediction& prediction) { return prediction.result.time; };
        const Race race(scene,
                        predictions.empty() ? 0 : endOf(std::ranges::max(predictions, {}, endOf)) + kStep);
        for (const Prediction& prediction : predictions) {
            const std::size_t rider = prediction.rider;
            std::vector<Event> events = race.events();
            std::erase_if(events, [&](const Event& event) {
                return event.body != rider || event.type == Lap || event.time > prediction.result.time;
            });
            EXPECT_EQ(prediction.result.outcome, resultOf(race.state(), rider).outcome);
            EXPECT_TRUE(std::ranges::equal(events, prediction.milestones,
                                           [](const Event& real, const Milestone& foreseen) {
                                               return real.time == foreseen.event.time &&
                                                      real.position == foreseen.event.position;
                                           }))
                << shipped.id;
        }
    }
}

TEST(Prediction, EndsWhereItIsToldTo) {
    const Model model = compile(sceneOf({.pieces = {{Straight{10}}}, .speed = 1}));
    const Prediction prediction =
        predict(model, 0, [](const Prediction& soFar) { return soFar.result.time < 2; });
    EXPECT_EQ(prediction.result.outcome, Outcome::Running);
    EXPECT_NEAR(prediction.result.time, 2, 0.051);
    EXPECT_TRUE(prediction.pushes[0].at(1.9));
    EXPECT_FALSE(prediction.pushes[0].at(2.2));
}

// Without losses, the push in a loop is v₀² / (g r) − 2 + 3 cos θ, in g.
TEST(Prediction, MapsThePushAndLeavesOutWhatIsNotReached) {
    const Model model = compile(sceneOf({.pieces = {{Loop{1}}, {Straight{1}}, {Straight{1}}},
                                         .speed = std::sqrt(6 * kG),
                                         .finish = 2 * kPi + 1}));
    const Prediction prediction = predict(model, 0);
    EXPECT_NEAR(prediction.pushes[0].at(kPi / 2).value(), 4, 0.06);
    EXPECT_NEAR(prediction.pushes[0].at(kPi).value(), 1, 0.01);
    EXPECT_NEAR(prediction.pushes[0].at(2 * kPi + 0.5).value(), 1, 1e-9);
    EXPECT_EQ(prediction.pushes[0].at(2 * kPi + 1.5), std::nullopt);
    EXPECT_NEAR(prediction.hardestPush, 7, 0.01);
}

TEST(Prediction, MarksWhereACarStallsOnAClimb) {
    const Model model =
        compile(sceneOf({.pieces = {{Straight{5}}}, .start = {.at = {0, 1, 0}, .pitch = 30}, .speed = 3}));
    EXPECT_NEAR(predict(model, 0).stall.value().station.s, 3 * 3 / (2 * kG * 0.5), 1e-4);
}

TEST(Prediction, DrawsAFlightAsItsParabola) {
    const Prediction prediction =
        predict(compile(sceneOf({.pieces = {{Straight{1}}}, .speed = 2, .finish = FinishRule::None})), 0);
    const std::vector<Vec3>& points = prediction.flights.at(0).points;
    ASSERT_GT(points.size(), 20);
    for (const Vec3 point : points) {
        EXPECT_NEAR(point.y, 1 - kG / 2 * std::pow((point.x - 1) / 2, 2), 1e-6);
    }
    EXPECT_NEAR(points.back().y, 0, 1e-5);
}

} // namespace
} // namespace trackyard::test
