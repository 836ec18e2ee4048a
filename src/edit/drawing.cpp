#include "edit/drawing.h"

#include "edit/sections.h"
#include "track/curve_sampler.h"

#include <algorithm>
#include <utility>

namespace trackyard::edit {
namespace {

constexpr double kMostTurnPerLine = radians(5);
constexpr double kMostLinesPerPiece = 360;

double linesFor(const PlacedPiece& piece, double leastLines) {
    return std::clamp(std::ceil(piece.turning() / kMostTurnPerLine), leastLines, kMostLinesPerPiece);
}

/// The distances along a piece between which it is drawn as straight lines.
std::vector<double> stopsOf(const PlacedPiece& piece, double leastLines) {
    std::vector<double> stops;
    if (std::holds_alternative<Crossing>(piece.shape)) {
        for (const PlacedPiece& plank : piece.planks()) {
            stops.push_back(plank.s - piece.s);
        }
    } else {
        const double lines = linesFor(piece, leastLines);
        for (int i = 0; i < lines; ++i) {
            stops.push_back(piece.length * i / lines);
        }
    }
    stops.push_back(piece.length);
    return stops;
}

} // namespace

Drawing::Drawing(const TrackSpec& track, View view, Lens lens)
    : view_(view), lens_(std::move(lens)), ownPieces_(track.pieces.size()), start_(poseOf(track.start)),
      layout_(track.pieces.empty() ? std::vector<PlacedPiece>() : layOut(track).pieces), drawn_(layout_),
      lowest_(track.start.at.y) {
    if (track.curve) {
        drawCurve(track);
        return;
    }
    if (view == View::Profile) {
        unroll();
    }
    const double halfWidth = track.lanes * scaleOf(track.surface).laneWidth / 2;
    bounds_.add({jointAt(0).x, jointAt(0).y, 0});
    for (const PlacedPiece& piece : drawn_) {
        firstPoints_.push_back(points_.size());
        // In perspective, equal steps along a straight are unequal on the paper.
        const double leastLines =
            view == View::Camera ? std::min(24.0, std::ceil(piece.length / halfWidth / 4 + 1e-9)) : 1;
        if (!std::holds_alternative<Crossing>(piece.shape) && piece.bankRate == 0 &&
            piece.turning() > 2 * kMostTurnPerLine) {
            addArc(piece, static_cast<int>(linesFor(piece, leastLines)), halfWidth);
            continue;
        }
        for (const double along : stopsOf(piece, leastLines)) {
            const TrackPose pose = piece.poseAt(along);
            const double tilt = pose.bank == 0 ? 0 : std::abs(std::sin(pose.bank) * std::cos(pose.pitch));
            addPoint({flattened(pose.position), piece.s + along, pose.position.y - halfWidth * tilt});
        }
    }
    firstPoints_.push_back(points_.size());
}

/// Along an arc or a helix, equal steps obey p(i + 1) = p(i) + d(i), with d(i + 1) = 2 cos(θ) (d(i) − m) + 2
/// m − d(i − 1), for a turn θ and an axial part m of each step. That spares a long track most of its sines
/// and cosines.
void Drawing::addArc(const PlacedPiece& piece, int lines, double halfWidth) {
    const double step = piece.length / lines;
    const double twiceCosine = 2 * std::cos((piece.pitchRate + piece.headingRate) * step);
    const Vec3 axial = piece.headingRate != 0 ? step * std::sin(piece.start.pitch) * kUp : Vec3{};
    const auto inPlane = [&](double along) {
        return piece.poseAt(along).position - sideStepShare(along / piece.length) * piece.sideStep;
    };
    Vec3 place = piece.start.position;
    Vec3 before = place - inPlane(-step) - axial;
    Vec3 next = inPlane(step) - place - axial;
    const double lean = std::abs(std::sin(piece.start.bank));
    for (int i = 0; i <= lines; ++i) {
        const double along = i == lines ? piece.length : i * step;
        const Vec3 position = i == lines ? piece.poseAt(along).position
                                         : place + sideStepShare(1.0 * i / lines) * piece.sideStep;
        const double tilt =
            lean == 0 ? 0 : lean * std::abs(std::cos(piece.start.pitch + piece.pitchRate * along));
        addPoint({flattened(position), piece.s + along, position.y - halfWidth * tilt});
        place = place + next + axial;
        before = std::exchange(next, twiceCosine * next - before);
    }
}

Vec2 Drawing::flattened(Vec3 point) const {
    if (view_ == View::Camera) {
        return lens_.flatten(point);
    }
    return {point.x, view_ == View::Profile ? point.y : -point.z};
}

void Drawing::addPoint(const DrawnPoint& point) {
    points_.push_back(point);
    lowest_ = std::min(lowest_, point.lowEdge);
    bounds_.add({point.at.x, point.at.y, 0});
}

void Drawing::drawCurve(const TrackSpec& track) {
    const CurveSampler sampler(track);
    const std::vector<OutlineNode>& nodes = sampler.outline().nodes;
    start_.position = track.start.at + nodes.front().at;
    lowest_ = start_.position.y;
    curveDrop_ = nodes.front().at.y - nodes.back().at.y;
    for (std::size_t point = 0; point < track.curve->plan.size(); ++point) {
        knots_.push_back(sampler.outline().distanceAt(static_cast<double>(point)));
    }
    const bool unrolled = view_ == View::Profile && track.hasPlan();
    start_.position.x = unrolled ? 0 : start_.position.x;
    drawn_ = layout_ = {place({Straight{nodes.back().s}}, start_)};
    double turn = 0;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const bool atEnd = i == 0 || i + 1 == nodes.size();
        turn += atEnd ? 0 : nodes[i].curvature * (nodes[i + 1].s - nodes[i - 1].s) / 2;
        if (atEnd || turn > kMostTurnPerLine / 2 || nodes[i].s > points_.back().s + length() / 200) {
            const Vec3 position = track.start.at + nodes[i].at;
            addPoint({unrolled ? Vec2{nodes[i].s, position.y} : flattened(position), nodes[i].s, position.y});
            turn = 0;
        }
    }
    firstPoints_ = {0, points_.size()};
}

