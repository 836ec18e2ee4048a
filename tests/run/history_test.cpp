#include "run/run_loop.h"
#include "run/splits.h"
#include "support/scenes.h"
#include "world/tuning.h"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace trackyard::test {
namespace {

using Tunings = std::map<Tick, std::shared_ptr<const Model>>;

std::shared_ptr<const Model> circuit(double gravity = kG, double mass = kMass) {
    Scene scene = shippedModel("loop-and-jump")->scene;
    scene.tracks[0].laps = 99;
    scene.world.gravity = gravity;
    propertiesOf(scene.riders[0]).mass = mass;
    return std::make_shared<const Model>(compile(scene));
}

/// The hash at every tick, by plain steps that know nothing of checkpoints.
std::vector<std::string> straightThrough(std::shared_ptr<const Model> model, const Tunings& tunings,
                                         Tick end) {
    std::vector<std::string> hashes;
    std::vector<Event> events;
    for (State state = model->initial; state.tick <= end;) {
        if (tunings.contains(state.tick)) {
            model = tunings.at(state.tick);
            tune(*model, state);
        }
        hashes.push_back(stateHash(state));
        if (step(*model, state, events)) {
            break;
        }
    }
    return hashes;
}

class Session : public RunLoop {
public:
    Snapshot after(Command command) {
        apply(std::move(command));
        while (hasWork()) {
            advance(0.0041, [] { return true; });
        }
        return snapshot();
    }
};

TEST(Rewind, AnyStepHasTheHashOfRunningStraightThereAcrossTunings) {
    const Tunings tunings{
        {777, circuit(9)}, {4000, circuit(9, 0.1)}, {4001, circuit(10)}, {9000, circuit(8, 0.02)}};
    const std::vector<std::string> expected = straightThrough(circuit(), tunings, 16'000);
    Session loop;
    loop.after(command::Load{circuit()});
    for (const auto& [tick, model] : tunings) {
        loop.after(command::Seek{tick + 2000}); // a future that the tuning then discards
        loop.after(command::Seek{tick});
        EXPECT_EQ(loop.after(command::Tune{model}).end, tick);
    }
    loop.after(command::Seek{16'000});
    std::vector<Tick> ticks{0, 776, 777, 778, 3999, 4000, 4001, 4002, 9000, 15'000, 16'000};
    std::mt19937 random(4);
    std::generate_n(std::back_inserter(ticks), 60, [&] { return random() % 16'001; });
    std::ranges::shuffle(ticks, random);
    for (const Tick tick : ticks) {
        ASSERT_EQ(stateHash(loop.after(command::Seek{tick}).state),
                  expected.at(static_cast<std::size_t>(tick)))
            << tick;
    }
    loop.after(command::Seek{4001});
    EXPECT_EQ(stateHash(loop.after(command::Step{-1}).state), expected[4000]);
}

TEST(Rewind, CheckpointsThinToTheirBudgetAndEveryTickIsStillReached) {
    const auto model = circuit();
    const std::vector<std::string> expected = straightThrough(model, {}, 30'000);
    History history(model, 10 * bytesOf(model->initial));
    std::vector<Event> events;
    for (Playhead playhead(history, 0); playhead.tick() < 30'000; playhead.advance(history, events)) {
        ASSERT_LE(history.checkpoints(), 10);
    }
    for (const Tick tick : {1, 3199, 3200, 12'345, 29'999, 30'000}) {
        Playhead playhead(history, tick);
        EXPECT_LT(tick - playhead.tick(), 30'000 / 5);
        while (playhead.tick() < tick) {
            playhead.advance(history, events);
        }
        EXPECT_EQ(stateHash(playhead.state()), expected.at(static_cast<std::size_t>(tick)));
    }
}

TEST(Rewind, TelemetryHoldsEachTickOnceWhereverThePictureGoes) {
    const auto model = circuit();
    Session loop;
    loop.after(command::Load{model});
    loop.after(command::Seek{9000});
    loop.apply(command::Watch{{{kPresentRun, {findChannel(*model, "red.speed")}}}});
    for (const Tick tick :
         {100, 8000, 12'000, 3, 14'000}) { // each comes while the past is still being filled in
        loop.apply(command::Seek{tick});
        for (int slice = 0; slice < 150 || loop.seeking(); ++slice) {
            loop.advance(0, [] { return true; });
        }
    }
    const Snapshot end = loop.after(command::Pause{});
    const TelemetryBlock block = loop.takeTelemetry().at(0);
    const Race race(model->scene, 7);
    EXPECT_EQ(block.samples, race.history("red.speed"));
    EXPECT_EQ(block.events.size(), race.events().size());

    loop.after(command::Seek{50});
    EXPECT_EQ(loop.after(command::Seek{14'000}).trails.at(0).points, end.trails.at(0).points);
    EXPECT_TRUE(loop.takeTelemetry().empty());
}

TEST(Rewind, AReplayStopsAtItsEndAndLeavesTheSpeedAlone) {
    Session loop;
    loop.after(command::Load{circuit()});
    const Snapshot end = loop.after(command::Replay{500, 520, 0.01});
    EXPECT_EQ(end.state.tick, 520);
    EXPECT_EQ(end.status, RunStatus::Paused);
    EXPECT_EQ(end.speed, 1);
}

TEST(Ghost, IsThePinnedRunAtTheSameTickEvenPastWhereItWasPinned) {
    const auto pinned = shippedModel("drag-strip");
    const Tick finish = runBatch(*pinned).state.tick;
    const std::vector<std::string> expected = straightThrough(pinned, {}, finish);
    Session loop;
    loop.after(command::Load{pinned});
    loop.after(command::Seek{300});
    loop.after(command::Pin{});
    loop.after(command::Load{circuit()});
    for (const Tick tick : {Tick{0}, Tick{1500}, Tick{100}, finish + 9000, Tick{1499}}) {
        EXPECT_EQ(stateHash(loop.after(command::Seek{tick}).ghosts.at(0).state),
                  expected.at(static_cast<std::size_t>(std::min(tick, finish))));
    }
    EXPECT_TRUE(loop.after(command::Unpin{}).ghosts.empty());
}

// Falling from rest, a body gets to s at √(2 s / g).
TEST(Splits, GiveTheTimeGainedAtEachPlace) {
    Splits fast;
    Splits slow;
    for (Tick tick = 0; tick <= 20 * kTicksPerSecond; ++tick) {
        fast.append(8 * std::pow(secondsAt(tick), 2) / 2);
        slow.append(2 * std::pow(secondsAt(tick), 2) / 2);
    }
    for (const double s : {4.0, 123.4, 400.0}) {
        EXPECT_NEAR(timeGained(fast, slow, s).value(), std::sqrt(s) / 2, 1e-4);
    }
    EXPECT_EQ(timeGained(fast, slow, 401), std::nullopt);
}

TEST(History, AChangedModelSharesItsTracksAndTakesNewBoosterSpeeds) {
    Scene scene = sceneOf({.pieces = {{Straight{0.1}}, {Booster{0.3, 2}}, {Straight{0.1}}}, .speed = 1});
    const Model first = compile(scene);
    std::get<Booster>(scene.tracks[0].pieces[1].shape).speed = 3;
    const Model second = compile(scene, &first);
    const auto tableOf = [](const Model& model) {
        return model.surfaces.tracks()[0].samples(model.surfaces.tracks()[0].spans()[0]).data();
    };
    EXPECT_EQ(tableOf(second), tableOf(first));
    EXPECT_NEAR(resultOf(runBatch(second).state, 0).speed, 3, 1e-9);
    EXPECT_NEAR(resultOf(runBatch(first).state, 0).speed, 2, 1e-9);
}

} // namespace
} // namespace trackyard::test
