#include "kinds/bridge/state.h"
#include "run/predictor.h"
#include "run/sim_thread.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

#include <future>
#include <random>

namespace trackyard::test {
namespace {

using namespace std::chrono_literals;

/// Stands in for the window: it polls, and keeps the record of one channel.
struct Reader {
    SimThread thread;
    Snapshot latest;
    std::vector<double> samples;
    std::size_t mostBlocksAtOnce = 0;

    void poll() {
        SimOutput output = thread.poll();
        mostBlocksAtOnce = std::max(mostBlocksAtOnce, output.telemetry.size());
        for (const TelemetryBlock& block : output.telemetry) {
            samples.resize(block.firstTick == 0 ? 0 : samples.size());
            samples.insert(samples.end(), block.samples.begin(), block.samples.end());
        }
        latest = output.snapshot.value_or(latest);
    }

    /// Sends a command, and reads until it has taken effect and nothing is playing.
    void settleAfter(Command command) {
        const std::uint64_t number = thread.send(std::move(command));
        while (latest.commandsDone < number || latest.status == RunStatus::Playing || latest.recording) {
            std::this_thread::sleep_for(1ms);
            poll();
        }
    }

    void start(const std::shared_ptr<const Model>& model, double speed) {
        thread.send(command::Load{model});
        thread.send(command::Watch{{{kPresentRun, {findChannel(*model, "plum.y")}}}});
        thread.send(command::SetSpeed{speed});
    }
};

void expectWholeRace(const Reader& reader, const Model& model) {
    const Race race(model.scene);
    EXPECT_EQ(reader.latest.status, RunStatus::Over);
    EXPECT_EQ(stateHash(reader.latest.state), stateHash(race.state()));
    EXPECT_EQ(reader.samples, race.history("plum.y"));
}

TEST(SimThread, AStalledReaderLosesNothingAndTheQueueStaysBounded) {
    const auto model = shippedModel("loop-and-jump");
    Reader reader;
    reader.start(model, 1);
    reader.thread.send(command::Play{});
    std::this_thread::sleep_for(600ms);
    reader.settleAfter(command::SetSpeed{16});
    expectWholeRace(reader, *model);
    EXPECT_LE(reader.mostBlocksAtOnce, SimThread::kMostQueuedBlocks);
}

TEST(SimThread, AnyStormOfCommandsEndsInTheSameRace) {
    const auto model = shippedModel("loop-and-jump");
    const std::vector<Command> commands{command::Play{},
                                        command::Play{},
                                        command::Pause{},
                                        command::Step{},
                                        command::Seek{0},
                                        command::Seek{900},
                                        command::SetSpeed{0.01},
                                        command::SetSpeed{16},
                                        command::Watch{{{kPresentRun, {findChannel(*model, "plum.y")}}}}};
    std::mt19937 random(7);
    Reader reader;
    reader.start(model, 1);
    for (int i = 0; i < 500; ++i) {
        reader.thread.send(commands[random() % commands.size()]);
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 1500));
        reader.poll();
    }
    reader.thread.send(command::Seek{900});
    reader.thread.send(command::SetSpeed{16});
    reader.settleAfter(command::Play{});
    expectWholeRace(reader, *model);
}

/// Reads what the view would, and checks that no break is half made.
void expectWholeBreaks(const bridge::State& bridge) {
    const std::size_t drawn = bridge.structure().masses.size();
    EXPECT_EQ(bridge.positions.size(), drawn + drawn % 2 + 2 * bridge.fractures.size());
    EXPECT_EQ(std::ranges::count(bridge.broken, true), std::ssize(bridge.fractures));
    for (const bridge::Fracture& fracture : bridge.fractures) {
        EXPECT_EQ(springAt(bridge, fracture.member).ends.to, fracture.tip);
        EXPECT_TRUE(std::isfinite(norm(bridge.positions.at(fracture.tip + 1))));
    }
}

TEST(SimThread, ABridgeCollapsesWhileItIsReadAndRewound) {
    Scene scene = shippedModel("warren-truss")->scene;
    scene.duration = 1;
    scene.bridges[0].as<bridge::Spec>().start = bridge::Start::Unloaded;
    scene.bridges[0].as<bridge::Spec>().nodes[4].mass = 6000;
    const auto model = std::make_shared<const Model>(compile(scene));
    std::mt19937 random(11);
    Reader reader;
    reader.thread.send(command::Load{model});
    reader.thread.send(command::Watch{{{kPresentRun, {findChannel(*model, "span.broken")}}}});
    reader.settleAfter(command::SetSpeed{2});
    for (int i = 0; i < 300; ++i) {
        reader.thread.send(i % 10 == 9 ? Command(command::Seek{static_cast<Tick>(random() % 400)})
                                       : command::Play{});
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 3000));
        reader.poll();
        expectWholeBreaks(reader.latest.state.bridges()[0].as<bridge::State>());
    }
    reader.thread.send(command::Seek{0});
    reader.settleAfter(command::Play{});
    const Race race(scene);
    EXPECT_GT(race.value("span.broken"), 0);
    EXPECT_EQ(stateHash(reader.latest.state), stateHash(race.state()));
    EXPECT_EQ(reader.samples, race.history("span.broken"));
}

TEST(SimThread, SaysNothingWhilePaused) {
    Reader reader;
    reader.start(shippedModel("loop-and-jump"), 1);
    reader.settleAfter(command::Step{});
    std::this_thread::sleep_for(50ms);
    const SimOutput output = reader.thread.poll();
    EXPECT_EQ(reader.latest.state.tick, 1);
    EXPECT_FALSE(output.snapshot);
    EXPECT_TRUE(output.telemetry.empty());
}

TEST(SimThread, StopsInMidRunAndLetsGoOfItsModel) {
    const auto model = shippedModel("loop-and-jump");
    for (const Command& last : {Command(command::Play{}), Command(command::Seek{nearestTick(kLongestRun)})}) {
        Reader reader;
        reader.start(model, 0.01);
        reader.thread.send(last);
        std::this_thread::sleep_for(20ms);
    }
    EXPECT_EQ(model.use_count(), 1);
}

TEST(Predictor, NeverMakesTheAskerWaitAndAnswersTheLatestQuestion) {
    constexpr std::uint64_t kQuestions = 50;
    std::promise<void> allAsked;
    std::promise<Answer> last;
    std::uint64_t answers = 0;
    Predictor predictor([&, asked = allAsked.get_future().share()](Answer answer) {
        asked.wait();
        answers += answer.early ? 0 : 1;
        if (answer.question == kQuestions && !answer.early) {
            last.set_value(std::move(answer));
        }
    });
    for (std::uint64_t i = 1; i <= kQuestions; ++i) {
        predictor.ask({sceneOf({.pieces = {{Straight{1}}}, .speed = static_cast<double>(i)}), 0});
    }
    allAsked.set_value();
    EXPECT_NEAR(last.get_future().get().prediction->result.time, 1.0 / kQuestions, 1e-12);
    EXPECT_LE(answers, 2);
}

} // namespace
} // namespace trackyard::test
