// Checks pictures by their pixels, and the sums behind them.

#include "io/library.h"
#include "support/scenes.h"
#include "tests/ui/suite.h"
#include "ui/scenery/rulers.h"
#include "ui/viewport/camera_rigs.h"
#include "ui/viewport/renderer.h"

#include <QTest>

namespace trackyard::test {
namespace {

using namespace ui;

constexpr QSize kSize(400, 300);

Rider car(const char* id, int lane, std::uint32_t paint) {
    return {.id = id, .vehicle = {.paint = Colour{paint}}, .track = "run", .lane = lane, .s = 0.5};
}

/// A blue car in lane 1 and a green one in lane 2, at x = 0.5 on a level track at y = 1.
Scene twoCars() {
    Scene scene = sceneOf({.pieces = {{Straight{1}}}});
    scene.tracks[0].lanes = 2;
    scene.riders = {car("blue", 1, 0x0000ff), car("green", 2, 0x00ff00)};
    return scene;
}

/// The area that a drawing covers, in the painter's units.
double inkOf(double pixelRatio, const std::function<void(Canvas&)>& draw) {
    QImage image(kSize * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    Canvas canvas(painter, kSize);
    draw(canvas);
    canvas.paint();
    double sum = 0;
    for (const QRgb pixel : std::span(reinterpret_cast<const QRgb*>(image.constBits()),
                                      static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb))) {
        sum += qAlpha(pixel);
    }
    return sum / 255 / (pixelRatio * pixelRatio);
}

struct Counts {
    int blue = 0;
    int green = 0;
};

Counts paintSeen(const Scene& scene, double yaw, double pitch, CameraMode mode = CameraMode::Orbit) {
    const auto model = std::make_shared<const Model>(compile(scene));
    QImage image(kSize, QImage::Format_RGB32);
    QPainter painter(&image);
    const Camera camera{mode, {0.5, 1.01, 0}, radians(yaw), radians(pitch), 2000};
    Renderer(model).paintScene(painter, Projection(camera, kSize), {.model = model, .state = model->initial});
    Counts counts;
    for (int i = 0; i < kSize.width() * kSize.height(); ++i) {
        const QRgb pixel = image.pixel(i % kSize.width(), i / kSize.width());
        counts.blue += qBlue(pixel) > 130 && qRed(pixel) + qGreen(pixel) < 10 ? 1 : 0;
        counts.green += qGreen(pixel) > 130 && qRed(pixel) + qBlue(pixel) < 10 ? 1 : 0;
    }
    return counts;
}

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    static void aPolygonsInkEqualsItsAreaAtAnyAngleAndPixelRatio() {
        for (const double ratio : {1.0, 1.5, 2.0}) {
            for (const double thickness : {0.4, 3.0, 60.0}) {
                for (int angle = 0; angle < 180; angle += 7) {
                    const QPointF half = 120 * QPointF(std::cos(radians(angle)), std::sin(radians(angle)));
                    const double ink = inkOf(ratio, [&](Canvas& canvas) {
                        canvas.line(QPointF(200.3, 150.6) - half, QPointF(200.3, 150.6) + half, 0xff000000,
                                    thickness);
                    });
                    QVERIFY2(std::abs(ink / (240 * thickness) - 1) < 0.02,
                             qPrintable(QString::number(angle)));
                }
            }
        }
    }

    static void aHugePolygonIsClippedToTheCanvas() {
        const std::array<QPointF, 3> belowDiagonal{{{-4e6, -3e6}, {4e6, 3e6}, {-4e6, 3e6}}};
        QVERIFY(std::abs(inkOf(4, [&](Canvas& canvas) { canvas.fill(belowDiagonal, 0xff000000); }) -
                         400.0 * 300 / 2) < 10);
    }

    static void theNearerCarHidesTheFartherOne() {
        const Counts fromRight = paintSeen(twoCars(), 0, 0, CameraMode::Orbit);
        const Counts fromLeft = paintSeen(twoCars(), 180, 0, CameraMode::Orbit);
        QVERIFY(fromRight.green > 1000 && fromRight.blue < 100);
        QVERIFY(fromLeft.blue > 1000 && fromLeft.green < 100);
    }

