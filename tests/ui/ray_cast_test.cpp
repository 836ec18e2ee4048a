// What the view shows, against rays that are cast at every face of the world.

#include "io/library.h"
#include "support/scenes.h"
#include "tests/ui/suite.h"
#include "ui/viewport/director.h"

#include <QTest>

#include <random>

namespace trackyard::test {
namespace {

using namespace ui;

class RayCaster {
public:
    RayCaster(const WorldPicture& world, const Projection& projection) : projection_(projection) {
        add(world.backdrop, {});
        backdrop_ = faces_.size();
        add(world.scenery);
        add(world.structures, {});
        for (const Assembly& rider : world.riders) {
            add(rider);
        }
    }

    /// Of the nearest face on the ray. Nothing if that is the sky, or is seen through another.
    std::optional<QRgb> colourAt(QPointF pixel) const {
        const auto [toEye, through] = projection_.rayThrough(pixel);
        std::optional<QRgb> colour;
        double nearest = -kInfinity; // m along the ray, towards the eye
        double nearestVeil = -kInfinity;
        for (std::size_t i = 0; i < faces_.size(); ++i) {
            const Face& face = faces_[i];
            nearest = i == backdrop_ ? -kInfinity : nearest;
            const double facing = dot(toEye, face.normal);
            const double along = dot(face.corners[0] - through, face.normal) / facing;
            const Vec3 hit = through + along * toEye;
            const double samePlane = 0.005 / projection_.scaleNear(hit); // in which the later is on top
            if ((facing <= 0 && face.sides == Sides::Front) ||
                (i >= backdrop_ && along < nearest - samePlane) ||
                projection_.toView(hit).z > projection_.nearPlane() || !face.holds(hit)) {
                continue;
            }
            if (qAlpha(face.colour) < 255) {
                nearestVeil = std::max(nearestVeil, along + samePlane);
            } else {
                nearest = along;
                colour = lit(face.colour, facing > 0 ? face.shading : -face.shading);
            }
        }
        return nearestVeil > nearest ? std::nullopt : colour;
    }

    /// Whether two faces meet within a pixel of it.
    bool isOnAnEdge(QPointF pixel) const {
        const std::optional<QRgb> own = colourAt(pixel);
        for (int i = 0; i < 17 * 17; ++i) {
            const std::div_t step = std::div(i, 17);
            if (colourAt(pixel + QPointF(step.rem - 8, step.quot - 8) / 8) != own) {
                return true;
            }
        }
        return false;
    }

    /// Strokes and spheres have a width in pixels, and so no place on a ray.
    bool isNearAStroke(QPointF pixel) const {
        return std::ranges::any_of(strokes_, [pixel](const Stroke& stroke) {
            const QPointF along = stroke.line.p2() - stroke.line.p1();
            const double share = QPointF::dotProduct(pixel - stroke.line.p1(), along) /
                                 (QPointF::dotProduct(along, along) + 1e-30);
            return QLineF(stroke.line.pointAt(std::clamp(share, 0.0, 1.0)), pixel).length() <
                   stroke.reach + 1.5;
        });
    }

private:
    struct Face {
        std::vector<Vec3> corners;
        Vec3 normal;
        Vec3 shading;
        QRgb colour = 0;
        Sides sides = Sides::Front;

        bool holds(Vec3 point) const {
            Interval turns{kInfinity, -kInfinity};
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const double turn =
                    dot(cross(corners[(i + 1) % corners.size()] - corners[i], point - corners[i]), normal);
                turns = {std::min(turns.least, turn), std::max(turns.most, turn)};
            }
            return (turns.least >= 0) != (turns.most <= 0);
        }
    };
    struct Stroke {
        QLineF line;
        double reach = 0; ///< px
    };

    void add(const Assembly& assembly) {
        add(assembly.tether, {});
        add(assembly.loose, {});
        for (const auto& [mesh, pose] : assembly.parts) {
            add(*mesh, pose);
        }
    }

    void add(const Mesh& mesh, const Frame& pose) {
        for (const Mesh::Face& face : mesh.faces()) {
            std::vector<Vec3> corners;
            for (const Vec3 corner : mesh.cornersOf(face)) {
                corners.push_back(pose.point(corner));
            }
            faces_.push_back({corners, pose.direction(face.normal), pose.direction(face.shading), face.colour,
                              face.sides});
        }
        for (const Mesh::Stroke& stroke : mesh.strokes()) {
            addStroke(pose.point(stroke.from), pose.point(stroke.to), stroke.gauge);
        }
        for (const Mesh::Sphere& sphere : mesh.spheres()) {
            const Vec3 centre = pose.point(sphere.centre);
            addStroke(centre, centre, {2 * sphere.radius, {2 * sphere.leastRadius, 2 * sphere.leastRadius}});
        }
    }

