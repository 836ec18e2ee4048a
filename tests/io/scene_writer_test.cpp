#include "io/garage_file.h"
#include "io/library.h"
#include "io/scene_file.h"
#include "io/scene_writer.h"
#include "kinds/car/spec.h"
#include "kinds/toy_car/spec.h"
#include "kinds/train/edits.h"
#include "support/scenes.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

std::string hashOf(const Scene& scene) {
    return stateHash(Race(scene, 2).state());
}

TEST(SceneWriter, ASavedSceneGivesTheSameRaceWithAnotherGarageOrNone) {
    const Library library;
    Garage changed = library.garage();
    for (GarageEntry& entry : changed) {
        if (auto* toy = entry.vehicle.spec.getIf<toy_car::Spec>()) {
            toy->properties.rolling = 0.5;
        } else if (auto* stock = entry.vehicle.spec.getIf<train::Spec>()) {
            stock->vehicles.front().mass = 1000;
        } else {
            entry.vehicle.spec.as<car::Spec>().tires.rolling = 0.1;
        }
    }
    for (const ShippedScene& shipped : library.scenes()) {
        const Scene scene = library.load(shipped.id).scene;
        const JsonFile saved("saved", sceneText(scene));
        EXPECT_EQ(hashOf(readScene(saved, {})), hashOf(scene)) << shipped.id;
        EXPECT_EQ(hashOf(readScene(saved, changed)), hashOf(scene)) << shipped.id;
    }
}

TEST(SceneWriter, OneChangedValueChangesOneLine) {
    Scene scene = shippedModel("loop-and-jump")->scene;
    std::string expected = sceneText(scene);
    const std::string line = "\n"
                             R"(        { "type": "loop", "radius": 0.16, "offset": 0.17 },)"
                             "\n";
    ASSERT_THAT(expected, testing::HasSubstr(line));
    expected.replace(expected.find(R"("radius": 0.16)"), 14, R"("radius": 0.2)");
    std::get<Loop>(scene.tracks[0].pieces[3].shape).radius = 0.2;
    EXPECT_EQ(sceneText(scene), expected);
}

TEST(Garage, HasItsCarsInEveryShapeAndNoTwoAlike) {
    const Library library;
    std::set<std::string> names;
    std::set<std::string> series;
    std::set<std::uint32_t> paints;
    std::set<int> numbers;
    std::set<toy_car::BodyShape> shapes;
    Garage toys = library.garage();
    std::erase_if(toys, [](const GarageEntry& entry) { return edit::isTrain(entry.vehicle); });
    EXPECT_EQ(
        std::erase_if(toys, [](const GarageEntry& entry) { return entry.vehicle.spec.is<car::Spec>(); }), 8);
    for (const GarageEntry& entry : toys) {
        names.insert(entry.vehicle.name);
        series.insert(entry.series);
        paints.insert(entry.vehicle.paint->rgb);
        numbers.insert(entry.vehicle.spec.as<toy_car::Spec>().number);
        shapes.insert(entry.vehicle.spec.as<toy_car::Spec>().shape);
        EXPECT_FALSE(entry.id.starts_with("my-")) << "that prefix is the users'";
    }
    EXPECT_GE(toys.size(), 118);
    EXPECT_THAT((std::array{names.size(), paints.size(), numbers.size()}), testing::Each(toys.size()));
    EXPECT_THAT(series, testing::ElementsAre("mainline", "premium"));
    EXPECT_EQ(shapes.size(), toy_car::kBodyShapeCount - 1) << "all are die-cast, so none is a derby car";
    EXPECT_EQ(readGarage(JsonFile("copy", garageText(library.garage()))), library.garage());
}

} // namespace
} // namespace trackyard::test
