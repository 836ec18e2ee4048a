#include "edit/plan_edits.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "edit/curve_edits.h"
#include "edit/lane_edits.h"
#include "edit/scene_edits.h"

namespace trackyard::edit {
namespace {

/// The selected curve, with a height and a width for each point.
CurveSpec spelledOut(const Draft& draft) {
    CurveSpec curve = draft.track().curve.value();
    curve.heights.resize(curve.plan.size());
    curve.widths.resize(curve.plan.size(), draft.track().lanes * scaleOf(draft.track().surface).laneWidth);
    return curve;
}

Vec2 inPlan(const TrackSpec& track, Vec2 place) {
    const auto rounded = [](double metres) { return tidied(std::round(10 * metres) / 10) + 0.0; };
    return {rounded(place.x - track.start.at.x), rounded(-place.y - track.start.at.z)};
}

} // namespace

std::optional<std::size_t> selectedPoint(const Draft& draft) {
    return hasPlan(draft) && draft.selection.point < draft.track().curve->plan.size() ? draft.selection.point
                                                                                      : std::nullopt;
}

Vec2 placeOfPoint(const TrackSpec& track, std::size_t point) {
    const Vec3 place = track.start.at + track.curve->planPoint(point);
    return {place.x, -place.z};
}

double widthAtPoint(const TrackSpec& track, std::size_t point) {
    const std::vector<double>& widths = track.curve->widths;
    return std::max(track.lanes * scaleOf(track.surface).laneWidth, widths.empty() ? 0 : widths.at(point));
}

TrackSpec firstPlan(const std::string& id) {
    return {.id = id,
            .surface = SurfaceKind::Road,
            .lanes = 4,
            .start = {.at = {0, 0.2, 0}},
            .curve =
                CurveSpec{.plan = {{0, 0}, {50, 0}, {100, 0}}, .heights = {0, 0, 0}, .widths = {14, 14, 14}}};
}

void movePlanPoint(Draft& draft, std::size_t point, Vec2 to) {
    CurveSpec curve = draft.track().curve.value();
    curve.plan.at(point) = inPlan(draft.track(), to);
    setCurve(draft, curve);
}

void setPointHeight(Draft& draft, std::size_t point, double height) {
    CurveSpec curve = spelledOut(draft);
    curve.heights.at(point) = toMillimetres(height - draft.track().start.at.y);
    setCurve(draft, curve);
}

void setPointWidth(Draft& draft, std::size_t point, double width) {
    CurveSpec curve = spelledOut(draft);
    curve.widths.at(point) = width;
    const int room = std::max(1, static_cast<int>(width / scaleOf(draft.track().surface).laneWidth + 1e-9));
    if (room < draft.track().lanes) {
        draft.track().lanes = room;
        lineUp(draft);
    }
    setCurve(draft, curve);
}

void addPlanPoint(Draft& draft, std::size_t point, Vec2 at) {
    CurveSpec curve = spelledOut(draft);
    const std::size_t count = curve.plan.size();
    const std::size_t before = std::max<std::size_t>(point, 1) - 1;
    const std::size_t after = curve.closed ? point % count : std::min(point, count - 1);
    const auto index = static_cast<std::ptrdiff_t>(point);
    curve.plan.insert(curve.plan.begin() + index, inPlan(draft.track(), at));
    for (std::vector<double>* list : {&curve.heights, &curve.widths}) {
        const double mean = toMillimetres((list->at(before) + list->at(after)) / 2);
        list->insert(list->begin() + index, mean);
    }
    setCurve(draft, curve);
    draft.selection.point = point;
}

void removePlanPoint(Draft& draft, std::size_t point) {
    CurveSpec curve = spelledOut(draft);
    const auto index = static_cast<std::ptrdiff_t>(point);
    curve.plan.erase(curve.plan.begin() + index);
    curve.heights.erase(curve.heights.begin() + index);
    curve.widths.erase(curve.widths.begin() + index);
    setCurve(draft, curve);
    draft.selection.point = std::max<std::size_t>(point, 1) - 1;
}

void setPlanClosed(Draft& draft, bool closed) {
    CurveSpec curve = draft.track().curve.value();
    curve.closed = closed;
    setCurve(draft, curve);
    setLaps(draft, closed ? std::max(2, draft.track().laps) : 0);
}

Form pointForm(const Draft& draft) {
    const auto table = [](Draft& own) {
        const std::size_t point = selectedPoint(own).value();
        const Vec3 place = own.track().start.at + own.track().curve->planPoint(point);
        return Fields{
            measuredField(tidied(place.y),
                          {"height", "Height", "Of the road here.", Unit::Metre, {-1000, 10'000}}),
            measuredField(widthAtPoint(own.track(), point), {"width",
                                                             "Width",
                                                             "The road's width here. Each lane needs 3.5 m.",
                                                             Unit::Metre,
                                                             {3.5, kWidthLimits.most}}),
            measuredField(tidied(place.x),
                          {"east", "East", "To the right in the plan.", Unit::Metre, kCoordinateLimits}),
            measuredField(tidied(0 - place.z),
                          {"north", "North", "Upwards in the plan.", Unit::Metre, kCoordinateLimits})};
    };
    const auto set = [table](Draft& own, const std::string& key, const Value& value) {
        const double number = std::get<double>(findField(table(own), key).checked(value));
        const std::size_t point = selectedPoint(own).value();
        const Vec2 place = placeOfPoint(own.track(), point);
        if (key == "height" || key == "width") {
            (key == "height" ? setPointHeight : setPointWidth)(own, point, number);
        } else {
            movePlanPoint(own, point, key == "east" ? Vec2{number, place.y} : Vec2{place.x, number});
        }
    };
    return {draft.track().id + ".curve.", table, set, "plan"};
}

} // namespace trackyard::edit
