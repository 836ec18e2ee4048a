// Each side is an arc of radius r₁ and one of radius r₂, both through the steepest slope θ. So
//     height = (r₁ + r₂)(1 − cos θ)      span = 2 (r₁ + r₂) sin θ      tan(θ/2) = 2 height / span
#include "edit/hill_edits.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "edit/forms.h"

#include <cmath>

namespace trackyard::edit {
namespace {

struct HillSize {
    double height = 0; ///< m
    double span = 0;   ///< m, along the floor
};

HillSize sizeOf(const TrackSpec& track, PieceRange hill) {
    const Bend& foot = std::get<Bend>(track.pieces[hill.first].shape);
    const double radii = foot.radius + std::get<Bend>(track.pieces[hill.first + 1].shape).radius;
    const double slope = radians(std::abs(foot.angle));
    return {radii * (1 - std::cos(slope)), 2 * radii * std::sin(slope)};
}

} // namespace

bool isEvenHill(const TrackSpec& track, PieceRange section) {
    const std::optional<Block> block = blockOf(track, section);
    return (block == Block::Hill || block == Block::Dip) &&
           track.pieces[section.first].shape == track.pieces[section.first + 2].shape &&
           std::abs(std::get<Bend>(track.pieces[section.first].shape).angle) <= 90;
}

Fields hillFields(const TrackSpec& track, PieceRange hill) {
    const auto [height, span] = sizeOf(track, hill);
    return {measuredField(height, {"height",
                                   blockOf(track, hill) == Block::Hill ? "Height" : "Depth",
                                   "Its span stays as it is.",
                                   Unit::Metre,
                                   {0.001, 1000}}),
            measuredField(span, {"span",
                                 "Span",
                                 "How much floor it takes. Its height stays as it is.",
                                 Unit::Metre,
                                 {0.01, 10'000}})};
}

void setInHill(Draft& draft, PieceRange hill, std::string_view key, double value) {
    const HillSize old = sizeOf(draft.track(), hill);
    const HillSize wanted = key == "height" ? HillSize{value, old.span} : HillSize{old.height, value};
    if (wanted.height > wanted.span / 2) {
        throw InputError("its sides would overhang; it can be at most half as high as its span");
    }
    const double slope = 2 * std::atan(2 * wanted.height / wanted.span);
    const double oldSlope = radians(std::abs(std::get<Bend>(draft.track().pieces[hill.first].shape).angle));
    const double growth = wanted.span / old.span * std::sin(oldSlope) / std::sin(slope);
    const double angle = tidied(degrees(slope));
    for (const std::size_t piece : hill.indices()) {
        Bend& bend = std::get<Bend>(draft.track().pieces[piece].shape);
        bend = {tidied(growth * bend.radius),
                std::copysign(piece == hill.first + 1 ? 2 * angle : angle, bend.angle)};
    }
    mend(draft);
}

} // namespace trackyard::edit
