#include "core/input_error.h"
#include "survey/road.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace trackyard::test {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr double kRingRadius = 100; ///< m

/// One line for each of 120 points of a circle that starts at the origin, heads east and turns left.
template <class Line>
std::string ringOf(const Line& lineAt, int points = 120) {
    std::string text;
    for (int i = 0; i < points; ++i) {
        const double angle = 2 * kPi * i / 120;
        text += lineAt(kRingRadius * Vec2{std::sin(angle), 1 - std::cos(angle)}, angle) + '\n';
    }
    return text;
}

std::string plainRing(int points = 120) {
    return "x,y\n" + ringOf([](Vec2 at, double) { return fmt::format("{:.3f},{:.3f}", at.x, at.y); }, points);
}

Track imported(const std::string& text) {
    return Track(survey::importTrack(text, "file").track);
}

Vec3 pointAlong(const Track& track, double share) {
    return track.pointAt(track.stationAt(share * track.length())).frame.position;
}

TEST(RoadImport, MakesACircuitOfARingAndKeepsItsHand) {
    const Track track = imported(plainRing());
    EXPECT_TRUE(track.closed());
    EXPECT_NEAR(track.length(), 2 * kPi * kRingRadius, 0.1);
    EXPECT_NEAR(pointAlong(track, 0.25).x, kRingRadius, 0.05);
    EXPECT_NEAR(pointAlong(track, 0.5).z, -2 * kRingRadius, 0.05); // north is −z
}

TEST(RoadImport, LeavesAnArcOpenAndKeepsOneLapOfSeveral) {
    const Track arc = imported(plainRing(61));
    EXPECT_FALSE(arc.closed());
    EXPECT_NEAR(arc.length(), kPi * kRingRadius, 0.1);
    EXPECT_NEAR(imported(plainRing(300)).length(), 2 * kPi * kRingRadius, 0.1);
}

TEST(RoadImport, TakesHeightsAndCentresTheRoadBetweenItsEdges) {
    const Track track =
        imported("# x_m,y_m,w_tr_right_m,w_tr_left_m,z_m\n" + ringOf([](Vec2 at, double angle) {
                     return fmt::format("{},{},8,4,{}", at.x, at.y, 503 - 3 * std::cos(angle));
                 }));
    EXPECT_NEAR(track.halfWidthAt(200), 6, 0.01);
    EXPECT_NEAR(pointAlong(track, 0.5).y - pointAlong(track, 0).y, 6, 0.02);
    EXPECT_NEAR(track.length(), 2 * kPi * (kRingRadius + 2), 0.5);
}

TEST(RoadImport, ReadsOtherSeparatorsAndUnitsAlike) {
    const double length = imported(plainRing()).length();
    const std::string commas = ringOf([](Vec2 at, double) {
        std::string line = fmt::format("{:.3f};{:.3f}\r", at.x, at.y);
        std::ranges::replace(line, '.', ',');
        return line;
    });
    EXPECT_EQ(imported("\xEF\xBB\xBFX;Y\r\n" + commas).length(), length);
    const std::string feet =
        ringOf([](Vec2 at, double) { return fmt::format("{}\t{}", at.x / 0.3048, at.y / 0.3048); });
    EXPECT_NEAR(imported("x (ft)\ty (ft)\n" + feet).length(), length, 0.02);
}

TEST(RoadImport, SmoothsTheNoiseOfAReceiverAway) {
    std::seed_seq seed{5};
    std::mt19937 random(seed);
    const auto noise = [&] { return 3 * (static_cast<double>(random()) / std::mt19937::max() - 0.5); }; // m
    // At 60° north on the WGS 84 ellipsoid, a degree is 111,412 m to the north and 55,800 m to the east.
    const std::string points = ringOf([&](Vec2 at, double) {
        const Vec2 measured = at + Vec2{noise(), noise()};
        return fmt::format(R"(<trkpt lat="{:.8f}" lon="{:.8f}"><ele>{:.2f}</ele></trkpt>)",
                           60 + measured.y / 111'412, 10 + measured.x / 55'800, 80 + noise());
    });
    const Track track = imported("<gpx><trk><trkseg>\n" + points + "</trkseg></trk></gpx>");
    EXPECT_TRUE(track.closed());
    EXPECT_NEAR(track.length(), 2 * kPi * kRingRadius, 3);
    for (int i = 1; i < 60; ++i) {
        const Vec3 before = pointAlong(track, i / 60.0) - pointAlong(track, (i - 1) / 60.0);
        const Vec3 after = pointAlong(track, (i + 1) / 60.0) - pointAlong(track, i / 60.0);
        EXPECT_NEAR(cross(before, after).y / std::pow(norm(before), 3), 1 / kRingRadius, 0.3 / kRingRadius);
        EXPECT_LT(std::abs(after.y) / norm(after), 0.02);
    }
}

TEST(RoadImport, GoesThroughPointsThatWereTypedFarApart) {
    const survey::Imported road = survey::importTrack(
        "x,y\n0,0\n100,0\n200,0\n240,40\n200,80\n140,80\n110,120\n40,120\n-30,80\n-40,30\n0,0\n", "file");
    EXPECT_THAT(explain(road.notes.at(1)), HasSubstr("moved the line by up to 0.00 m"));
}

TEST(RoadImport, NamesTheLineOfAFault) {
    const auto refuses = [](const std::string& text, const char* message) {
        EXPECT_THAT([&] { imported(text); }, ThrowsMessage<InputError>(HasSubstr(message)));
    };
    refuses(plainRing(10) + "12,north\n", "line 12: \"north\" is not a number");
    refuses(plainRing(10) + "12,\n", "line 12: column \"y\" is empty");
    refuses("a,b\n0,0\n", "line 1: expected columns named x and y");
    refuses("x,y,width\n0,0,8\n10,0,-8\n", "line 3: a width must be from 0 to 60 m");
    refuses("<gpx><trk><trkseg>\n<trkpt lat=\"1\" lon=\"1\"/>\n<trkpt lat=\"1\"/></trkseg></trk></gpx>",
            "line 3: this point has no longitude");
    refuses("<gpx><trk><trkseg>\n<trkpt lat=\"1\" lon=\"1\"/>\n<trk", "line 3: this is not well-formed");
    refuses("x,y\n0,0\n0.1,0\n0.2,0.1\n", "must be in metres");
    refuses("x,y\n0,0\n50000,0\n100100,0\n", "100 km");
}

} // namespace
} // namespace trackyard::test
