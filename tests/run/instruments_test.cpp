// Light gates, laps, each body's ledger, and a lesson's goal.

#include "io/library.h"
#include "io/scene_file.h"
#include "io/scene_writer.h"
#include "kinds/ball/spec.h"
#include "run/instruments.h"
#include "run/lap_log.h"
#include "support/scenes.h"
#include "world/energy_channels.h"
#include "world/scene_path.h"

#include <gmock/gmock.h>

#include <fmt/format.h>

namespace trackyard::test {
namespace {

Instruments readingsOf(const Scene& scene, std::optional<double> until = std::nullopt) {
    const Model model = compile(scene);
    Instruments instruments(model);
    const BatchResult run = runBatch(model, until ? std::optional(nearestTick(*until)) : std::nullopt,
                                     [&](const State& state) { instruments.observe(model, state); });
    instruments.goal.note(run.events);
    return instruments;
}

/// It falls at g/2.
Scene onARamp() {
    return sceneOf({.pieces = {{Straight{1.5}}}, .start = {.at = {0, 1, 0}, .pitch = -30}});
}

/// A level circle of 1 m radius, which a ball goes round at 2 m/s.
Scene onACircle(int laps) {
    Scene scene = sceneOf({.pieces = {{Turn{1, 180}}, {Turn{1, 180}}}, .speed = 2});
    scene.tracks[0].laps = laps;
    scene.riders[0].vehicle.spec = ball::Spec();
    return scene;
}

TEST(Gate, AgreesWithTheClosedFormOnARamp) {
    Scene scene = onARamp();
    scene.tools.gates = {{"A", "run", 0.1234}, {"B", "run", 1.3}};
    const std::vector<Passage> passages = readingsOf(scene).gates.passages();
    ASSERT_EQ(passages.size(), 2U);
    for (const Passage& passage : passages) {
        const double s = scene.tools.gates[passage.gate].s;
        EXPECT_NEAR(passage.time, std::sqrt(4 * s / kG), 1e-6);
        EXPECT_NEAR(passage.speed, std::sqrt(kG * s), 1e-5);
    }
}

TEST(Gate, IsPassedOnEachLapAndInEitherDirection) {
    Scene circle = onACircle(3);
    circle.tools.gates = {{"A", "run", 1}};
    const std::vector<Passage> round = readingsOf(circle).gates.passages();
    ASSERT_EQ(round.size(), 3U);
    EXPECT_NEAR(round[2].time, (1 + 4 * kPi) / 2, 1e-6);

    Scene hill = sceneOf({.pieces = {{Straight{2}}}, .start = {.at = {0, 1, 0}, .pitch = 30}, .speed = 3});
    hill.tools.gates = {{"A", "run", 0.5}};
    const std::vector<Passage> upAndDown = readingsOf(hill, 1.2).gates.passages();
    ASSERT_EQ(upAndDown.size(), 2U);
    EXPECT_NEAR(upAndDown[1].time, (3 + std::sqrt(9 - kG * 0.5)) / (kG / 2), 1e-5);
}

TEST(Laps, OfACircleTakeItsLengthOverTheSpeed) {
    const Race race(onACircle(3));
    EXPECT_EQ(race.story(), "lap lap lap finished");
    for (std::size_t i = 0; i < 3; ++i) {
        EXPECT_EQ(race.events()[i].lap, static_cast<int>(i) + 1);
        EXPECT_NEAR(race.events()[i].lapTime, kPi, 1e-6);
    }
}

TEST(Laps, AndTheirSectorsAddUpToTheFinishTime) {
    const Model model = *shippedModel("circuit-race");
    std::vector<LapLog> logs;
    std::vector<std::vector<Channel>> channels;
    for (std::size_t rider = 0; rider < model.scene.riders.size(); ++rider) {
        logs.emplace_back(model, rider);
        channels.push_back(LapLog::channels(model, rider, distanceChannel(rider)));
    }
    const BatchResult run = runBatch(model, std::nullopt, [&](const State& state) {
        const Instant now(model, state);
        for (std::size_t rider = 0; rider < logs.size(); ++rider) {
            std::array<double, 3> values{};
            std::ranges::transform(channels[rider], values.begin(),
                                   [&](const Channel& own) { return own.read(now); });
            logs[rider].take(state.tick, values.data());
        }
    });
    for (std::size_t rider = 0; rider < logs.size(); ++rider) {
        double byEvents = 0;
        for (const Event& event : run.events) {
            byEvents += event.body == rider ? event.lapTime : 0;
        }
        double bySectors = 0;
        for (const LapRecord& lap : logs[rider].laps()) {
            for (std::size_t sector = 0; sector < kSectors; ++sector) {
                bySectors += lap.sectorTime(sector).value();
            }
        }
        EXPECT_EQ(logs[rider].laps().size(), 2U);
        EXPECT_NEAR(byEvents, resultOf(run.state, rider).time, 1e-9);
        EXPECT_NEAR(bySectors, resultOf(run.state, rider).time, 1e-6);
    }
}

TEST(Ledgers, OfTheBodiesAddUpToTheWorlds) {
    for (const char* id : {"all-together", "shunting-yard", "warren-truss"}) {
        const Race race = shippedRace(id, 6);
        const double scale = race.value("energy.kinetic") + race.value("energy.dissipated");
        for (const std::string_view key : energyKeys()) {
            double sum = 0;
            for (const std::string_view body : bodyIds(race.model().scene)) {
                sum += race.value(fmt::format("{}.energy.{}", body, key));
            }
            EXPECT_NEAR(sum, race.value(fmt::format("energy.{}", key == "received" ? "error" : key)),
                        1e-9 * scale)
                << id << ' ' << key;
        }
    }
}

TEST(Ledgers, GiveEachCarItsOwnLoss) {
    Scene scene =
        sceneOf({.pieces = {{Straight{2}}}, .speed = 3, .rolling = 0.02, .finish = FinishRule::End});
    scene.tracks[0].lanes = 2;
    scene.riders.push_back(scene.riders[0]);
    scene.riders[1].id = "b";
    scene.riders[1].lane = 2;
    propertiesOf(scene.riders[1]).rolling = 0.05;
    const Race race(scene);
    EXPECT_NEAR(race.value("a.energy.rolling"), 0.02 * kMass * kG * 2, 1e-9);
    EXPECT_NEAR(race.value("b.energy.rolling"), 0.05 * kMass * kG * 2, 1e-9);
    EXPECT_NEAR(race.value("b.energy.received"), 0, 1e-9);
}

TEST(Goal, JudgesEachKindOfCondition) {
    const double top = std::sqrt(kG * 1.5); // m/s at the finish
    for (const auto& [condition, expected] : std::vector<std::pair<Condition, Verdict>>{
             {{.when = When::Start, .formula = "a.y", .atMost = 1.01}, Verdict::Met},
             {{.when = When::Start, .formula = "a.y", .atMost = 0.99}, Verdict::Missed},
             {{.when = When::End, .formula = "a.speed", .atLeast = top - 0.01, .atMost = top}, Verdict::Met},
             {{.when = When::End, .formula = "t", .atMost = 0.7, .body = "a"}, Verdict::Missed},
             {{.when = When::Always, .formula = "a.speed", .atMost = top}, Verdict::Met},
             {{.when = When::Always, .formula = "a.speed", .atMost = 3}, Verdict::Missed},
             {{.when = When::Ever, .formula = "a.speed", .atLeast = 3}, Verdict::Met},
             {{.when = When::Ever, .formula = "a.speed", .atLeast = 4}, Verdict::Missed},
             {{.when = When::Never, .formula = "a.speed", .atLeast = 3}, Verdict::Missed},
             {{.when = When::Ever, .event = Finished, .body = "a"}, Verdict::Met},
             {{.when = When::Ever, .event = Takeoff}, Verdict::Missed},
             {{.when = When::Never, .event = Takeoff}, Verdict::Met}}) {
        Scene scene = onARamp();
        scene.lesson = Lesson{.goal = {condition}};
        EXPECT_EQ(readingsOf(scene).goal.verdict(), expected)
            << condition.formula << static_cast<int>(condition.when);
        EXPECT_EQ(readingsOf(scene, 0.1).goal.verdict(),
                  condition.when == When::Start ? expected : Verdict::Open);
    }
}

TEST(Study, ComesBackFromAFileAndFollowsNewIds) {
    Scene scene = onARamp();
    scene.tools = {Tape{{0, 1, 0}, {2, 3, 4}}, 0.25, Stopwatch{0.5, 0.75}, {{"A", "run", 1}}};
    scene.graphs = {{.plots = {{"a.y"}},
                     .data = {{"<b>Mine", "a.y", "", -0.5, {{1, 2}, {3, 4}}}},
                     .inLesson = true,
                     .body = "a"}};
    scene.lesson = Lesson{"One\n\n<i>Two</i> " + std::string(5000, 'x'),
                          {{"a.s", "Start", 0, 1, 0.5}},
                          {LessonTool::Gates},
                          {{.text = "Finish", .event = Finished, .body = "a"},
                           {.when = When::End, .formula = "a.speed", .atLeast = 2}}};
    const Scene back = readScene(JsonFile("copy", sceneText(scene)), {});
    EXPECT_EQ(std::tie(back.tools, back.graphs, back.lesson),
              std::tie(scene.tools, scene.graphs, scene.lesson));

    setParameter(scene, "a.id", std::string("car"));
    setParameter(scene, "run.id", std::string("ramp"));
    EXPECT_EQ(scene.tools.gates[0].track, "ramp");
    EXPECT_EQ(scene.graphs[0].data[0].formula, "car.y");
    EXPECT_EQ(scene.lesson->sliders[0].path, "car.s");
    EXPECT_EQ(readingsOf(scene).goal.verdict(), Verdict::Met);
}

} // namespace

} // namespace trackyard::test
