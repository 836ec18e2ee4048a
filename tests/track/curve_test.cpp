#include "core/input_error.h"
#include "track/track.h"

#include <gmock/gmock.h>

namespace trackyard::test {
namespace {

using ::testing::HasSubstr;

Track wireOf(const CurveSpec& curve) {
    return Track({.id = "wire", .surface = SurfaceKind::Wire, .curve = curve});
}

CurvePoint pointOf(const Track& track, double s) {
    return track.pointAt(track.stationAt(s));
}

std::string refusalOf(const CurveSpec& curve) {
    try {
        wireOf(curve);
    } catch (const InputError& error) {
        return error.path() + ": " + error.what();
    }
    return "accepted";
}

TEST(Curves, ACircleHasItsLengthItsCurvatureAndItsFaceInside) {
    const Track track = wireOf({"3*sin(t)", "3*cos(t)", "", 0, 2 * kPi, true});
    EXPECT_NEAR(track.length(), 6 * kPi, 1e-9);
    for (const double s : {0.0, 1.234, 4.7, 12.0, track.length()}) {
        const CurvePoint point = pointOf(track, s);
        EXPECT_NEAR(norm(point.frame.position - Vec3{3 * std::sin(s / 3), 3 * std::cos(s / 3), 0}), 0, 1e-9);
        EXPECT_NEAR(point.normalCurvature, 1 / 3.0, 1e-6);
        EXPECT_NEAR(dot(point.frame.normal, point.frame.position), -3, 1e-9);
    }
}

// A helix of radius r that rises c for each radian has a curvature of r / (r² + c²).
TEST(Curves, AHelixStaysUnbanked) {
    const Track track = wireOf({"2*cos(t)", "-0.5*t", "2*sin(t)", 0, 20});
    EXPECT_NEAR(track.length(), 20 * std::sqrt(4.25), 1e-6);
    const CurvePoint point = pointOf(track, 30);
    EXPECT_NEAR(point.frame.binormal.y, 0, 1e-9);
    EXPECT_NEAR(point.sideCurvature, 2 / 4.25, 1e-6);
    EXPECT_NEAR(std::abs(point.twist), 0.5 / 4.25, 1e-5);
}

TEST(Curves, TMayRunInfinitelyFastOrSlowlyAtAnEnd) {
    EXPECT_NEAR(wireOf({"t - sin(t)", "cos(t)", "", 0, kPi}).length(), 4, 1e-7);
    EXPECT_NEAR(wireOf({"t", "-sqrt(1 - t^2)", "", -1, 1}).length(), kPi, 1e-7);
}

TEST(Curves, EndsThatNearlyMeetAreJoined) {
    const Track track = wireOf({"cos(t)", "sin(t)", "", 0, 6.28, true});
    EXPECT_NEAR(norm(pointOf(track, 0).frame.position - pointOf(track, track.length()).frame.position), 0,
                1e-12);
}

TEST(Curves, EachFaultIsNamedWithItsPlace) {
    EXPECT_THAT(refusalOf({"t", "2 + cso(t)"}),
                HasSubstr(R"(curve.y: y(t) does not parse: "cso" at character 5)"));
    EXPECT_THAT(refusalOf({"sin(t", "t"}), HasSubstr("curve.x: x(t) does not parse: a bracket"));
    EXPECT_THAT(refusalOf({"t", ""}), HasSubstr("y is missing"));
    EXPECT_THAT(refusalOf({"t", "sqrt(t)", "", -1, 1}), HasSubstr("y(t) is not finite at t = -1"));
    EXPECT_THAT(refusalOf({"t", "1/(t - 0.3)", "", 0, 1}), HasSubstr("y(t) is beyond 1,000 km at t = 0.3"));
    EXPECT_THAT(refusalOf({"t", "t < 0.4 ? 0 : 1"}), HasSubstr("jumps by 1 m at t = 0.4"));
    EXPECT_THAT(refusalOf({"1", "2"}), HasSubstr("stands still from t = 0 to t = 1"));
    EXPECT_THAT(refusalOf({"max(t, 0.5)", "0"}), HasSubstr("stands still from t = 0 to t = 0.5"));
    EXPECT_THAT(refusalOf({"(t - 0.3)^2", "(t - 0.3)^3"}), HasSubstr("cusp or a sharp corner at t = 0.3"));
    EXPECT_THAT(refusalOf({"t", "abs(t - 0.7)"}), HasSubstr("corner at t = 0.7 (x = 0.7 m, y = 0 m)"));
    EXPECT_THAT(refusalOf({"cos(t)", "sin(t)", "", 0, kPi, true}), HasSubstr("its ends are 2 m apart"));
    EXPECT_THAT(refusalOf({"sin(t)", "sin(2*t)", "", 0, kPi, true}), HasSubstr("where its ends join"));
    EXPECT_THAT(refusalOf({"t", "0", "", 1, 1}), HasSubstr("must end higher"));
    EXPECT_THAT(refusalOf({"t", "0", "", 0, 1e5}), HasSubstr("passes the limit"));
    EXPECT_THAT(refusalOf({"cos(t)", "sin(t)", "", 0, 1e5}), HasSubstr("too many turns"));
    EXPECT_THAT(refusalOf({.points = {{0, 0}, {1, 1}, {1, 1}}}),
                HasSubstr("points 2 and 3 are in the same place"));
    EXPECT_THAT(refusalOf({.points = {{0, 0}, {1, 0}, {0, 0}}}),
                HasSubstr("cusp or a sharp corner at point 2"));
}

TEST(Curves, ASplinePassesThroughItsPointsWithoutAJumpInCurvature) {
    for (const bool closed : {false, true}) {
        const CurveSpec curve{.closed = closed, .points = {{0, 2}, {1, 0.5}, {3, 0}, {3.5, 2}, {2, 3}}};
        const Track track = wireOf(curve);
        for (const Vec2 point : curve.points) {
            const double s = track.nearest(point).s;
            EXPECT_NEAR(norm(pointOf(track, s).frame.position - Vec3{point.x, point.y, 0}), 0, 1e-5);
            EXPECT_NEAR(pointOf(track, s - 0.002).normalCurvature, pointOf(track, s + 0.002).normalCurvature,
                        0.02);
        }
    }
}

} // namespace
} // namespace trackyard::test
