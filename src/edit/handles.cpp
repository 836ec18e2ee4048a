#include "edit/handles.h"

#include "core/quantity.h"
#include "core/variant.h"

#include <algorithm>

namespace trackyard::edit {
namespace {

constexpr Interval kSteepnessLimits{1, 90}; ///< degrees, up or down

bool isLine(Grip grip) {
    return grip == Grip::StartLine || grip == Grip::FinishLine;
}

std::string_view keyOf(Grip grip) {
    switch (grip) {
    case Grip::Length: return "length";
    case Grip::Radius: return "radius";
    case Grip::Drop: return "drop";
    default: return "angle";
    }
}

/// The bends that set a section's steepness: those up to its first gap, after which the gap sets the pitch.
std::vector<std::size_t> bendsOf(const TrackSpec& track, PieceRange section) {
    std::vector<std::size_t> bends;
    for (std::size_t i = section.first;
         i < section.end && !std::holds_alternative<Gap>(track.pieces[i].shape); ++i) {
        if (const auto* bend = std::get_if<Bend>(&track.pieces[i].shape);
            bend != nullptr && bend->angle != 0) {
            bends.push_back(i);
        }
    }
    return bends;
}

/// Those that the drawing shows the effect of.
std::vector<Grip> gripsOf(const PieceShape& shape, const Drawing& drawing) {
    using Grips = std::vector<Grip>;
    const bool heights = !drawing.fromAbove();
    const bool turns = drawing.view() != View::Profile;
    return std::visit(
        Overloaded{
            [&](const Bend&) { return heights ? Grips{Grip::Radius, Grip::Angle} : Grips(); },
            [&](const Turn&) { return turns ? Grips{Grip::Radius, Grip::Angle} : Grips(); },
            [&](const Loop&) { return heights ? Grips{Grip::Radius} : Grips(); },
            [&](const Gap&) { return heights ? Grips{Grip::Length, Grip::Drop} : Grips{Grip::Length}; },
            [](const Crossing&) { return Grips(); }, [](const auto&) { return Grips{Grip::Length}; }},
        shape);
}

void addPieceHandles(std::vector<Handle>& handles, const Draft& draft, const Drawing& drawing,
                     std::size_t piece) {
    const TrackSpec& track = draft.track();
    const PieceRange section = sectionAt(drawing.ownLayout(), piece);
    const bool whole = section.size() > 1 && std::ranges::includes(draft.selection.pieces, section.indices());
    const bool onRamp = whole && startingRamp(track) == section;
    const std::vector<std::size_t> bends = bendsOf(track, section);
    for (Grip grip : gripsOf(track.pieces[piece].shape, drawing)) {
        if (whole && grip == Grip::Angle && std::ranges::count(bends, piece) > 0) {
            grip = Grip::Steepness;
        }
        // A ramp grows at its top, where the handle for the start's height is.
        const bool redundant =
            (grip == Grip::Steepness && piece != bends.front()) || (grip == Grip::Length && onRamp);
        if (!redundant) {
            handles.push_back({grip, piece, whole ? section : PieceRange{piece, piece + 1}, onRamp});
        }
    }
}

Vec3 footOf(const TrackSpec& track, PieceRange ramp) {
    TrackPose pose = poseOf(track.start);
    for (const Piece& piece : std::span(track.pieces).first(ramp.end)) {
        pose = place(piece, pose).exit();
    }
    return pose.position;
}

void setClamped(Piece& piece, std::string_view key, double value) {
    const Fields table = fields(piece);
    const Field& field = findField(table, key);
    field.set(std::clamp(value, field.parameter.limits.least, field.parameter.limits.most));
}

void setSteepness(TrackSpec& track, const Handle& handle, double angle) {
    const double old = std::get<Bend>(track.pieces[handle.piece].shape).angle;
    const double factor = std::clamp(std::copysign(1.0, old) * angle, kSteepnessLimits.least,
                                     std::max(kSteepnessLimits.most, std::abs(old))) /
                          std::abs(old);
    for (const std::size_t bend : bendsOf(track, handle.section)) {
        setClamped(track.pieces[bend], "angle",
                   tidied(factor * std::get<Bend>(track.pieces[bend].shape).angle));
    }
    if (handle.onRamp) {
        track.start.pitch = tidied(factor * track.start.pitch);
    }
}

/// Sets a handle that changes the track's shape.
void reshape(TrackSpec& track, const Handle& handle, double value) {
    const Vec3 foot = handle.onRamp ? footOf(track, handle.section) : Vec3{};
    Vec3& start = track.start.at;
    if (handle.grip == Grip::StartSide) {
        start.z = value;
    } else if (handle.grip == Grip::StartHeight && !handle.onRamp) {
        start.y = value;
    } else if (handle.grip == Grip::StartHeight) {
        const double longer = (value - start.y) / std::sin(radians(-track.start.pitch));
        setClamped(track.pieces[0], "length",
                   tidied(std::get<Straight>(track.pieces[0].shape).length + longer));
    } else if (handle.grip == Grip::Steepness) {
        setSteepness(track, handle, value);
    } else {
        setClamped(track.pieces[handle.piece], keyOf(handle.grip), value);
    }
    if (handle.onRamp) {
        const auto settled = [](double coordinate) {
            return std::round(coordinate * 1e9) / 1e9 + 0.0;
        }; // to nanometres
        const Vec3 moved = start + foot - footOf(track, handle.section);
        start = {settled(moved.x), settled(moved.y), settled(moved.z)};
    }
}

Vec2 shapePlace(const Drawing& drawing, const Handle& handle) {
    const auto middleOf = [&](std::size_t piece) {
        return drawing.at(drawing.layout()[piece].s + drawing.layout()[piece].length / 2);
    };
    switch (handle.grip) {
    case Grip::StartHeight:
    case Grip::Switch:
    case Grip::StartSide: return drawing.jointAt(0);
    case Grip::Radius:
    case Grip::Drop: return middleOf(handle.piece);
    case Grip::Steepness: return handle.onRamp ? middleOf(0) : drawing.jointAt(handle.piece + 1);
    default: return drawing.jointAt(handle.piece + 1);
    }
}

/// Trains stand one behind another, so the line moves only the selected one.
std::vector<std::size_t> ridersAtStartLine(const Draft& draft) {
    std::vector<std::size_t> riders = ridersOn(draft.scene, draft.selection.track);
    if (!riders.empty() && lengthOf(draft.scene.riders[riders.front()]) > 0) {
        const auto selected = std::ranges::find(riders, draft.selection.rider.value_or(riders.front()));
        return {selected == riders.end() ? riders.front() : *selected};
    }
    return riders;
}

/// The handle's own pieces as a track, which is drawn in the same place. A search lays out only these.
TrackSpec excerptOf(const TrackSpec& track, const Drawing& drawing, PieceRange range) {
    const auto [position, pitch, heading, bank] = drawing.joint(range.first);
    const auto pieces = std::span(track.pieces).subspan(range.first, range.size());
    return {.surface = track.surface,
            .start = {position, degrees(pitch), degrees(heading), degrees(bank)},
            .pieces = {pieces.begin(), pieces.end()}};
}

} // namespace

std::vector<Handle> handlesOf(const Draft& draft, const Drawing& drawing) {
    const TrackSpec& track = draft.track();
    std::vector<Handle> handles;
    for (std::size_t i = 0;
         draft.selection.pieces.size() <= kLongestSection && i < draft.selection.pieces.size(); ++i) {
        addPieceHandles(handles, draft, drawing, draft.selection.pieces[i]);
    }
    const std::optional<PieceRange> ramp = startingRamp(track);
    if (drawing.fromAbove()) {
        handles.push_back({Grip::StartSide});
    } else if (ramp && track.start.pitch > -180 && std::holds_alternative<Straight>(track.pieces[0].shape)) {
        handles.push_back({Grip::StartHeight, 0, *ramp, true});
    } else {
        handles.push_back({Grip::StartHeight});
    }
    if (track.leaves) { // the switch sets its start
        handles.back() = {Grip::Switch};
        handles.resize(handles.size() - (drawing.view() == View::Profile ? 1 : 0));
    }
    if (track.curve) { // its place is in its formulas or its points
        handles.clear();
    }
    if (drawing.length() > 0 && !ridersOn(draft.scene, draft.selection.track).empty()) {
        handles.push_back({Grip::StartLine});
    }
    if (drawing.length() > 0 && finishOf(track, drawing.length())) {
        handles.push_back({Grip::FinishLine});
    }
    return handles;
}

Unit unitOf(Grip grip) {
    return grip == Grip::Angle || grip == Grip::Steepness ? Unit::Degree : Unit::Metre;
}

double stepOf(Grip grip, SurfaceKind surface, Snap snap) {
    const double scale = scaleOf(surface).pieceScale;
    const double angle = grip == Grip::Steepness && scale > 1 ? 0.5 : 5;
    return (unitOf(grip) == Unit::Degree ? angle : 0.01 * scale) / (snap == Snap::Fine ? 10 : 1);
}

double valueOf(const Draft& draft, const Drawing& drawing, const Handle& handle) {
    const TrackSpec& track = draft.track();
    switch (handle.grip) {
    case Grip::StartHeight: return track.start.at.y;
    case Grip::StartSide: return track.start.at.z;
    case Grip::Switch: return track.leaves.value().s;
    case Grip::FinishLine: return finishOf(track, drawing.length()).value_or(drawing.length());
    case Grip::StartLine: {
        const Rider& first = draft.scene.riders[ridersAtStartLine(draft).at(0)];
        return first.near ? Drawing(track, View::Profile).nearest(*first.near).s : first.s.value_or(0);
    }
    default: {
        Piece piece = track.pieces.at(handle.piece);
        return std::get<double>(findField(fields(piece), keyOf(handle.grip)).get());
    }
    }
}

Vec2 placeOf(const Draft& draft, const Drawing& drawing, const Handle& handle) {
    return isLine(handle.grip) ? drawing.at(valueOf(draft, drawing, handle)) : shapePlace(drawing, handle);
}

void setValue(Draft& draft, const Handle& handle, double value) {
    TrackSpec& track = draft.track();
    if (handle.grip == Grip::Switch) {
        track.leaves.value().s = std::max(0.0, value);
    } else if (!isLine(handle.grip)) {
        const double height = track.start.at.y;
        reshape(track, handle, value);
        if (draft.heights == Heights::Typed && handle.onRamp && handle.grip != Grip::StartHeight &&
            handle.grip != Grip::Length && std::holds_alternative<Straight>(track.pieces[0].shape)) {
            reshape(track, {Grip::StartHeight, 0, handle.section, true}, height);
        }
    } else if (const double length = Drawing(track, View::Plan).length(); handle.grip == Grip::FinishLine) {
        track.finish = value >= length && track.surface != SurfaceKind::Wire ? Finish(FinishRule::Auto)
                                                                             : std::clamp(value, 0.0, length);
    } else {
        for (const std::size_t rider : ridersAtStartLine(draft)) {
            draft.scene.riders[rider].s = std::clamp(value, 0.0, length);
            draft.scene.riders[rider].near.reset();
        }
    }
    mend(draft);
}

double valueAt(const Draft& draft, const Drawing& drawing, const Handle& handle, Vec2 pointer, double from,
               Snap snap) {
    const double step = stepOf(handle.grip, draft.track().surface, snap);
    if (handle.grip == Grip::Switch) {
        const std::vector<TrackSpec>& tracks = draft.scene.tracks;
        const Drawing main =
            drawing.alike(tracks[findId(draft.track().leaves.value().track, idsOf(tracks), "track")]);
        return tidied(step * std::round(main.nearest(pointer).s / step));
    }
    if (isLine(handle.grip)) {
        const double s = drawing.nearest(pointer).s;
        return s > drawing.length() - step ? drawing.length() : tidied(step * std::round(s / step));
    }
    const TrackSpec excerpt = excerptOf(draft.track(), drawing, handle.section);
    const Handle local{
        handle.grip, handle.piece - handle.section.first, {0, handle.section.size()}, handle.onRamp};
    const auto miss = [&](double steps) {
        TrackSpec trial = excerpt;
        reshape(trial, local, steps * step);
        return distanceBetween(shapePlace(drawing.alike(trial), local), pointer);
    };
    // A pattern search over whole steps. It needs no formula for any one kind of handle.
    const double longestStride = unitOf(handle.grip) == Unit::Degree ? 30 / step : kInfinity;
    const double least = handle.grip == Grip::Length || handle.grip == Grip::Radius ? 1 : -kInfinity;
    double steps = std::max(least, std::round(from / step));
    double best = miss(steps);
    for (int stride = 4, tries = 0; stride > 0 && tries < 200; ++tries) {
        const double down = std::max(least, steps - stride);
        const double missUp = miss(steps + stride);
        const double missDown = miss(down);
        if (std::min(missUp, missDown) < best) {
            best = std::min(missUp, missDown);
            steps = missUp < missDown ? steps + stride : down;
            stride *= 2.0 * stride <= std::min(longestStride, 1e6) ? 2 : 1;
        } else {
            stride /= 2;
        }
    }
    return tidied(steps * step) + 0.0;
}

} // namespace trackyard::edit
