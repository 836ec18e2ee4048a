#pragma once

#include "physics/land.h"
#include "ui/render/mesh.h"

namespace trackyard::ui {

/// The land of a scene, for laying things on.
class Terrain {
public:
    /// `land` must outlive it.
    Terrain(const Land& land, double floor) : land_(&land), floor_(floor) {}

    double floor() const { return floor_; }
    /// The height (m) of the plain.
    double level() const { return land_->level(floor_); }
    const std::vector<Valley>& valleys() const { return land_->valleys(); }
    Vec3 under(Vec3 place) const { return {place.x, land_->heightAt(place, floor_), place.z}; }
    /// Where the sun casts a point.
    Vec3 shadowOf(Vec3 point) const;

    /// Lays a convex polygon, as seen from above, over the plain and down into the valleys.
    void drape(Mesh& mesh, std::span<const Vec3> corners, QRgb colour) const;

private:
    void drapeFrom(std::size_t valley, const Slope& face, std::vector<Vec3> corners, Mesh& mesh,
                   QRgb colour) const;

    const Land* land_;
    double floor_;
};

} // namespace trackyard::ui