    static void theTrackNeverCoversACarFromAbove() {
        for (int yaw = 0; yaw < 360; yaw += 15) {
            const Counts counts = paintSeen(twoCars(), yaw, 70);
            QVERIFY2(counts.blue > 4500 && counts.green > 4500,
                     qPrintable(QString::number(yaw))); // of 70 × 26 mm, or 7,280 pixels
        }
    }

    static void aTrackOverheadHidesTheCarsUnderIt() {
        Scene scene = twoCars();
        scene.tracks.push_back(
            {.id = "over", .lanes = 8, .start = {.at = {0, 1.04, 0}}, .pieces = {{Straight{1}}}});
        for (const CameraMode mode : {CameraMode::Top, CameraMode::Orbit}) {
            const Counts counts = paintSeen(scene, 0, 90, mode);
            QCOMPARE(counts.blue + counts.green, 0);
        }
    }

    static void rulersOnATrackThatTurnsAreRightForEveryPointOrAreNotThere() {
        const auto model = shippedModel("banked-descent");
        const Renderer renderer(model);
        const Snapshot start{.model = model, .state = model->initial};
        std::vector<Projection> views;
        for (const CameraMode mode : {CameraMode::Side, CameraMode::Top, CameraMode::Orbit}) {
            views.emplace_back(renderer.wholeView(mode, kSize), kSize);
        }
        const LaneStrip strip = laneStrips({renderer, start, {900, 600}}).back();
        views.emplace_back(strip.camera, strip.area.size());
        std::vector<std::pair<bool, bool>> shown;
        for (const Projection& view : views) {
            const Rulers rulers(view, 0);
            shown.emplace_back(!rulers.columns.empty(), !rulers.rows.empty());
            for (const Vec3 point : renderer.mesh().outline) { // slid along the axis that the ruler measures
                for (const Rulers::Mark& mark : rulers.columns) {
                    QVERIFY(std::abs(view.pixelOf({mark.value, point.y, point.z}).x() - mark.pixel) < 1e-6);
                }
                for (const Rulers::Mark& mark : rulers.rows) {
                    const bool plan = view.camera().mode == CameraMode::Top;
                    const Vec3 on{point.x, plan ? point.y : mark.value, plan ? mark.value : point.z};
                    QVERIFY(std::abs(view.pixelOf(on).y() - mark.pixel) < 1e-6);
                }
            }
        }
        QVERIFY((shown == decltype(shown){{true, false}, {true, true}, {false, false}, {true, true}}));
    }

    static void aFollowedCarShowsThroughWhatIsOverIt() {
        Scene scene = twoCars();
        scene.tracks.push_back(
            {.id = "over", .lanes = 8, .start = {.at = {0, 1.04, 0}}, .pieces = {{Straight{1}}}});
        const auto model = std::make_shared<const Model>(compile(scene));
        const Projection projection({CameraMode::Top, {0.5, 1, 0}, 0, radians(90), 2000}, kSize);
        QImage image(kSize, QImage::Format_RGB32);
        QPainter painter(&image);
        Renderer(model).paintFrame(painter, projection, {.model = model, .state = model->initial},
                                   {.arrows = {}}, {.inSight = 0});
        const QRgb followed = image.pixel(projection.pixelOf({0.52, 1, -0.02}).toPoint());
        const QRgb other = image.pixel(projection.pixelOf({0.52, 1, 0.02}).toPoint());
        QVERIFY(qBlue(followed) > 1.5 * qRed(followed));
        QVERIFY(qRed(other) > 1.5 * qGreen(other)); // the orange of the track
    }

