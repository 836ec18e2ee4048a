#include "ui/scenery/setting.h"

#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr double kLargestIndoors = 30; ///< m across a toy track that a room could hold

/// A wire or a bare bridge could be of any size, so its ground has a grid to tell which.
class GridPlain : public Setting {
public:
    explicit GridPlain(const TrackMesh& mesh) : terrain_(mesh.terrain), bounds_(mesh.bounds) {}

    void addBackdrop(Mesh& backdrop, const Projection& projection) const override {
        OpenGround(projection, terrain_, bounds_, 0.25 * size()).addTo(backdrop, theme().floor.rgb());
    }

    void addPattern(Mesh& backdrop, const Projection& projection) const override {
        const double step = squares().step;
        const Vec3 middle{step * std::round(bounds_.centre().x / step), terrain_.floor(),
                          step * std::round(bounds_.centre().z / step)};
        for (int i = -kLines; i <= kLines && hasPerspective(projection.camera().mode); ++i) {
            const double half = step * std::sqrt(kLines * kLines - i * i); // they fill a circle
            for (const Vec3 along : {Vec3{1, 0, 0}, Vec3{0, 0, 1}}) {
                const Vec3 at = middle + i * step * cross(along, kUp);
                backdrop.add({at - half * along, at + half * along, theme().grid.rgba(), {}});
            }
        }
    }

    QString legend(const Projection& projection) const override {
        return hasPerspective(projection.camera().mode)
                   ? Text::tr("Squares of %1").arg(squares().textAt(squares().step))
                   : QString();
    }

private:
    static constexpr int kLines = 20; ///< on each side of the middle

    double size() const { return norm(bounds_.high - bounds_.low); }
    Graduation squares() const { return {size() / 6, Unit::Metre}; }

    Terrain terrain_;
    Box bounds_;
};

} // namespace

QRgb Setting::shadowColour() const {
    return theme().shadow.rgb();
}

std::unique_ptr<Setting> settingOf(const Model& model, const TrackMesh& mesh) {
    const std::vector<Track>& tracks = model.surfaces.tracks();
    const bool onEarth = planetOf(model.scene.world).value_or(Planet::Earth) == Planet::Earth;
    if (std::ranges::any_of(tracks, &Track::isFullSize)) {
        return landscapeAround(mesh, onEarth);
    }
    if (model.scene.room || (onEarth && std::ranges::count(tracks, SurfaceKind::Toy, &Track::surface) > 0 &&
                             norm(mesh.bounds.high - mesh.bounds.low) < kLargestIndoors)) {
        return roomAround(mesh, model.scene.room);
    }
    return std::make_unique<GridPlain>(mesh);
}

OpenGround::OpenGround(const Projection& projection, const Terrain& terrain, const Box& bounds, double margin)
    : terrain_(terrain), centre_(projection.camera().target),
      across_{std::cos(projection.camera().yaw), 0, -std::sin(projection.camera().yaw)},
      nearer_(cross(across_, kUp)),
      reach_(40 *
             (norm(bounds.high - bounds.low) + norm(centre_ - bounds.centre()) + margin +
              (projection.viewport().width() + projection.viewport().height()) / projection.camera().scale)) {
    if (const CameraMode mode = projection.camera().mode;
        mode == CameraMode::Side || mode == CameraMode::Lanes) {
        const Vec3 half = 0.5 * (bounds.high - bounds.low);
        back_ = dot(bounds.centre(), nearer_) - std::abs(half.x * nearer_.x) - std::abs(half.z * nearer_.z) -
                margin;
    }
}

void OpenGround::drape(Mesh& backdrop, std::array<Vec3, 4> corners, QRgb colour) const {
    for (Vec3& corner : corners) {
        corner = corner + std::max(0.0, back_ - dot(corner, nearer_)) * nearer_;
    }
    terrain_.drape(backdrop, corners, colour);
}

void OpenGround::addTo(Mesh& backdrop, QRgb colour) const {
    const auto at = [this](double across, double nearer) {
        return centre_ + reach_ * (across * across_ + nearer * nearer_);
    };
    if (back_ > -kInfinity) {
        const double back = (back_ - dot(centre_, nearer_)) / reach_;
        Mesh edge;
        terrain_.drape(edge, std::array{at(-1, back), at(1, back), at(1, back + 1e-9), at(-1, back + 1e-9)},
                       colour);
        for (const Mesh::Face& face : edge.faces()) {
            const auto [left, right] = std::ranges::minmax(
                edge.cornersOf(face), {}, [this](Vec3 corner) { return dot(corner, across_); });
            backdrop.addQuad({left, right, right - reach_ * kUp, left - reach_ * kUp}, kUp, colour,
                             Sides::Both);
        }
    }
    drape(backdrop, {at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)}, colour);
}

} // namespace trackyard::ui
