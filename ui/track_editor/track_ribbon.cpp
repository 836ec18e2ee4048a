#include "ui/track_editor/track_ribbon.h"

#include "edit/plan_edits.h"
#include "edit/scene_edits.h"
#include "ui/scenery/road_painter.h"
#include "ui/track_editor/editor_wording.h"
#include "ui/track_editor/forecast_marks.h"
#include "ui/viewport/kind_ui.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr double kLeastWidth = 7;        ///< px
constexpr double kShortestLine = 2.5;    ///< px; finer detail is merged
constexpr double kColourStep = 4;        ///< px between looks at the push along a line
constexpr double kLeastTaggedPiece = 24; ///< px
constexpr std::size_t kMostRibbonTags = 8;
constexpr std::size_t kManyPieces = 300;

struct Segment {
    QPointF from;
    QPointF to;
    double fromS = 0;
    double toS = 0;
    std::size_t piece = 0;
    bool underFloor = false;
};

bool isGap(const PlacedPiece& piece) {
    return std::holds_alternative<Gap>(piece.shape);
}

/// The lines of the track that are in sight, gaps too. However many pieces there are, there are few of these.
std::vector<Segment> segmentsOf(const TrackRibbon& ribbon, double floor) {
    const QRectF room = ribbon.viewport.rect()
                            .adjusted(-40, -40, 40, 40)
                            .adjusted(-ribbon.width(), -ribbon.width(), ribbon.width(), ribbon.width());
    const std::vector<PlacedPiece>& layout = ribbon.drawing.layout();
    std::vector<Segment> segments;
    // A very long track is a tangle, in which nothing finer than the ribbon is wide can be made out.
    const double perPiece =
        ribbon.drawing.length() * ribbon.viewport.scale / static_cast<double>(layout.size() + 1);
    const double shortest =
        layout.size() > kManyPieces && perPiece < kLeastTaggedPiece ? 1.3 * kLeastWidth : kShortestLine;
    Segment next{.from = ribbon.viewport.pixelOf(ribbon.drawing.jointAt(0))};
    for (std::size_t piece = 0; piece < layout.size(); ++piece) {
        const auto points = ribbon.drawing.points(piece);
        const bool mustEnd =
            piece + 1 == layout.size() || layout[piece].length * ribbon.viewport.scale > 2 * shortest;
        for (const edit::DrawnPoint& point : points) {
            next.to = ribbon.viewport.pixelOf(point.at);
            next.underFloor = next.underFloor || (point.lowEdge < floor && !isGap(layout[piece]));
            if (&point != &points.front() && ((next.to - next.from).manhattanLength() >= shortest ||
                                              (mustEnd && &point == &points.back()))) {
                next.toS = point.s;
                next.piece = piece;
                if (room.intersects(QRectF(next.from, next.to).normalized().adjusted(0, 0, 1, 1))) {
                    segments.push_back(next);
                }
                next = {.from = next.to, .fromS = point.s};
            }
        }
    }
    return segments;
}

/// A little longer than it is, so that no crack opens on the outside of a curve.
void addLine(Canvas& canvas, QPointF from, QPointF to, QRgb colour, double width) {
    if (const double length = QLineF(from, to).length(); length > 0) {
        const QPointF overlap = (0.4 + 0.04 * width) / length * (to - from);
        canvas.line(from - overlap, to + overlap, colour, width);
    }
}

void addColoured(Canvas& canvas, const Segment& segment, const PushMap& pushes, double width) {
    const int parts =
        static_cast<int>(std::clamp(QLineF(segment.from, segment.to).length() / kColourStep, 1.0, 400.0));
    const auto colourOf = [&](int part) {
        return pushColour(pushes.at(mix(segment.fromS, segment.toS, (part + 0.5) / parts)));
    };
    for (int first = 0, end = 1; first < parts; first = end++) {
        const QRgb colour = colourOf(first);
        while (end < parts && colourOf(end) == colour) {
            ++end;
        }
        addLine(canvas, mix(segment.from, segment.to, 1.0 * first / parts),
                mix(segment.from, segment.to, 1.0 * end / parts), colour, width);
    }
}