    static void anArrowEndsAtTheEdgeOfTheView() {
        QImage image(kSize, QImage::Format_RGB32);
        QPainter painter(&image);
        Canvas canvas(painter, kSize);
        const Projection projection({.scale = 100}, kSize);
        QCOMPARE(addForceArrow(canvas, projection, {{}, {30, 40, 0}, Qt::red}).length(), 50.0);
        const QLineF cut = addForceArrow(canvas, projection, {{}, {3000, 4000, 0}, Qt::red});
        QCOMPARE(cut.p2(), QPointF(200 + 0.75 * 146, 4));
    }

    static void aWeightIsAsLongOnTheMoonAndALoopsPushStillFits() {
        const auto weightOn = [](double gravity) {
            Scene scene = twoCars();
            scene.world.gravity = gravity;
            return gravity * Renderer(std::make_shared<const Model>(compile(scene)))
                                 .arrowScale(600, {})
                                 .pixelsPerNewton;
        };
        QVERIFY(std::abs(weightOn(1.62) / weightOn(9.81) - 1) < 1e-9);
        const Race race(shippedModel("the-loop")->scene);
        const double hardest =
            std::ranges::max(race.history(race.model().scene.riders[0].id + ".normal_force"));
        QVERIFY(hardest * Renderer(shippedModel("the-loop")).arrowScale(600, {}).pixelsPerNewton < 300);
    }

    static void aFinisherRunsOutAndAWreckComesToRestOnTheFloor() {
        const auto model = shippedModel("loop-and-jump");
        const Renderer renderer(model);
        const auto poseAt = [&](double time, std::size_t rider) {
            return renderer.poseOf({.model = model, .state = runBatch(*model, nearestTick(time)).state},
                                   rider);
        };
        const Result won = resultOf(runBatch(*model).state, 2);
        const double speed =
            (poseAt(won.time + 0.003, 2).position.x - poseAt(won.time + 0.001, 2).position.x) / 0.002;
        QVERIFY(std::abs(speed / won.speed - 1) < 0.02); // it crosses the line without a jolt
        const double line =
            model->surfaces.centre({0, model->surfaces.tracks()[0].stationAt(100)}).frame.position.x;
        QVERIFY(poseAt(3, 2).position.x > line + 0.2 && poseAt(3, 2).position == poseAt(4, 2).position);
        QVERIFY(poseAt(1.8, 3).position != poseAt(3, 3).position);
        QVERIFY(std::abs(std::abs(poseAt(3, 3).normal.y) - 1) < 1e-9 && poseAt(3, 3).position.y < 0.03);
    }

    static void aFittedViewHoldsEveryShippedScene() {
        const Library library;
        for (const ShippedScene& scene : library.scenes()) {
            const Renderer renderer(std::make_shared<const Model>(compile(library.read(scene))));
            for (const CameraMode mode : {CameraMode::Side, CameraMode::Top, CameraMode::Orbit}) {
                const Projection projection(renderer.wholeView(mode, kSize), kSize);
                for (const Vec3 point : renderer.mesh().outline) {
                    QVERIFY2(projection.viewport().contains(projection.pixelOf(point)), scene.id.c_str());
                }
            }
        }
    }

    static void aCarTiltsWithTheTrackAndNosesOverInFlight() {
        const auto model = std::make_shared<const Model>(
            compile(sceneOf({.pieces = {{Straight{0.2}}}, .speed = 2, .finish = FinishRule::None})));
        const auto pitchAt = [&](double time) {
            const Vec3 nose =
                Renderer(model)
                    .poseOf({.model = model, .state = runBatch(*model, nearestTick(time)).state}, 0)
                    .tangent;
            return std::atan2(nose.y, nose.x);
        };
        QCOMPARE(pitchAt(0.05), 0.0);
        QVERIFY(std::abs(pitchAt(0.3) + 0.2 * kG / 2) < 1e-9); // it turns at g / v
        const auto ramp = shippedModel("the-loop");
        QVERIFY(std::abs(Renderer(ramp).poseOf({.model = ramp, .state = ramp->initial}, 0).tangent.y +
                         std::sin(radians(45))) < 1e-9);
    }
};

const Suite<DrawingTest> kDrawingSuite("drawing");

} // namespace
} // namespace trackyard::test

#include "drawing_test.moc"
