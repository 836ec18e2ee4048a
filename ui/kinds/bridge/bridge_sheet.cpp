#include "ui/kinds/bridge/bridge_sheet.h"

#include "kinds/bridge/edits.h"
#include "kinds/bridge/member_edits.h"
#include "ui/track_editor/editor_wording.h"
#include "ui/track_editor/forecast_marks.h"
#include "ui/track_editor/track_ribbon.h"
#include "ui/viewport/arrows.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include "world/crossings.h"

namespace trackyard::ui {
namespace {

constexpr std::size_t kMostMemberTags = 8;
constexpr std::size_t kMostDetailedNodes = 1000; ///< nodes

} // namespace

BridgeSheet::BridgeSheet(const edit::Draft& draft, const edit::Survey& survey, const Viewport& viewport)
    : draft_(draft), spec_(edit::openBridge(draft)), survey_(survey), viewport_(viewport),
      ends_(endsOf(spec_)) {
    for (const bridge::Node& node : spec_.nodes) {
        pixels_.push_back(viewport.pixelOf(node.at));
    }
}

edit::Parts BridgeSheet::partsIn(const QRectF& area) const {
    edit::Parts parts{draft_.selection.parts->bridge};
    for (std::size_t i = 0; i < ends_.size(); ++i) {
        if (area.contains(QLineF(pixels_[ends_[i].from], pixels_[ends_[i].to]).center())) {
            parts.members.push_back(i);
        }
    }
    for (std::size_t i = 0; i < pixels_.size(); ++i) {
        if (area.contains(pixels_[i])) {
            parts.nodes.push_back(i);
        }
    }
    return parts;
}

bridge::Stress BridgeSheet::stressIn(std::size_t member) const {
    return member < survey_.stresses.size() ? survey_.stresses[member] : bridge::Stress();
}

void BridgeSheet::addGuides(Canvas& canvas, const edit::PenPlace& snap) const {
    const QPointF at = viewport_.pixelOf(snap.at);
    const QRgb ink = withAlpha(theme().accent, 110).rgba();
    if (snap.plumb) {
        canvas.line({at.x(), 0}, {at.x(), viewport_.size.height()}, ink);
    }
    if (snap.level) {
        canvas.line({0, at.y()}, {viewport_.size.width(), at.y()}, ink);
    }
}

void BridgeSheet::addRules(Canvas& canvas, std::vector<Tag>& tags) const {
    const double span = edit::spanOf(draft_.scene, draft_.selection.parts->bridge);
    const double middle = viewport_.pixelOf({span / 2, 0}).x();
    addDashes(canvas, std::array{QPointF(middle, 0), QPointF(middle, viewport_.size.height())},
              withAlpha(theme().mutedText, 90).rgba(), 1);
    if (spec_.rules.height && survey_.structure) {
        const double ceiling = survey_.structure->bounds.low.y + *spec_.rules.height;
        const std::array line{viewport_.pixelOf({0, ceiling}), viewport_.pixelOf({span, ceiling})};
        addDashes(canvas, line, theme().bad.rgb(), 1.2);
        tags.push_back({line[0] + QPointF(0, 4), {1, 1}, Text::tr("Greatest height"), theme().bad});
    }
    if (spec_.rules.block) {
        const QPointF corner = viewport_.pixelOf({(span - *spec_.rules.block) / 2, 0});
        canvas.fill(QRectF(corner - QPointF(0, 16), QSizeF(*spec_.rules.block * viewport_.scale, 12)),
                    withAlpha(theme().mutedText, 110).rgba());
    }
}

/// On the side of each member that it stretches.
void BridgeSheet::addMoments(Canvas& canvas, std::vector<Tag>& tags) const {
    constexpr int kStrips = 16;
    const std::vector<bridge::Flexure>& members = survey_.worst.rest->members;
    std::vector<double> moments;
    for (const bridge::Flexure& member : members) {
        for (int k = 0; k <= kStrips; ++k) {
            moments.push_back(member.rigidity > 0 ? member.momentAt(1.0 * k / kStrips, member.endTorques())
                                                  : 0);
        }
    }
    const auto peak = std::ranges::max_element(moments, {}, [](double moment) { return std::abs(moment); });
    if (*peak == 0) {
        tags.push_back({viewport_.rect().center() + QPointF(0, 90),
                        {0, 1},
                        Text::tr("Nothing bends: its joints are pinned"),
                        theme().mutedText});
        return;
    }
    const QColor ink = asInk(0x7a5cc4);
    for (std::size_t i = 0; i < members.size(); ++i) {
        const QLineF axis(pixels_[ends_[i].from], pixels_[ends_[i].to]);
        const QPointF left = 34 / std::abs(*peak) / (axis.length() + 1e-9) * QPointF(axis.dy(), -axis.dx());
        for (std::size_t k = 0; k < kStrips; ++k) {
            const std::size_t first = i * (kStrips + 1) + k;
            const std::array feet{axis.pointAt(static_cast<double>(k) / kStrips),
                                  axis.pointAt(static_cast<double>(k + 1) / kStrips)};
            const std::array tops{feet[0] + moments[first] * left, feet[1] + moments[first + 1] * left};
            canvas.fill(std::array{feet[0], feet[1], tops[1], tops[0]}, withAlpha(ink, 70).rgba());
            canvas.line(tops[0], tops[1], ink.rgb(), 1.2);
            if (const auto at = static_cast<std::size_t>(peak - moments.begin());
                at == first || (at == first + 1 && k + 1 == kStrips)) {
                tags.push_back({tops.at(at - first) + QPointF(8, 0),
                                {1, 0},
                                momentText(std::abs(*peak) / survey_.structure->elements[i].sticks),
                                ink});
            }
        }
    }
}

void BridgeSheet::addLoading(Canvas& canvas, std::vector<Tag>& tags) const {
    std::vector<QPointF> places;
    places.reserve(survey_.loading.extra.size());
    for (const bridge::PointLoad& point : survey_.loading.points) {
        places.push_back(QLineF(pixels_[ends_[point.member].from], pixels_[ends_[point.member].to])
                             .pointAt(point.fraction));
    }
    for (std::size_t i = 0; i < survey_.loading.extra.size() && survey_.loading.points.empty(); ++i) {
        places.push_back(pixels_[survey_.loading.extra[i].node]);
    }
    const double foot = std::ranges::max(pixels_, {}, &QPointF::y).y() + 46; // its label clears the members
    for (const QPointF& at : places) {
        addArrow(canvas, QLineF(at, {at.x(), foot}), theme().good);
    }
    if (!places.empty()) {
        tags.push_back(
            {{places.at(places.size() / 2).x(), foot + 3},
             {0, 1},
             (survey_.basis == edit::SurveyBasis::WorstTraffic ? Text::tr("The traffic at its worst: %1")
                                                               : Text::tr("It fails at %1"))
                 .arg(forceText(survey_.load())),
             theme().good});
    }
}

void BridgeSheet::addGrid(Canvas& canvas) const {
    const double grid = edit::gridOf(draft_.scene, draft_.selection.parts->bridge);
    const Vec2 low = viewport_.pointAt(viewport_.rect().bottomLeft());
    const Vec2 high = viewport_.pointAt(viewport_.rect().topRight());
    const QRgb ink = withAlpha(theme().mutedText, 110).rgba();
    for (auto row = std::llround(low.y / grid);
         grid * viewport_.scale >= 6 && row <= std::llround(high.y / grid); ++row) {
        for (auto column = std::llround(low.x / grid); column <= std::llround(high.x / grid); ++column) {
            const QPointF at =
                viewport_.pixelOf(grid * Vec2{static_cast<double>(column), static_cast<double>(row)});
            canvas.fill(QRectF(std::floor(at.x()), std::floor(at.y()), 1, 1), ink);
        }
    }
}

/// Where the track arrives and leaves.
void BridgeSheet::addTrack(Canvas& canvas) const {
    if (const std::optional<PiecePlace> at = crossingOf(draft_.scene, draft_.selection.parts->bridge)) {
        const QPointF start = viewport_.pixelOf({});
        const QPointF end = viewport_.pixelOf(
            std::get<Crossing>(draft_.scene.tracks[at->track].pieces[at->piece].shape).road.back());
        canvas.line({std::min(0.0, start.x()), start.y()}, start, kTrackOrange, 7);
        canvas.line(end, {std::max(viewport_.size.width(), end.x()), end.y()}, kTrackOrange, 7);
    }
}

void BridgeSheet::addMembers(Canvas& canvas) const {
    const auto stroke = [&](std::size_t i, QRgb colour, double width) {
        canvas.line(pixels_[ends_[i].from], pixels_[ends_[i].to], colour, width);
    };
    for (std::size_t i = 0; i < ends_.size(); ++i) {
        const double width = survey_.structure ? memberWidth(*survey_.structure, i, viewport_.scale) : 3;
        const bridge::Stress stress = stressIn(i);
        if (draft_.selection.parts->hasMember(i)) {
            stroke(i, withAlpha(theme().accent, 100).rgba(), width + 11);
        }
        if (spec_.members[i].road) {
            stroke(i, kTrackOrange, width + 5);
        }
        if (stress.utilisation >= kNearFailure || (survey_.fault && survey_.fault->member == i)) {
            stroke(i, kDangerColour, width + 6);
        }
        stroke(i, memberColour(stress), width);
    }
}

void BridgeSheet::addNode(Canvas& canvas, std::size_t node, std::vector<Tag>& tags) const {
    const bridge::Node& own = spec_.nodes[node];
    const QPointF at = pixels_[node];
    const QRgb ink = theme().text.rgb();
    if (own.support == bridge::Support::Pin) {
        canvas.fill(std::array{at, at + QPointF(9, 15), at + QPointF(-9, 15)}, ink);
    } else if (own.support == bridge::Support::Fixed) {
        canvas.fill(QRectF(at + QPointF(-9, -3), QSizeF(18, 18)), ink);
    } else if (own.support == bridge::Support::Roller) {
        canvas.fill(std::array{at, at + QPointF(8, 9), at + QPointF(-8, 9)}, ink);
        canvas.disc(at + QPointF(-4, 12), 3, ink);
        canvas.disc(at + QPointF(4, 12), 3, ink);
    }
    if (own.support != bridge::Support::None) {
        canvas.line(at + QPointF(-13, 16), at + QPointF(13, 16), ink, 2);
    }
    if (own.mass > 0) {
        addHungMass(canvas, at);
    }
    if (own.load != Vec2{}) {
        addArrow(canvas, QLineF(at, at + 26 / norm(own.load) * QPointF(own.load.x, -own.load.y)),
                 asInk(0x7a5cc4));
    }
    if ((own.mass > 0 || own.load != Vec2{}) && tags.size() < kMostMemberTags &&
        viewport_.rect().contains(at)) {
        tags.push_back({at + QPointF(10, 16),
                        {1, 0},
                        own.mass > 0 ? massText(own.mass) : forceText(norm(own.load)),
                        theme().mutedText});
    }
    if (survey_.fault && survey_.fault->node == node) {
        canvas.disc(at, 11, kDangerColour);
    }
    if (draft_.selection.parts->hasNode(node)) {
        canvas.disc(at, 8, theme().accent.rgb());
    }
    if (pixels_.size() <= kMostDetailedNodes) {
        canvas.disc(at, 4, ink);
        canvas.disc(at, 2.4, spec_.joints == bridge::Joints::Rigid ? ink : theme().panel.rgb());
    }
}

void BridgeSheet::addFolding(Canvas& canvas) const {
    const double reach = std::min(34.0, 0.1 * survey_.structure->size() * viewport_.scale);
    const auto folded = [&](std::size_t node) {
        return pixels_[node] + reach * QPointF((*survey_.folding)[node].x, -(*survey_.folding)[node].y);
    };
    for (const auto [from, to] : ends_) {
        addDashes(canvas, std::array{folded(from), folded(to)}, theme().bad.rgb(), 1.5);
    }
    for (std::size_t i = 0; i < pixels_.size() && pixels_.size() <= kMostDetailedNodes; ++i) {
        if (norm((*survey_.folding)[i]) > 0.45) {
            addArrow(canvas, QLineF(pixels_[i], folded(i)), theme().bad, 0.7);
        }
    }
}

Tag BridgeSheet::tagOf(const BridgePart& part) const {
    if (part.kind == BridgePart::Kind::Node) {
        const bridge::Node& node = spec_.nodes[part.index];
        return {
            pixels_[part.index] - QPointF(0, 9),
            {0, -1},
            Text::tr("%1 at %2, %3").arg(toQString(node.id), lengthText(node.at.x), lengthText(node.at.y)),
            theme().accent};
    }
    const auto [from, to] = ends_[part.index];
    QString text = Text::tr("%1, %2").arg(toQString(spec_.members[part.index].id),
                                          lengthText(norm(spec_.nodes[to].at - spec_.nodes[from].at)));
    if (!survey_.stresses.empty()) {
        text = Text::tr("%1: %2").arg(
            text, stressText(survey_.structure->elements[part.index], stressIn(part.index)));
    }
    return {QLineF(pixels_[from], pixels_[to]).center() - QPointF(0, 8), {0, -1}, text, theme().accent};
}

std::vector<Tag> BridgeSheet::add(Canvas& canvas, const std::optional<BridgePart>& pointedAt,
                                  bool withMoments) const {
    std::vector<Tag> tags;
    if (pointedAt &&
        pointedAt->index < (pointedAt->kind == BridgePart::Kind::Node ? pixels_.size() : ends_.size())) {
        tags.push_back(tagOf(*pointedAt));
    }
    addGrid(canvas);
    addTrack(canvas);
    addRules(canvas, tags);
    if (withMoments && !survey_.worst.folds()) {
        addMoments(canvas, tags);
    }
    addMembers(canvas);
    if (survey_.folding && survey_.worst.folds()) {
        addFolding(canvas);
    } else if (survey_.basis != edit::SurveyBasis::Nothing) {
        addLoading(canvas, tags);
    }
    for (std::size_t i = 0; i < pixels_.size(); ++i) {
        addNode(canvas, i, tags);
    }
    return tags;
}

} // namespace trackyard::ui
