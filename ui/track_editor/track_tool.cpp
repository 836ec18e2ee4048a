#include "ui/track_editor/track_tool.h"

#include "ui/track_editor/forecast_marks.h"
#include "ui/track_editor/race_aim.h"
#include "ui/track_editor/track_ribbon.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace trackyard::ui {
namespace {

/// Tints the riding face of some pieces, and outlines it.
void addGlow(Canvas& canvas, const Projection& projection, const TrackSpec& track,
             const edit::Drawing& drawing, std::span<const std::size_t> pieces, QRgb tint) {
    constexpr double kLeastHalfWidth = 5; // px
    const double half = std::max(track.lanes * scaleOf(track.surface).laneWidth / 2,
                                 kLeastHalfWidth / projection.camera().scale);
    for (const std::size_t index : pieces) {
        const PlacedPiece& piece = drawing.layout()[index];
        std::optional<QLineF> last;
        for (const edit::DrawnPoint& point : drawing.points(index)) {
            const Frame frame = piece.pointAt(point.s - piece.s).frame;
            if (projection.toView(frame.position).z + half > projection.nearPlane()) {
                last.reset();
                continue;
            }
            const QLineF across(projection.pixelOf(frame.point({0, 0, -half})),
                                projection.pixelOf(frame.point({0, 0, half})));
            if (const std::optional<QLineF> before = std::exchange(last, across)) {
                canvas.fill(std::array{before->p1(), before->p2(), across.p2(), across.p1()}, tint);
                canvas.line(before->p1(), across.p1(), tint | 0xff000000, 2);
                canvas.line(before->p2(), across.p2(), tint | 0xff000000, 2);
            }
        }
    }
}

} // namespace

TrackTool::TrackTool(Document& document, const Forecast& forecast, const RunController& run, RaceView& view)
    : document_(document), forecast_(forecast), run_(run), view_(view) {
    const auto repaint = [this] {
        if (active()) {
            view_.update();
        }
    };
    connect(&document, &Document::changed, this, repaint);
    connect(&forecast, &Forecast::changed, this, repaint);
    for (const auto signal : {&Document::dragEnded, &Document::edited, &Document::opened}) {
        connect(&document, signal, this, [this] {
            gesture_.reset();
            litSection_.reset();
        });
    }
}

bool TrackTool::active() const {
    return view_.purpose() == Purpose::Building && document_.draft().hasTrack();
}

const std::vector<edit::Drawing>& TrackTool::drawings() const {
    if (const std::tuple now(document_.revision(), view_.camera(), view_.size());
        std::exchange(drawnFor_, now) != now) {
        drawings_ = drawingsThrough(view_.projection(), document_.draft().scene);
        viewport_ = viewportOf(view_.projection());
    }
    return drawings_;
}

std::vector<Knob> TrackTool::knobs() const {
    const edit::Drawing& drawing = drawings().at(document_.draft().selection.track);
    return knobsOf(document_.draft(), drawing, viewport_);
}

std::optional<Tool::Hint> TrackTool::hover(std::optional<QPointF> pixel) {
    const std::optional<Knob> knob = pixel && active() ? knobAt(knobs(), *pixel) : std::nullopt;
    const bool onTrack = pixel && active() && !knob && !view_.riderAt(*pixel);
    const std::optional<edit::Selection> section =
        onTrack ? sectionUnder(document_.draft(), drawings(), viewport_, *pixel) : std::nullopt;
    const std::optional<edit::Handle> handle = knob ? std::optional(knob->handle) : std::nullopt;
    if (handle != litHandle_ || section != litSection_) {
        litHandle_ = handle;
        litSection_ = section;
        view_.update();
    }
    if (knob) {
        return Hint{Qt::SizeAllCursor};
    }
    return section ? std::optional(Hint{Qt::PointingHandCursor}) : std::nullopt;
}

bool TrackTool::press(const QMouseEvent& event) {
    gesture_.reset();
    if (!active() || (!knobAt(knobs(), event.position()) && view_.riderAt(event.position()))) {
        return false;
    }
    const Press press{document_, viewport_, drawings(), event};
    if (event.type() == QEvent::MouseButtonDblClick && openBridgeAt(press)) {
        return false;
    }
    if (event.modifiers() != Qt::ShiftModifier ||
        hover(event.position())) { // on nothing, Shift pans the camera
        gesture_ = gestureFor(press);
    }
    litHandle_ = gesture_ ? gesture_->handle() : std::nullopt;
    litSection_.reset();
    return gesture_ != nullptr;
}

int TrackTool::slack() const {
    return litHandle_ ? 2 : QApplication::startDragDistance();
}

void TrackTool::drag(QPointF /*from*/, const QMouseEvent& event) {
    if (gesture_) {
        view_.holdStill();
        gesture_->drag(event);
        view_.update();
    }
}

void TrackTool::drop() {
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) {
        gesture->drop();
        view_.update();
    }
}

bool TrackTool::click(const QMouseEvent& event) {
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) {
        gesture->click();
        return true;
    }
    if (!active() || document_.draft().selection.parts || view_.riderAt(event.position())) {
        return false;
    }
    const Press press{document_, viewport_, drawings(), event};
    event.button() == Qt::RightButton ? selectForMenu(press) : panFor(press)->click();
    return event.button() != Qt::RightButton;
}

bool TrackTool::key(const QKeyEvent& event) {
    if (event.type() != QEvent::KeyPress || event.key() != Qt::Key_Escape ||
        !(active() || document_.dragging())) {
        return false;
    }
    document_.dragging() ? document_.cancelDrag()
                         : document_.select(selecting(document_.draft().selection, {}));
    return true;
}

void TrackTool::paint(QPainter& painter, const Projection& projection) const {
    if (!active() || run_.playing()) {
        return;
    }
    const edit::Draft& draft = document_.draft();
    const std::size_t track = draft.selection.track;
    const edit::Drawing& drawing = drawings().at(track);
    const Answer& forecast = forecast_.latest();
    const bool predicted = forecast.prediction && forecast.prediction->moves &&
                           track < forecast.prediction->pushes.size() && !draft.track().curve;
    const bool pushes =
        predicted && draft.track().surface != SurfaceKind::Rail; // where the line would hide the trains
    Canvas canvas(painter, projection.viewport().size());
    if (litSection_ && !document_.dragging()) {
        addGlow(canvas, projection, draft.scene.tracks[litSection_->track], drawings_[litSection_->track],
                litSection_->pieces, qRgba(255, 255, 255, 110));
    }
    addGlow(canvas, projection, draft.track(), drawing, draft.selection.pieces,
            withAlpha(theme().accent, 95).rgba());
    std::vector<Tag> tags;
    if (pushes) {
        TrackRibbon{draft.track(), drawing, viewport_}.addPushLine(canvas,
                                                                   forecast.prediction->pushes[track]);
    }
    if (predicted) {
        tags = addForecastMarks(canvas, forecast, track, drawing, viewport_);
    }
    addKnobs(canvas, knobs(), litHandle_, tags);
    if (gesture_) {
        canvas.fill(gesture_->band(), withAlpha(theme().accent, 50).rgba());
    }
    canvas.paint();
    painter.save();
    if (pushes) {
        paintPushLegend(painter, viewport_);
    }
    paintTags(painter, projection.viewport(), tags);
    painter.restore();
}

} // namespace trackyard::ui
