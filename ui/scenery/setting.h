#pragma once

#include "ui/render/camera.h"
#include "ui/scenery/shadows.h"
#include "ui/scenery/track_mesh.h"

#include <memory>

namespace trackyard::ui {

/// What a scene stands in: a room, a landscape or a plain with a grid.
class Setting {
public:
    virtual ~Setting() = default;

    /// The ground, and whatever else is behind everything. Each face covers those before it.
    virtual void addBackdrop(Mesh& backdrop, const Projection& projection) const = 0;
    virtual QRgb shadowColour() const;
    /// Lines or water on the ground, which go over its shadows.
    virtual void addPattern(Mesh& /*backdrop*/, const Projection& /*projection*/) const {}
    /// What stands beside the tracks.
    virtual void addProps(Assembly& /*scenery*/, GroundShadows& /*shadows*/,
                          const Projection& /*projection*/) const {}
    /// A few words on the scale of its pattern, if that needs them.
    virtual QString legend(const Projection& /*projection*/) const { return {}; }
};

/// The one that suits a model. It copies what it needs of the mesh.
std::unique_ptr<Setting> settingOf(const Model& model, const TrackMesh& mesh);

std::unique_ptr<Setting> roomAround(const TrackMesh& mesh, const std::optional<Room>& room);
std::unique_ptr<Setting> landscapeAround(const TrackMesh& mesh, bool planted);

/// The ground as far as the eye can see. With parallel rays there is no horizon, so from the side it ends at
/// a line `margin` metres behind `bounds`, under which it is seen in section.
class OpenGround {
public:
    OpenGround(const Projection& projection, const Terrain& terrain, const Box& bounds, double margin);

    void addTo(Mesh& backdrop, QRgb colour) const;
    /// Whether a place is on the near side of that line.
    bool holds(Vec3 place) const { return dot(place, nearer_) > back_; }
    /// The same for a convex polygon, whose corners are drawn in to the line.
    void drape(Mesh& backdrop, std::array<Vec3, 4> corners, QRgb colour) const;
    /// In metres: far enough to stand for the horizon.
    double reach() const { return reach_; }

private:
    const Terrain& terrain_;
    Vec3 centre_;
    Vec3 across_;
    Vec3 nearer_;
    double reach_;
    double back_ = -kInfinity; ///< m along `nearer_`
};

} // namespace trackyard::ui
