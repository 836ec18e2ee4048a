#include "physics/ground.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

/// Its road is 8 m over the floor, and its bridge runs from x = 0 to 32 m.
TEST(Land, IsAPlainUnderTheRoadWithAValleyUnderTheBridge) {
    const auto model = shippedModel("warren-truss");
    const Land& land = model->surfaces.land();
    EXPECT_DOUBLE_EQ(land.heightAt({-20, 0, 50}, 0), 7.2);
    EXPECT_DOUBLE_EQ(land.heightAt({0, 0, 50}, 0), 0);
    EXPECT_DOUBLE_EQ(land.heightAt({32, 0, -500}, 0), 0);
    EXPECT_NEAR(land.heightAt({32 + 1.5 + 6, 0, 0}, 0), 4, 1e-9);
    EXPECT_DOUBLE_EQ(land.heightAt({60, 0, 0}, 0), 7.2);
}

TEST(Land, CarriesWhatLeavesTheRoad) {
    const auto model = shippedModel("warren-truss");
    Foothold near(model->surfaces, {0, model->surfaces.tracks()[0].stationAt(4)});
    const Surroundings around = surroundings(*model, model->initial);
    EXPECT_NEAR(groundUnder(around, near, {-20, 9, 30}, 1).height, 1.8, 1e-9);
    const Ground bank = groundUnder(around, near, {-7.5, 5, 30}, 1); // 1 m over a slope of 2 in 3
    EXPECT_NEAR(bank.height, 3 / std::sqrt(13), 1e-9);
    EXPECT_LT(norm(bank.normal - 1 / std::sqrt(13) * Vec3{2, 3, 0}), 1e-9);
}

TEST(Land, IsTheFloorInAFileThatAsksForNoValleys) {
    Scene scene = shippedModel("warren-truss")->scene;
    scene.world.valleys = false;
    EXPECT_EQ(compile(scene).surfaces.land().heightAt({-20, 0, 50}, 0), 0);
}

} // namespace

} // namespace trackyard::test