void Drawing::unroll() {
    start_.position = {dot(start_.position, forwardAt(start_.heading)), start_.position.y, 0};
    start_.heading = 0;
    TrackPose pose = start_;
    for (PlacedPiece& piece : drawn_) {
        const double flip =
            std::holds_alternative<Gap>(piece.shape) && std::cos(pose.pitch) < -1e-9 ? kPi : 0;
        piece.start.position = pose.position;
        piece.start.heading = pose.heading + flip;
        piece.headingRate = 0;
        piece.sideStep = {};
        pose = piece.exit();
    }
}

std::span<const DrawnPoint> Drawing::points(std::size_t piece) const {
    return std::span(points_).subspan(firstPoints_[piece], firstPoints_[piece + 1] - firstPoints_[piece]);
}

std::size_t Drawing::pieceAt(double s) const {
    const auto after = std::ranges::upper_bound(layout_, std::max(0.0, s), {}, &PlacedPiece::s);
    return static_cast<std::size_t>(after - layout_.begin()) - 1;
}

Vec2 Drawing::at(double s) const {
    if (drawn_.empty()) {
        return jointAt(0);
    }
    if (curveDrop_) {
        const auto to =
            std::ranges::upper_bound(points_.begin() + 1, points_.end() - 1, s, {}, &DrawnPoint::s);
        const DrawnPoint& from = *(to - 1);
        const double u = std::clamp((s - from.s) / (to->s - from.s), 0.0, 1.0);
        return {mix(from.at.x, to->at.x, u), mix(from.at.y, to->at.y, u)};
    }
    const PlacedPiece& piece = drawn_[pieceAt(s)];
    return flattened(piece.poseAt(std::clamp(s - piece.s, 0.0, piece.length)).position);
}

Vec2 Drawing::project(Vec3 point, double s) const {
    if (view_ == View::Profile && !knots_.empty()) {
        return {s, point.y};
    }
    if (view_ != View::Profile || layout_.empty() || curveDrop_) {
        return flattened(point);
    }
    const std::size_t piece = pieceAt(s);
    const TrackPose real = layout_[piece].poseAt(std::min(s - layout_[piece].s, layout_[piece].length));
    return {at(s).x + forwardAt(drawn_[piece].start.heading).x *
                          dot(point - real.position, forwardAt(real.heading)),
            point.y};
}

DrawnPlace Drawing::nearest(Vec2 point) const {
    DrawnPlace best;
    double leastSquare = kInfinity;
    for (std::size_t piece = 0; piece < layout_.size(); ++piece) {
        const auto line = points(piece);
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Vec3 from{line[i - 1].at.x - point.x, line[i - 1].at.y - point.y, 0};
            const Vec3 chord = Vec3{line[i].at.x - point.x, line[i].at.y - point.y, 0} - from;
            const double u =
                chord == Vec3{} ? 0 : std::clamp(-dot(from, chord) / dot(chord, chord), 0.0, 1.0);
            if (const Vec3 miss = from + u * chord; dot(miss, miss) < leastSquare) {
                leastSquare = dot(miss, miss);
                best = {piece, mix(line[i - 1].s, line[i].s, u), norm(miss)};
            }
        }
    }
    return best;
}

std::size_t Drawing::jointNear(double s) const {
    constexpr double kSlopePenalty = 4;
    std::size_t best = ownPieces_;
    double least = kInfinity;
    for (std::size_t index = 0; index <= ownPieces_; ++index) {
        const double at = index < layout_.size() ? layout_[index].s : length();
        const double distance =
            std::abs(at - s) * (index == ownPieces_ || isLevel(joint(index)) ? 1 : kSlopePenalty);
        if (distance <= least) {
            least = distance;
            best = index;
        }
    }
    return best;
}

} // namespace trackyard::edit
