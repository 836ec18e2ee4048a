#include "kinds/toy_car/state.h"
#include "run/run_loop.h"
#include "support/scenes.h"
#include "world/tuning.h"

#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

bool never() {
    return false;
}

bool always() {
    return true;
}

RunLoop loaded(std::shared_ptr<const Model> model = shippedModel("loop-and-jump")) {
    RunLoop loop;
    loop.apply(command::Load{std::move(model)});
    return loop;
}

void work(RunLoop& loop, double slice = 0.0041, bool (*outOfTime)() = never) {
    while (loop.hasWork()) {
        loop.advance(slice, outOfTime);
    }
}

std::string batchHash(std::optional<Tick> until = std::nullopt) {
    return stateHash(runBatch(*shippedModel("loop-and-jump"), until).state);
}

TEST(RunLoop, TheScoutForeseesWhatHappensAndAChangeOfGravity) {
    const auto timesOf = [](const std::vector<Event>& events) {
        std::vector<double> times;
        std::ranges::transform(events, std::back_inserter(times), &Event::time);
        return times;
    };
    RunLoop loop = loaded();
    loop.apply(command::LookAhead{});
    work(loop);
    EXPECT_EQ(loop.snapshot().end, 0);
    EXPECT_EQ(timesOf(*loop.snapshot().foreseen), timesOf(runBatch(*shippedModel("loop-and-jump")).events));

    Scene heavier = shippedModel("loop-and-jump")->scene;
    heavier.world.gravity = 20;
    const auto model = std::make_shared<const Model>(compile(heavier));
    loop.apply(command::Tune{model});
    work(loop);
    EXPECT_EQ(timesOf(*loop.snapshot().foreseen), timesOf(runBatch(*model).events));
}

TEST(RunLoop, ACodaFollowsARunThatIsPlayedToItsEndAndGoesWithASeek) {
    RunLoop loop = loaded();
    loop.apply(command::Play{});
    work(loop);
    const Tick end = loop.snapshot().state.tick;
    EXPECT_EQ(loop.snapshot().end, end);
    EXPECT_EQ(stateHash(loop.snapshot().coda.value().state()), batchHash(end + kTicksPerSecond));
    loop.apply(command::Seek{end});
    work(loop);
    EXPECT_FALSE(loop.snapshot().coda);
}

TEST(RunLoop, EndsOnTheSameBitsAtAnySpeedAndWhenItCannotKeepUp) {
    for (const double speed : {0.01, 0.37, 1.0, 16.0}) {
        for (const auto outOfTime : {never, always}) {
            RunLoop loop = loaded();
            loop.apply(command::SetSpeed{speed});
            loop.apply(command::Play{});
            work(loop, 0.0041, outOfTime);
            EXPECT_EQ(loop.snapshot().status, RunStatus::Over);
            EXPECT_EQ(stateHash(loop.snapshot().state), batchHash()) << speed;
        }
    }
}

// A fall for 0.25 s at 8 m/s² and 0.25 s at 2 m/s² ends at 2.5 m/s, after 0.25 + 0.5625 m.
TEST(RunLoop, ATunedParameterHoldsFromItsTickInEveryReplay) {
    Scene scene = sceneOf({.pieces = {{Straight{5}}}, .start = {.at = {0, 9, 0}, .pitch = -90}});
    scene.world.gravity = 8;
    const auto first = std::make_shared<const Model>(compile(scene));
    scene.world.gravity = 2;
    propertiesOf(scene.riders[0]).mass = 1;
    ASSERT_TRUE(sameCourse(first->scene, scene));
    RunLoop loop = loaded(first);
    const auto valueAt = [&](Tick tick, const char* channel) {
        loop.apply(command::Seek{tick});
        work(loop);
        const Snapshot now = loop.snapshot();
        return findChannel(*now.model, channel).read({*now.model, now.state});
    };
    EXPECT_NEAR(valueAt(500, "a.speed"), 2, 1e-12);
    loop.apply(command::Tune{std::make_shared<const Model>(compile(scene))});
    EXPECT_NEAR(valueAt(1000, "a.s"), 0.8125, 1e-12);
    EXPECT_NEAR(valueAt(1000, "energy.error"), 0, 1e-9);
    const std::string hash = stateHash(loop.snapshot().state);
    EXPECT_NEAR(valueAt(250, "a.speed"), 1, 1e-12);
    EXPECT_NEAR(valueAt(1000, "a.speed"), 2.5, 1e-12);
    EXPECT_EQ(stateHash(loop.snapshot().state), hash);

    loop.apply(command::Restart{});
    EXPECT_NEAR(valueAt(1000, "a.speed"), 1, 1e-12);
    scene.riders[0].s = 1;
    EXPECT_FALSE(sameCourse(first->scene, scene));
}

