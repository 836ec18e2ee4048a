#include "ui/scenery/rail_painter.h"

#include "physics/rails.h"
#include "ui/scenery/road_painter.h"

namespace trackyard::ui {
namespace {

constexpr QRgb kBallast = 0xffb3a99a;
constexpr QRgb kPlanking = 0xff8d949e;
constexpr QRgb kSleeper = 0xff6d4f35;
constexpr QRgb kRail = 0xff39404b;
constexpr double kSleeperPitch = 0.8;    ///< m
constexpr double kLeastSleeperScale = 3; ///< px/m

// Each is this far (m) over the ballast. So where two lines meet, the rails of both lie over all the
// sleepers.
constexpr double kSleeperTop = 0.02;
constexpr double kRailTop = 0.04;

} // namespace

void addRailway(Mesh& mesh, const Chunk& chunk, const Terrain& terrain, double scale) {
    const Track& track = *chunk.track;
    const Vec3 up = chunk.normal();
    const auto addRaised = [&](std::array<Vec3, 4> corners, double height, QRgb colour) {
        for (Vec3& corner : corners) {
            corner = corner + height * up;
        }
        mesh.addQuad(corners, up, colour);
    };
    addFormation(mesh, chunk, terrain);
    addRidingFace(mesh, chunk, {-track.halfWidth(), track.halfWidth()},
                  chunk.kind == SpanKind::Deck ? kPlanking : kBallast);
    const int sleepers =
        scale < kLeastSleeperScale ? 0 : static_cast<int>(std::ceil(chunk.length() / kSleeperPitch));
    const double half = std::max(0.05, 0.55 / scale); // never much under a pixel wide
    for (int lane = 1; lane <= track.lanes(); ++lane) {
        const double middle = track.laneOffset(lane);
        for (int i = 0; i < sleepers; ++i) {
            addRaised(
                chunk.patch({middle - 1.25, middle + 1.25}, {(i + 0.32) / sleepers, (i + 0.68) / sleepers}),
                kSleeperTop, kSleeper);
        }
        for (const double rail : {middle - kGauge / 2, middle + kGauge / 2}) {
            addRaised(chunk.patch({rail - half, rail + half}), kRailTop, kRail);
        }
    }
}

} // namespace trackyard::ui
