#include "io/library.h"
#include "run/instruments.h"
#include "support/scenes.h"
#include "world/lesson_sliders.h"

#include <gtest/gtest.h>
#include <set>

namespace trackyard::test {
namespace {

Verdict verdictOf(const Scene& scene) {
    const Model model = compile(scene);
    Instruments instruments(model);
    const BatchResult run =
        runBatch(model, std::nullopt, [&](const State& state) { instruments.observe(model, state); });
    instruments.goal.note(run.events);
    return instruments.goal.verdict();
}

/// A place for each slider that reaches the goal.
const std::map<std::string, std::vector<double>>& solutions() {
    static const std::map<std::string, std::vector<double>> kAll{
        {"clear-the-loop", {0.32, 0.145}},
        {"height-and-speed", {0.42}},
        {"land-the-jump", {0.15}},
        {"over-the-hill", {std::sqrt(2 * kG * 2) + 0.01, 0.5}}, // ½ v² = g h
        {"mystery-planet", {2 * 5 / (0.6 * 4 * 4)}},            // L = ½ g sin(a) t²
        {"choose-the-gearing", {5}},
        {"a-lighter-bridge", {0.0025, 0.0018, 0.0058}},
        {"find-the-resonance", {8, 4000}},
        {"lean-into-the-curve", {27.5, 6}}};
    return kAll;
}

class ShippedLesson : public testing::TestWithParam<std::pair<const std::string, std::vector<double>>> {};

TEST_P(ShippedLesson, HasAGoalThatIsNotMetAtTheStartAndThatItsSlidersReach) {
    const auto& [id, solution] = GetParam();
    Scene scene = shippedModel(id)->scene;
    const Lesson lesson = scene.lesson.value();
    EXPECT_EQ(verdictOf(scene), Verdict::Missed);
    ASSERT_EQ(solution.size(), lesson.sliders.size());
    for (std::size_t i = 0; i < solution.size(); ++i) {
        const LessonSlider& slider = lesson.sliders[i];
        checkSlider(scene, slider);
        EXPECT_EQ(fieldOf(scene, slider).get(), Value(slider.start.value()));
        EXPECT_TRUE(slider.from <= solution[i] && solution[i] <= slider.to);
        for (const double value : {slider.from, slider.to, solution[i]}) {
            slide(scene, slider, value);
            EXPECT_NO_THROW(compile(scene));
        }
    }
    EXPECT_EQ(verdictOf(scene), Verdict::Met);
}

INSTANTIATE_TEST_SUITE_P(Each, ShippedLesson, testing::ValuesIn(solutions()), [](const auto& each) {
    std::string name = each.param.first;
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST(ShippedLessons, AreAllSolvedHereAndCoverEveryKind) {
    const Library library;
    std::set<const Kind*> topics;
    for (const ShippedScene& scene : library.scenes()) {
        EXPECT_EQ(scene.isLesson, solutions().contains(scene.id)) << scene.id;
        if (scene.isLesson) {
            topics.insert(scene.topic);
        }
    }
    EXPECT_EQ(topics, std::set(kinds().begin(), kinds().end()));
}

} // namespace

} // namespace trackyard::test