TEST(RunLoop, SingleStepsAndSeeksGiveTheSameBits) {
    RunLoop loop = loaded();
    for (int i = 0; i < 2000; ++i) {
        loop.apply(command::Step{});
        work(loop);
    }
    EXPECT_EQ(stateHash(loop.snapshot().state), batchHash(2000));
    loop.apply(command::Seek{777});
    work(loop, 0, always);
    EXPECT_EQ(stateHash(loop.snapshot().state), batchHash(777));
}

TEST(RunLoop, AtItsSlowestTheShownTimeStillMovesEveryFrame) {
    RunLoop loop = loaded();
    loop.apply(command::SetSpeed{0.01});
    loop.apply(command::Play{});
    for (int frame = 1; frame <= 120; ++frame) {
        loop.advance(1.0 / 61, never);
        const Snapshot shot = loop.snapshot();
        ASSERT_NEAR(shot.state.time() - shot.lead * kStep, 0.01 * frame / 61, 1e-12);
        ASSERT_TRUE(shot.lead == 0 || shot.previous.tick == shot.state.tick - 1);
    }
}

TEST(RunLoop, DropsItsDebtAndReportsTheSpeedAchieved) {
    RunLoop loop = loaded(std::make_shared<const Model>(compile({})));
    loop.apply(command::SetSpeed{16});
    loop.apply(command::Play{});
    for (int i = 0; i < 1000; ++i) {
        loop.advance(0.008, always); // there is time for 16 steps, or 8 ms
    }
    EXPECT_NEAR(loop.snapshot().achievedSpeed, 1, 0.01);
    loop.advance(0, never);
    EXPECT_EQ(loop.snapshot().state.tick, 16'000);
}

TEST(RunLoop, AChannelWatchedLateBringsItsWholePast) {
    const auto model = shippedModel("loop-and-jump");
    RunLoop loop = loaded(model);
    loop.apply(command::Seek{2500});
    work(loop);
    loop.apply(command::Watch{{{kPresentRun, {findChannel(*model, "plum.normal_force")}}}});
    work(loop);
    const TelemetryBlock block = loop.takeTelemetry().at(0);
    const Race race(model->scene, secondsAt(2500));
    EXPECT_EQ(block.firstTick, 0);
    EXPECT_EQ(block.subscription, 3U);
    EXPECT_EQ(block.samples, race.history("plum.normal_force"));
    EXPECT_EQ(block.events.size(), race.events().size());
    EXPECT_TRUE(loop.takeTelemetry().empty());
}

TEST(RunLoop, DivergenceStopsItAtTheLastGoodState) {
    Model model = *shippedModel("loop-and-jump");
    model.initial.bodies[2].as<toy_car::State>().velocity = 1e200;
    RunLoop loop = loaded(std::make_shared<const Model>(model));
    loop.apply(command::Play{});
    work(loop);
    EXPECT_EQ(loop.snapshot().status, RunStatus::Diverged);
    EXPECT_EQ(loop.snapshot().divergence->body, 2U);
    EXPECT_EQ(stateHash(loop.snapshot().state), stateHash(model.initial));
}

TEST(RunLoop, CommandsBeforeAModelDoNothing) {
    RunLoop loop;
    for (const Command& command :
         {Command(command::Play{}), Command(command::Step{}), Command(command::Watch{})}) {
        loop.apply(command);
        EXPECT_FALSE(loop.hasWork());
    }
}

} // namespace
} // namespace trackyard::test
