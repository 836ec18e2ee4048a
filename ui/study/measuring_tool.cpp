#include "ui/study/measuring_tool.h"

#include "ui/render/line_distance.h"
#include "ui/study/measuring_marks.h"
#include "ui/study/track_picking.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr double kGripReach = 11; ///< px
constexpr double kSnapReach = 8;  ///< px from a track, within which the tape's end jumps to it
constexpr double kGateReach = 70; ///< px from a track, beyond which a gate is put away
constexpr double kFlash = 0.15;   ///< s for which a gate's lamp shows a passage

Vec3 tidiedPoint(Vec3 point) {
    const auto tidy = [](double metres) {
        return std::clamp(std::round(metres * 1e5) / 1e5, kCoordinateLimits.least, kCoordinateLimits.most) +
               0.0;
    };
    return {tidy(point.x), tidy(point.y), tidy(point.z)};
}

} // namespace

MeasuringTool::MeasuringTool(Document& document, RaceView& view, const RunController& run,
                             const GateLog& gates)
    : document_(document), view_(view), run_(run), gates_(gates) {
    connect(&document, &Document::changed, this, [this] {
        grip_.reset();
        dragged_.reset();
        view_.setReferenceHeight(tools().referenceHeight.value_or(0));
    });
}

Vec3 MeasuringTool::anchor() const {
    const std::optional<std::size_t> rider = view_.subject();
    const Projection projection = view_.projection();
    const Vec3 place =
        rider ? kinematicsOf(run_.model(), run_.snapshot().state, *rider).pose.position : Vec3();
    return rider && projection.toView(place).z < projection.nearPlane() ? place : projection.camera().target;
}

Tape MeasuringTool::newTape() const {
    const QPointF middle = QRectF(view_.rect()).center();
    const QPointF half(view_.width() / 8.0, 0);
    return {tidiedPoint(pointInPicture(view_.projection(), middle - half, anchor())),
            tidiedPoint(pointInPicture(view_.projection(), middle + half, anchor()))};
}

/// The lowest point of the tracks, as most lessons want it.
double MeasuringTool::newReferenceHeight() const {
    double lowest = kInfinity;
    for (const Track& track : run_.model().surfaces.tracks()) {
        for (const Span& span : track.spans()) {
            for (const CurvePoint& point :
                 span.solid() ? track.samples(span) : std::span<const CurvePoint>()) {
                lowest = std::min(lowest, point.frame.position.y);
            }
        }
    }
    return std::isfinite(lowest) ? tidiedPoint({0, lowest, 0}).y : 0;
}

void MeasuringTool::addGate() {
    const auto count = static_cast<int>(tools().gates.size());
    const QPointF pixel(view_.width() * (0.5 + 0.15 * ((count + 2) % 5 - 2)), view_.height() * 0.7);
    const std::optional<TrackPick> pick = pickTrack(run_.model(), view_.projection(), pixel);
    document_.edit(Text::tr("Add a Light Gate"), [&](edit::Draft& draft) {
        if (!pick) {
            throw InputError(Text::tr("there is no track in sight to put a gate on").toStdString());
        }
        const double length = run_.model().surfaces.tracks()[pick->track].length();
        trackyard::addGate(draft.scene.tools, run_.model().scene.tracks[pick->track].id,
                           std::min(length, roundedToPixel(pick->s, view_.projection(), pick->position)));
    });
}

void MeasuringTool::carryGate(std::optional<QPointF> pixel) {
    if (!pixel) {
        drop();
        return;
    }
    if (!grip_ && tools().gates.size() < kMostGates && view_.hasOnePicture()) {
        dragged_ = tools();
        grip_ = {Part::Gate, dragged_->gates.size()};
        trackyard::addGate(*dragged_, {}, 0);
    }
    moveTo(*pixel, *pixel);
}

std::optional<MeasuringTool::Grip> MeasuringTool::gripAt(QPointF pixel) const {
    const Projection projection = view_.projection();
    const auto isNear = [pixel](const QLineF& line) { return pixelsFrom(line, pixel) <= kGripReach; };

    if (const std::optional<Tape>& tape = tools().tape) {
        const QPointF from = projection.pixelOf(tape->from);
        const QPointF to = projection.pixelOf(tape->to);
        for (const auto& [part, line] : {std::pair{Part::TapeTo, QLineF(to, to)},
                                         {Part::TapeFrom, {from, from}},
                                         {Part::TapeBody, {from, to}}}) {
            if (isNear(line)) {
                return Grip{part};
            }
        }
    }
    for (std::size_t i = 0; i < tools().gates.size(); ++i) {
        const QPolygonF outline = gateOutline(run_.model(), tools().gates[i], projection);
        for (qsizetype side = 1; side < outline.size(); ++side) {
            if (isNear({outline[side - 1], outline[side]})) {
                return Grip{Part::Gate, i};
            }
        }
    }
    const std::optional<QLineF> level =
        tools().referenceHeight ? levelLine(*tools().referenceHeight, anchor(), projection) : std::nullopt;
    const bool onTag =
        level && QRectF(level->pointAt(kLevelTagPlace) - QPointF(80, 0), QSizeF(160, 28)).contains(pixel);
    return level && (pixelsFrom(*level, pixel) < kGripReach / 2 || onTag) && !view_.riderAt(pixel)
               ? std::optional(Grip{Part::Height})
               : std::nullopt;
}

std::optional<Tool::Hint> MeasuringTool::hover(std::optional<QPointF> pixel) {
    const std::optional<Grip> grip = pixel ? gripAt(*pixel) : std::nullopt;
    if (!grip) {
        return std::nullopt;
    }
    if (grip->part == Part::Height) {
        return Hint{Qt::SizeVerCursor,
                    Text::tr("Drag to choose the height at which gravitational energy is zero.")};
    }
    return Hint{Qt::SizeAllCursor,
                grip->part == Part::Gate
                    ? Text::tr("Drag the gate along the track, or far off it to put it away.")
                    : Text::tr("Drag the tape, or one of its ends. An end jumps to the track.")};
}