void addChevrons(Canvas& canvas, const Segment& segment, double width) {
    const double length = QLineF(segment.from, segment.to).length();
    const int count = static_cast<int>(std::min(length / 8, 200.0));
    for (int i = 0; i < count; ++i) {
        const QPointF along = (segment.to - segment.from) / length;
        const QPointF tip = mix(segment.from, segment.to, (i + 0.75) / count);
        for (const double side : {-1.0, 1.0}) {
            canvas.line(tip, tip - 4.5 * along + side * (width / 2 + 2) * QPointF(-along.y(), along.x()),
                        theme().text.rgb(), 1.8);
        }
    }
}

QRgb blended(const QColor& colour, double share) {
    return blend(theme().skyBottom.rgb(), colour.rgb(), share);
}

void addHalos(Canvas& canvas, std::span<const Segment> segments, const edit::Selection& selection,
              double width) {
    for (const Segment& segment : segments) {
        if (std::ranges::binary_search(selection.pieces, segment.piece)) {
            addLine(canvas, segment.from, segment.to, blended(theme().accent, 0.42), width + 12);
        }
    }
    for (const Segment& segment : segments) {
        if (segment.underFloor) {
            addLine(canvas, segment.from, segment.to, theme().bad.rgb(), width + 7);
        }
    }
}

/// Ice, water or rubber shows as a band on each side.
void addPatches(Canvas& canvas, std::span<const Segment> segments, const edit::Drawing& drawing,
                double width) {
    for (const Segment& segment : segments) {
        const Vec2 grip = drawing.layout()[segment.piece].grip;
        const QLineF left = QLineF(segment.from, segment.to).normalVector().unitVector();
        for (const auto& [side, factor] : {std::pair{1.0, grip.x}, {-1.0, grip.y}}) {
            if (const QPointF aside = side * (width / 2 + 4) * (left.p2() - left.p1());
                factor != 1 && std::isfinite(aside.x())) {
                addLine(canvas, segment.from + aside, segment.to + aside,
                        QColor(surfaceColour(factor)).darker(115).rgb(), 6);
            }
        }
    }
}

void addBridges(Canvas& canvas, const TrackRibbon& ribbon, const Scene& scene) {
    for (std::size_t i = 0; i < ribbon.track.pieces.size() && ribbon.drawing.view() == edit::View::Profile;
         ++i) {
        if (const auto* crossing = std::get_if<Crossing>(&ribbon.track.pieces[i].shape)) {
            const StructureSpec& spec = scene.bridges[crossing->deck];
            const double sense = forwardAt(ribbon.drawing.joint(i).heading).x;
            const auto pixel = [&](Vec2 at) {
                return ribbon.viewport.pixelOf(ribbon.drawing.jointAt(i) + Vec2{sense * at.x, at.y});
            };
            for (const auto& [from, to] : uiOf(spec.kind()).sketch(spec)) {
                canvas.line(pixel(from), pixel(to), theme().text.rgb(), 1.3);
            }
        }
    }
}

/// A grade is too gentle to see, so it is given in percent.
void tagGrades(std::vector<Tag>& tags, const TrackRibbon& ribbon) {
    for (const PlacedPiece& piece : ribbon.drawing.layout()) {
        const double grade = 100 * std::tan(piece.start.pitch);
        const QPointF middle = ribbon.viewport.pixelOf(ribbon.drawing.at(piece.s + piece.length / 2));
        if (std::holds_alternative<Straight>(piece.shape) && std::abs(grade) > 0.05 &&
            tags.size() < kMostRibbonTags && ribbon.viewport.rect().contains(middle)) {
            tags.push_back(
                {middle - QPointF(0, 8), {0, -1}, quantity(grade, 1, Unit::None) + u'%', kTrackOrange});
        }
    }
}

