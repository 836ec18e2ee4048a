#include "survey/road.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "platform/text_file.h"
#include "survey/smoother.h"
#include <fmt/format.h>
#include <numeric>

namespace trackyard::survey {
namespace {

using Values = Smoother::Values;

constexpr double kUsualWidth = 10.5;     ///< m
constexpr double kLongestRoad = 100'000; ///< m
constexpr double kEasyRadius = 8;        ///< m; a turn that is tighter is smoothed more
constexpr double kLeastRadius = 3;       ///< m
constexpr double kOverGrass = 0.2;       ///< m at its lowest, so that a car that runs off can drive back on

InputError faultAt(const std::string& name, const Mark& mark, std::string_view fault) {
    return InputError(fmt::format("{}, line {}: {}", name, mark.line, fault));
}

Figure countOf(std::size_t count) {
    return {static_cast<double>(count), Unit::Count};
}

Values stridesOf(const std::vector<Mark>& marks) {
    Values strides;
    for (std::size_t i = 1; i < marks.size(); ++i) {
        strides.push_back(norm(marks[i].at - marks[i - 1].at));
    }
    return strides;
}

double medianOf(Values values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// A receiver that stands still wanders on the spot, and one that logs quickly moves less than its own noise.
void dropRepeats(std::vector<Mark>& marks) {
    constexpr double kLeastStride = 2.5; // m
    std::vector<Mark> kept;
    for (const Mark& mark : marks) {
        if (kept.empty() || norm(mark.at - kept.back().at) >= kLeastStride) {
            kept.push_back(mark);
        }
    }
    marks = std::move(kept);
}

/// A mistyped number, or a bad fix, lies far from both of its neighbours, which lie near each other.
void refuseStrays(const std::vector<Mark>& marks, const std::string& name) {
    const Values strides = stridesOf(marks);
    const double usual = medianOf(strides);
    for (std::size_t i = 1; i < strides.size(); ++i) {
        if (const double away = std::min(strides[i - 1], strides[i]);
            away > std::max({50.0, 5 * usual, 3 * norm(marks[i + 1].at - marks[i - 1].at)})) {
            throw faultAt(
                name, marks[i],
                fmt::format("this point is {:.0f} m from those on either side of it; correct it or delete it",
                            away));
        }
    }
}

/// Whether the line comes back to its start. If it goes on round again, as a logger's does, the rest is
/// dropped.
bool closeRing(std::vector<Mark>& marks) {
    constexpr double kNear = 15;     // m
    constexpr double kLeastLap = 80; // m
    const Values strides = stridesOf(marks);
    const Vec2 start = marks.front().at;
    const auto away =
        std::ranges::find_if(marks, [&](const Mark& mark) { return norm(mark.at - start) > kNear; });
    if (away == marks.end() || marks.size() < 4) {
        return false;
    }
    const Vec2 outward = 1 / norm(away->at - start) * (away->at - start);
    double length = 0;
    for (std::size_t i = 1; i < marks.size(); ++i) {
        length += strides[i - 1];
        const Vec2 from = marks[i - 1].at - start;
        const Vec2 to = marks[i].at - start;
        const bool level = std::abs(marks[i].height - marks.front().height) < 10;
        if (length > kLeastLap && i > 2 &&
            (norm(to) < 1 || (level && dot(from, outward) < 0 && dot(to, outward) >= -1 &&
                              std::abs(dot(to, leftOf(outward))) < kNear + dot(to, outward) / 2 &&
                              dot(to - from, outward) > 0.7 * strides[i - 1]))) {
            marks.resize(i);
            return true;
        }
    }
    const Vec2 gap = start - marks.back().at;
    return length > kLeastLap && norm(gap) < std::min(length / 6, std::max(kNear, 2.5 * medianOf(strides))) &&
           dot(gap, outward) > -0.3 * norm(gap);
}

/// The marks of a line, and curves that are fitted to them.
class Fitting {
public:
    Fitting(const std::vector<Mark>& marks, bool ring) : marks_(marks), ring_(ring), smoother_(lay()) {}

    std::size_t nodes() const { return nodes_; }
    double spacing() const { return spacing_; }
    /// The one that is nearest to a node.
    const Mark& markAt(std::size_t node) const {
        return marks_[static_cast<std::size_t>(
            std::ranges::lower_bound(places_.begin(), places_.end() - 1, static_cast<double>(node) - 0.5) -
            places_.begin())];
    }

    /// `reach` is in metres.
    Values curveOf(double Mark::* part, Interval reach) const {
        const Values measured = partsOf([part](const Mark& mark) { return mark.*part; });
        return smoother_.fit(measured, Values(nodes_, reachFor(measured, reach)));
    }

    /// Seen from above. Where that turns too tightly, it is smoothed more for as long as that helps.
    std::vector<Vec2> plan() const {
        constexpr Interval kReach{2.5, 25}; // m
        const Values east = partsOf([&](const Mark& mark) { return mark.at.x - marks_[0].at.x; });
        const Values north = partsOf([&](const Mark& mark) { return mark.at.y - marks_[0].at.y; });
        Values reach(nodes_, std::sqrt(reachFor(east, kReach) * reachFor(north, kReach)));
        std::vector<Vec2> best;
        double widest = -1;
        for (int round = 0; round < 8 && widest < kEasyRadius; ++round) {
            std::vector<Vec2> points(nodes_);
            std::ranges::transform(smoother_.fit(east, reach), smoother_.fit(north, reach), points.begin(),
                                   [](double x, double y) { return Vec2{x, y}; });
            const Values radii = radiiOf(points);
            if (const double tightest = std::ranges::min(radii); tightest > widest || best.empty()) {
                widest = tightest;
                best = std::move(points);
            }
            reach = widened(reach, radii);
        }
        return best;
    }

    Values radiiOf(const std::vector<Vec2>& points) const {
        Values radii(nodes_, kInfinity);
        for (std::size_t i = ring_ ? 0 : 1; i < nodes_ - (ring_ ? 0 : 1); ++i) {
            const Vec2 before = points[i] - points[(i + nodes_ - 1) % nodes_];
            const Vec2 after = points[(i + 1) % nodes_] - points[i];
            radii[i] = (norm(before) + norm(after)) / 2 /
                       (std::abs(std::atan2(dot(leftOf(before), after), dot(before, after))) + 1e-12);
        }
        return radii;
    }

    /// The furthest (m) that a mark is from that plan, to its side.
    double greatestMove(const std::vector<Vec2>& points) const {
        double greatest = 0;
        for (std::size_t i = 0; i < marks_.size(); ++i) {
            const std::size_t node = std::min(static_cast<std::size_t>(places_[i]), nodes_ - (ring_ ? 1 : 2));
            const Vec2 along = points[(node + 1) % nodes_] - points[node];
            greatest =
                std::max(greatest, std::abs(dot(marks_[i].at - marks_[0].at - points[node], leftOf(along))) /
                                       norm(along));
        }
        return greatest;
    }

private:
    Smoother lay() {
        const Values strides = stridesOf(marks_);
        places_ = {0};
        std::partial_sum(strides.begin(), strides.end(), std::back_inserter(places_));
        const double length = places_.back() + (ring_ ? norm(marks_.back().at - marks_.front().at) : 0);
        usualStride_ = medianOf(strides);
        const double legs = std::max(
            8.0, std::round(length / std::max({2.0, usualStride_ / 10, std::ranges::max(strides) / 100})));
        spacing_ = length / legs;
        nodes_ = static_cast<std::size_t>(legs) + (ring_ ? 0 : 1);
        for (double& place : places_) {
            place /= spacing_;
        }
        return {places_, nodes_, ring_};
    }

    template <class Part>
    Values partsOf(const Part& part) const {
        Values values;
        std::ranges::transform(marks_, std::back_inserter(values), part);
        return values;
    }

    /// In nodes. Points that lie far apart were chosen, and are not noisy.
    double reachFor(const Values& measured, Interval metres) const {
        constexpr double kSparse = 40;   // m
        constexpr double kMostNoise = 6; // m
        const double noise = usualStride_ > kSparse ? 0 : std::min(kMostNoise, smoother_.noiseIn(measured));
        return smoother_.reachFor(
            measured, noise, {std::max(1.0, metres.least / spacing_), std::max(1.0, metres.most / spacing_)});
    }

    Values widened(const Values& reach, const Values& radii) const {
        Values wider = reach;
        for (std::size_t i = 0; i < nodes_; ++i) {
            const auto around = static_cast<std::size_t>(
                radii[i] < kEasyRadius ? std::min(4 * reach[i], static_cast<double>(nodes_) / 2) : 0);
            for (std::size_t k = 0; k < 2 * around; ++k) {
                const std::size_t node = (i + nodes_ - around + k) % nodes_;
                wider[node] = 1.2 * reach[node];
            }
        }
        return wider;
    }

    const std::vector<Mark>& marks_;
    bool ring_;
    Values places_;
    std::size_t nodes_ = 0;
    double spacing_ = 0;
    double usualStride_ = 0;
    Smoother smoother_;
};

double toCentimetres(double metres) {
    return tidied(std::round(100 * metres) / 100) + 0.0;
}

void requireRoad(const std::vector<Mark>& marks, const std::string& name) {
    if (marks.size() < kFewestCurvePoints) {
        throw InputError(fmt::format("{} has fewer than {} points that lie metres apart; x and y must be in "
                                     "metres, unless a heading gives their unit",
                                     name, kFewestCurvePoints));
    }
    refuseStrays(marks, name);
    double length = 0;
    for (std::size_t i = 1; i < marks.size(); ++i) {
        length += norm(marks[i].at - marks[i - 1].at);
        if (length > kLongestRoad) {
            throw faultAt(name, marks[i],
                          "the road passes 100 km here, which is the most that can be imported");
        }
    }
}

} // namespace

Imported roadAlong(CentreLine line, const std::string& name) {
    const std::size_t given = line.marks.size();
    std::vector<Mark>& marks = line.marks;
    dropRepeats(marks);
    requireRoad(marks, name);
    const std::size_t apart = marks.size();
    const bool ring = closeRing(marks);
    const Fitting fitting(marks, ring);
    const std::vector<Vec2> plan = fitting.plan();
    const Values radii = fitting.radiiOf(plan);
    const auto tightest = std::ranges::min_element(radii);
    if (!(*tightest >= kLeastRadius)) {
        throw faultAt(name, fitting.markAt(static_cast<std::size_t>(tightest - radii.begin())),
                      "the line doubles back here, more sharply than a car can turn; check that its points "
                      "are in order");
    }
    const Values heights = line.hasHeights ? fitting.curveOf(&Mark::height, {6, 60}) : Values(plan.size());
    const Values widths =
        line.hasWidths ? fitting.curveOf(&Mark::width, {4, 20}) : Values(plan.size(), kUsualWidth);
    const auto [lowest, highest] = std::ranges::minmax(heights);

    // Few enough points to edit by hand, and enough to keep the tightest turn.
    const std::size_t legs = plan.size() - (ring ? 0 : 1);
    const double wanted =
        static_cast<double>(legs) * fitting.spacing() / std::clamp(0.7 * *tightest, 4.0, 25.0);
    const std::size_t stride =
        std::max(static_cast<std::size_t>(
                     std::max(1.0, std::round(static_cast<double>(legs) / std::max(8.0, wanted)))),
                 legs / (kMostPlanPoints - 2) + 1);
    const std::size_t parts = legs / stride;
    CurveSpec curve{.closed = ring};
    for (std::size_t i = 0; i < parts + (ring ? 0 : 1); ++i) {
        const std::size_t node = i * legs / parts;
        curve.plan.push_back(
            {toCentimetres(plan[node].x - plan[0].x), toCentimetres(plan[0].y - plan[node].y)});
        curve.heights.push_back(toCentimetres(heights[node] - lowest));
        curve.widths.push_back(toCentimetres(std::clamp(widths[node], 0.0, kWidthLimits.most)));
    }
    const double lane = scaleOf(SurfaceKind::Road).laneWidth;
    const auto [narrowest, widest] = std::ranges::minmax(curve.widths);
    Imported road{{.id = "road",
                   .surface = SurfaceKind::Road,
                   .lanes = std::clamp(static_cast<int>(narrowest / lane), 1, 4),
                   .start = {.at = {0, kOverGrass, 0}},
                   .laps = ring ? 1 : 0,
                   .curve = curve}};
    const auto metres = [](double length) { return Figure{length, Unit::Metre}; };
    road.notes.push_back(
        {ring ? "Made a circuit of %1 from %2 points." : "Made an open road of %1 from %2 points.",
         {metres(under("curve", [&] { return Track(road.track).length(); })), countOf(given)}});
    if (marks.size() + 3 < apart) {
        road.notes.push_back({"The points go on past the start, and only the first lap was kept."});
    }
    road.notes.push_back({"Smoothing moved the line by up to %1. The tightest turn has a radius of %2.",
                          {metres(fitting.greatestMove(plan)), metres(std::min(*tightest, 1e5))}});
    road.notes.push_back(line.hasWidths
                             ? Cause{"It is from %1 to %2 wide.",
                                     {metres(std::max(lane, narrowest)), metres(std::max(lane, widest))}}
                             : Cause{"The file gives no widths, so it is %1 wide.", {metres(kUsualWidth)}});
    road.notes.push_back(line.hasHeights
                             ? Cause{"Its highest point is %1 above its lowest.", {metres(highest - lowest)}}
                             : Cause{"The file gives no heights, so it is level."});
    return road;
}

Imported importTrack(std::string_view bytes, const std::string& name) {
    const std::string text = decode(bytes, name).utf8;
    if (const std::string lower = lowerCase(name);
        lower.ends_with(".yaml") || lower.ends_with(".yml") ||
        text.find("characteristic_sections") != std::string::npos) {
        return readRunningPath(text, name);
    }
    return roadAlong(trimmed(text).starts_with('<') ? readGpx(text, name) : readTable(text, name), name);
}

Scene sceneAround(const TrackSpec& track, const std::string& title) {
    constexpr double kSlowest = 8; // m/s
    return {.title = title,
            .duration = std::max(600.0, 100 * std::ceil(Track(track).length() / kSlowest / 100)),
            .tracks = {track}};
}

} // namespace trackyard::survey