bool MeasuringTool::press(const QMouseEvent& event) {
    grip_ = event.button() == Qt::LeftButton ? gripAt(event.position()) : std::nullopt;
    if (grip_) {
        view_.holdStill();
    }
    return grip_.has_value();
}

Vec3 MeasuringTool::tapeEndAt(QPointF pixel, Vec3 old) const {
    const Projection projection = view_.projection();
    const std::optional<TrackPick> pick = pickTrack(run_.model(), projection, pixel);
    return tidiedPoint(pick && pick->pixels <= kSnapReach ? pick->position
                                                          : pointInPicture(projection, pixel, old));
}

void MeasuringTool::drag(QPointF from, const QMouseEvent& event) {
    moveTo(from, event.position());
}

void MeasuringTool::moveTo(QPointF from, QPointF pixel) {
    if (!grip_) {
        return;
    }
    const Projection projection = view_.projection();
    MeasuringTools& own = dragged_ ? *dragged_ : dragged_.emplace(document_.committed().scene.tools);
    switch (grip_->part) {
    case Part::TapeFrom: own.tape->from = tapeEndAt(pixel, own.tape->to); break;
    case Part::TapeTo: own.tape->to = tapeEndAt(pixel, own.tape->from); break;
    case Part::TapeBody: {
        const Vec3 move = pointInPicture(projection, pixel, own.tape->from) -
                          pointInPicture(projection, from, own.tape->from);
        own.tape = {tidiedPoint(own.tape->from + move), tidiedPoint(own.tape->to + move)};
        break;
    }
    case Part::Height:
        own.referenceHeight =
            roundedToPixel(tidiedPoint(pointInPicture(projection, pixel, anchor())).y, projection, anchor());
        view_.setReferenceHeight(*own.referenceHeight);
        break;
    case Part::Gate: {
        const std::optional<TrackPick> pick = pickTrack(run_.model(), projection, pixel);
        offTrack_ = !pick || pick->pixels > kGateReach;
        if (Gate& gate = own.gates[grip_->gate]; pick) {
            gate.track = run_.model().scene.tracks[pick->track].id;
            gate.s = std::min(roundedToPixel(pick->s, projection, pick->position),
                              run_.model().surfaces.tracks()[pick->track].length());
        }
        break;
    }
    }
    view_.update();
}

void MeasuringTool::drop() {
    const std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
    std::optional<MeasuringTools> moved = std::exchange(dragged_, std::nullopt);
    if (grip && moved) {
        const bool putAway = grip->part == Part::Gate && offTrack_;
        if (putAway) {
            moved->gates.erase(moved->gates.begin() + static_cast<std::ptrdiff_t>(grip->gate));
        }
        document_.edit(putAway ? Text::tr("Remove a Light Gate") : Text::tr("Place a Measuring Tool"),
                       [&](edit::Draft& draft) { draft.scene.tools = *moved; });
    }
    view_.update();
}

void MeasuringTool::paintGates(QPainter& painter, const Projection& projection,
                               std::vector<Tag>& tags) const {
    const std::optional<std::size_t> rider = view_.subject();
    const double now = run_.snapshot().state.time();
    for (std::size_t i = 0; i < tools().gates.size(); ++i) {
        const Gate& gate = tools().gates[i];
        const QPolygonF outline = gateOutline(run_.model(), gate, projection);
        if (outline.isEmpty()) {
            continue;
        }
        const bool held = dragged_ && grip_ && grip_->part == Part::Gate && grip_->gate == i;
        QString text = toQString(gate.id);
        bool broken = false;
        for (const Passage& passage : gates_.passages()) {
            const bool past = passage.gate == i && passage.time <= now;
            broken = broken || (past && passage.time > now - kFlash);
            if (past && passage.rider == rider) {
                text = Text::tr("%1: %2, %3")
                           .arg(toQString(gate.id), quantity(passage.time, 3, Unit::Second),
                                quantity(passage.speed, 2, Unit::MetrePerSecond));
            }
        }
        if (held) {
            text = offTrack_
                       ? Text::tr("Drop it on the track, or here to put it away")
                       : Text::tr("%1 at %2").arg(toQString(gate.id), roundQuantity(gate.s, Unit::Metre));
        }
        painter.setOpacity(held && offTrack_ ? 0.3 : 1);
        paintGate(painter, outline, broken);
        painter.setOpacity(1);
        tags.push_back({QPointF(outline.boundingRect().center().x(), outline.boundingRect().top() - 10),
                        {0, -1},
                        text,
                        theme().text});
    }
}

void MeasuringTool::paint(QPainter& painter, const Projection& projection) const {
    if (tools() == MeasuringTools() || document_.previewing()) {
        return;
    }
    const std::optional<std::size_t> rider = view_.subject();
    std::vector<Tag> tags;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::optional<QLineF> level = tools().referenceHeight
                                                ? levelLine(*tools().referenceHeight, anchor(), projection)
                                                : std::nullopt) {
        paintReferenceHeight(painter, *level, *tools().referenceHeight,
                             rider && resultOf(run_.snapshot().state, *rider).outcome != Outcome::Finished
                                 ? std::optional(anchor())
                                 : std::nullopt,
                             projection, tags);
    }
    paintGates(painter, projection, tags);
    if (tools().tape) {
        paintTape(painter, *tools().tape, projection, tags);
    }
    painter.restore();
    paintTags(painter, projection.viewport(), tags);
}

} // namespace trackyard::ui