/// A railway's buffer stops, its switches, and where its trains start.
void addRailway(Canvas& canvas, const TrackRibbon& ribbon, const edit::Draft& draft) {
    const auto pixel = [&](double s) { return ribbon.viewport.pixelOf(ribbon.drawing.at(s)); };
    for (const std::size_t index : edit::ridersOn(draft.scene, draft.selection.track)) {
        const Rider& rider = draft.scene.riders[index];
        if (edit::lengthOf(rider) > 0 && rider.s) {
            constexpr int kLines = 24;
            const double length = edit::lengthOf(rider);
            for (int i = 0; i < kLines; ++i) {
                addLine(canvas, pixel(*rider.s - length * i / kLines),
                        pixel(*rider.s - length * (i + 1) / kLines), paintOf(draft.scene, index).rgb(),
                        ribbon.width() + 5);
            }
        }
    }
    const TrackSpec& track = ribbon.track;
    for (const auto& [s, stops, meets] :
         {std::tuple{0.0, track.stopsAtStart(), track.leaves.has_value()},
          {ribbon.drawing.length(), track.stopsAtEnd(), track.joins.has_value()}}) {
        if (stops) {
            canvas.fill(QRectF(pixel(s) - QPointF(5, 9), QSizeF(10, 18)), theme().bad.rgb());
        } else if (meets) {
            canvas.disc(pixel(s), 6, theme().accent.rgb());
        }
    }
}

/// Ticks between the pieces, posts under a profile, and tags.
std::vector<Tag> addFittings(Canvas& canvas, const TrackRibbon& ribbon, double floor) {
    const edit::Drawing& drawing = ribbon.drawing;
    const bool profile = drawing.view() == edit::View::Profile;
    std::vector<Tag> tags;
    for (std::size_t i = 0; i < drawing.layout().size(); ++i) {
        const PlacedPiece& piece = drawing.layout()[i];
        const double pixels = piece.length * ribbon.viewport.scale;
        const auto points = drawing.points(i);
        const QPointF start = ribbon.viewport.pixelOf(points[0].at);
        if (pixels > kLeastTaggedPiece / 2 && ribbon.viewport.rect().contains(start)) {
            const QLineF across =
                QLineF(start, ribbon.viewport.pixelOf(points[1].at)).normalVector().unitVector();
            const QPointF reach = (ribbon.width() / 2 + 3.5) * (across.p2() - across.p1());
            if (std::isfinite(reach.x())) {
                canvas.line(start - reach, start + reach, kTrackEdge, 1.4);
            }
            if (const double foot = ribbon.viewport.pixelOf({0, floor}).y();
                profile && foot > start.y() && std::cos(piece.start.pitch) > 0.3) {
                canvas.line(start, {start.x(), foot}, withAlpha(theme().mutedText, 90).rgba(), 2);
            }
        }
        const bool hidden = profile ? std::holds_alternative<Turn>(piece.shape)
                                    : std::holds_alternative<Loop>(piece.shape) ||
                                          std::holds_alternative<Crossing>(piece.shape);
        if (hidden && pixels > kLeastTaggedPiece && tags.size() < kMostRibbonTags) {
            if (const QPointF middle = ribbon.viewport.pixelOf(drawing.at(piece.s + piece.length / 2));
                ribbon.viewport.rect().contains(middle)) {
                tags.push_back({middle - QPointF(0, ribbon.width() / 2 + 4),
                                {0, -1},
                                pieceName({piece.shape}),
                                kTrackOrange});
            }
        }
    }
    return tags;
}

} // namespace

double TrackRibbon::width() const {
    const double real = track.lanes * scaleOf(track.surface).laneWidth * viewport.scale;
    const double share = drawing.fromAbove() ? 1 : 0.5; // a camera sees it at a slant
    return drawing.view() == edit::View::Profile ? kLeastWidth : std::max(kLeastWidth, share * real);
}

