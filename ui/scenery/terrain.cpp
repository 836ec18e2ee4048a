#include "ui/scenery/terrain.h"

namespace trackyard::ui {
namespace {

using Outline = std::vector<Vec3>;

/// The part of a convex polygon over which `upper` is at least as high as `lower`.
Outline whereHigher(const Outline& corners, const Slope& upper, const Slope& lower) {
    const auto margin = [&](Vec3 place) { return upper.heightAt(place) - lower.heightAt(place); };
    Outline kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3 from = corners[i == 0 ? corners.size() - 1 : i - 1];
        const double before = margin(from);
        const double now = margin(corners[i]);
        if ((before >= 0) != (now >= 0)) {
            kept.push_back(mix(from, corners[i], before / (before - now)));
        }
        if (now >= 0) {
            kept.push_back(corners[i]);
        }
    }
    return kept;
}

} // namespace

Vec3 Terrain::shadowOf(Vec3 point) const {
    const auto castOn = [point](double height) {
        return point - std::max(0.0, point.y - height) / kToLight.y * kToLight;
    };
    return under(castOn(under(point).y));
}

void Terrain::drape(Mesh& mesh, std::span<const Vec3> corners, QRgb colour) const {
    drapeFrom(0, {level() * kUp}, {corners.begin(), corners.end()}, mesh, colour);
}

/// Each valley in turn cuts the polygon, as Land::under compares their heights.
void Terrain::drapeFrom(std::size_t valley, const Slope& face, std::vector<Vec3> corners, Mesh& mesh,
                        QRgb colour) const { // NOLINT(misc-no-recursion)
    if (corners.size() < 3) {
        return;
    }
    if (valley == valleys().size()) {
        for (Vec3& corner : corners) {
            corner.y = face.heightAt(corner);
        }
        const bool bank = face.rise != Vec3{};
        mesh.addFace(corners, face.normal(), bank ? blend(colour, 0xff6b5b3a, 0.12) : colour);
        return;
    }
    const auto& [near, far] = valleys()[valley];
    const Slope bottom{floor_ * kUp};
    const Outline beyondNear = whereHigher(corners, face, near);
    const Outline inside = whereHigher(beyondNear, face, far);
    const std::array<std::pair<Slope, Outline>, 5> pieces{
        {{face, whereHigher(corners, near, face)},
         {face, whereHigher(beyondNear, far, face)},
         {near, whereHigher(inside, near, bottom)},
         {far, whereHigher(inside, far, bottom)},
         {bottom, whereHigher(whereHigher(inside, bottom, near), bottom, far)}}};
    for (const auto& [slope, outline] : pieces) {
        drapeFrom(valley + 1, slope, outline, mesh, colour);
    }
}

} // namespace trackyard::ui