    void addStroke(Vec3 from, Vec3 to, const Gauge& gauge) {
        const auto beyond = [this](Vec3 point) {
            return projection_.toView(point).z - projection_.nearPlane();
        };
        if (beyond(from) > beyond(to)) {
            std::swap(from, to);
        }
        if (beyond(from) <= 0) {
            to = beyond(to) > 0 ? mix(from, to, beyond(from) / (beyond(from) - beyond(to))) : to;
            strokes_.push_back(
                {{projection_.pixelOf(from), projection_.pixelOf(to)},
                 0.55 * gauge.pixelsAt(std::max(projection_.scaleNear(from), projection_.scaleNear(to)))});
        }
    }

    const Projection& projection_;
    std::vector<Face> faces_;
    std::size_t backdrop_ = 0; ///< so many of them are behind all the rest, and each covers those before it
    std::vector<Stroke> strokes_;
};

/// But for a shadow on the ground that is too thin for any ray to find.
bool isAlike(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b))}) <= 5;
}

/// Close enough to the riders for them to hide each other and to be hidden.
std::vector<Camera> everyCamera(const Filming& filming) {
    std::vector<Camera> cameras{directorsCamera(filming, {})};
    const bool ridden = !filming.snapshot.state.riders().empty();
    if (ridden) {
        cameras.insert(cameras.end(), {chaseCamera(filming, 0), onBoardCamera(filming, 0),
                                       laneStrips(filming).front().camera});
    }
    for (const CameraMode mode : {CameraMode::Side, CameraMode::Top, CameraMode::Orbit}) {
        Camera& camera = cameras.emplace_back(filming.renderer.wholeView(mode, filming.viewport));
        if (ridden) {
            camera.target = filming.renderer.aimAt(filming.snapshot, 0);
            camera.scale =
                std::sqrt(camera.scale * filming.viewport.height() / lengthOf(filming.renderer.drawable(0)));
        }
    }
    return cameras;
}

class RayCastTest : public QObject {
    Q_OBJECT

private slots:
    static void inEveryShippedSceneEveryCameraShowsTheNearestFace() {
        constexpr QSize kPicture(480, 300);
        constexpr int kRays = 400;
        std::mt19937 random(1); // NOLINT(*-msc*,*-random-generator-seed): the same pixels each time
        const Library library;
        int pictures = 0;
        int compared = 0;
        for (const ShippedScene& scene : library.scenes()) {
            const auto model = std::make_shared<const Model>(compile(library.read(scene)));
            const Renderer renderer(model);
            const bool toy = std::ranges::none_of(model->surfaces.tracks(), &Track::isFullSize);
            const Snapshot now{.model = model, .state = runBatch(*model, nearestTick(toy ? 0.8 : 3.5)).state};
            for (const Camera& camera : everyCamera({renderer, now, kPicture})) {
                const Projection projection(camera, kPicture);
                QImage image(kPicture, QImage::Format_RGB32);
                QPainter painter(&image);
                renderer.paintScene(painter, projection, now);
                const RayCaster caster(renderer.worldAt(projection, now), projection);
                ++pictures;
                for (int ray = 0; ray < kRays; ++ray) {
                    const int spread = ray % 2 + 1; // half of them are in the middle, where the riders are
                    const auto along = [&](int side) {
                        return side / 2 +
                               (static_cast<int>(random() % static_cast<unsigned>(side)) - side / 2) /
                                   spread / spread;
                    };
                    const QPoint pixel{along(kPicture.width()), along(kPicture.height())};
                    const QPointF centre = pixel + QPointF(0.5, 0.5);
                    const std::optional<QRgb> expected = caster.colourAt(centre);
                    const bool same = expected && isAlike(*expected, image.pixel(pixel));
                    compared += same ? 1 : 0;
                    QVERIFY2(!expected || same || caster.isNearAStroke(centre) || caster.isOnAnEdge(centre),
                             qPrintable(
                                 QStringLiteral("%1, %2, at %3 %4: %5 and not %6")
                                     .arg(scene.id.c_str(),
                                          std::string(kCameraWords.at(static_cast<std::size_t>(camera.mode)))
                                              .c_str())
                                     .arg(pixel.x())
                                     .arg(pixel.y())
                                     .arg(image.pixel(pixel), 0, 16)
                                     .arg(expected.value_or(0), 0, 16)));
                }
            }
        }
        QVERIFY(pictures > (std::ssize(library.scenes()) - 2) * std::ssize(kCameraWords));
        QVERIFY2(compared > pictures * kRays / 2, qPrintable(QString::number(compared)));
    }
};

const Suite<RayCastTest> kRayCastSuite("ray_cast");

} // namespace
} // namespace trackyard::test

#include "ray_cast_test.moc"