void TrackRibbon::addFaintly(Canvas& canvas) const {
    for (const Segment& segment : segmentsOf(*this, -kInfinity)) {
        if (!isGap(drawing.layout()[segment.piece])) {
            addLine(canvas, segment.from, segment.to, blended(kTrackOrange, 0.4), width() - 2);
        }
    }
}

Tag TrackRibbon::addAsBranch(Canvas& canvas) const {
    for (const Segment& segment : segmentsOf(*this, -kInfinity)) {
        addLine(canvas, segment.from, segment.to, kTrackEdge, 3);
    }
    for (const auto& [s, meets] :
         {std::pair{0.0, track.leaves.has_value()}, {drawing.length(), track.joins.has_value()}}) {
        canvas.disc(viewport.pixelOf(drawing.at(s)), 4.5, (meets ? theme().accent : theme().bad).rgb());
    }
    const QPointF middle = viewport.pixelOf(drawing.at(drawing.length() / 2));
    const double side = middle.y() < viewport.pixelOf(drawing.at(0)).y() ? -1 : 1;
    return {middle + QPointF(0, 6 * side), {0, side}, toQString(track.id), kTrackEdge};
}

void TrackRibbon::addPushLine(Canvas& canvas, const PushMap& pushes) const {
    constexpr double kWidth = 4; // px
    std::vector<Segment> segments = segmentsOf(*this, -kInfinity);
    std::erase_if(segments,
                  [this](const Segment& segment) { return isGap(drawing.layout()[segment.piece]); });
    for (const Segment& segment : segments) {
        addLine(canvas, segment.from, segment.to, 0xff20242c, kWidth + 2);
    }
    for (const Segment& segment : segments) {
        addColoured(canvas, segment, pushes, kWidth);
    }
}

std::vector<Tag> TrackRibbon::add(Canvas& canvas, const edit::Draft& draft, const PushMap* pushes) const {
    const double floor = draft.scene.world.floor;
    const std::vector<Segment> segments = segmentsOf(*this, floor - edit::floorTolerance(track.surface));
    const auto widthOf = [&](const Segment& segment) { // a circuit's way home is thinner
        if (const std::vector<double>& knots = drawing.knots();
            !knots.empty() && drawing.view() == edit::View::Plan) {
            const auto next = static_cast<std::size_t>(
                std::ranges::upper_bound(knots.begin() + 1, knots.end() - 1, segment.toS) - knots.begin());
            const double share = std::clamp(
                (segment.toS - knots[next - 1]) / (knots[next] - knots[next - 1] + 1e-9), 0.0, 1.0);
            return std::max(width(), viewport.scale * mix(edit::widthAtPoint(track, next - 1),
                                                          edit::widthAtPoint(track, next), share));
        }
        return segment.piece < track.pieces.size() || track.curve ? width() : 0.55 * width();
    };
    addHalos(canvas, segments, draft.selection, width());
    addPatches(canvas, segments, drawing, width());
    addBridges(canvas, *this, draft.scene);
    std::vector<Tag> tags = addFittings(canvas, *this, floor);
    for (const Segment& segment : segments) {
        if (isGap(drawing.layout()[segment.piece])) {
            addDashes(canvas, std::array{segment.from, segment.to}, theme().mutedText.rgb(), 1);
        } else {
            addLine(canvas, segment.from, segment.to, kTrackEdge, widthOf(segment) + 2);
        }
    }
    for (const Segment& segment : segments) {
        const PlacedPiece& piece = drawing.layout()[segment.piece];
        if (!isGap(piece)) {
            pushes != nullptr ? addColoured(canvas, segment, *pushes, widthOf(segment))
                              : addLine(canvas, segment.from, segment.to, kTrackOrange, widthOf(segment));
        }
        if (std::holds_alternative<Booster>(piece.shape)) {
            addChevrons(canvas, segment, std::min(widthOf(segment), 12.0));
        }
    }
    if (track.surface == SurfaceKind::Rail) {
        addRailway(canvas, *this, draft);
        tagGrades(tags, *this);
    }
    return tags;
}

} // namespace trackyard::ui
