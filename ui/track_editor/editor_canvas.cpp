#include "ui/track_editor/editor_canvas.h"

#include "edit/crossing_edits.h"
#include "ui/track_editor/drag_and_drop.h"
#include "ui/track_editor/editor_wording.h"
#include "ui/track_editor/forecast_marks.h"
#include "ui/track_editor/paper.h"
#include "ui/track_editor/plan_marks.h"
#include "ui/track_editor/room_marks.h"
#include "ui/track_editor/track_ribbon.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QApplication>

namespace trackyard::ui {
namespace {

// What a fitted view shows at least, and leaves free after the track, in metres of toy track.
constexpr Vec2 kLeastShown{2.4, 0.66};
constexpr double kRoomToBuild = 0.6;
constexpr double kMostFitScale = 120; ///< with more room than that, a siding would be lost in its line

constexpr QMarginsF kFitMargins(kRulerWidth + 22, 34, 16, kRulerHeight + 10);

} // namespace

EditorCanvas::EditorCanvas(Document& document, const Forecast& forecast)
    : document_(document), forecast_(forecast) {
    setObjectName(QStringLiteral("canvas"));
    setAccessibleName(tr("Track editor"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 120);
    viewport_.size = EditorCanvas::sizeHint();
    connect(&document, &Document::opened, this, [this] { fitted_ = true; });
    connect(&document, &Document::changed, this, &EditorCanvas::redraw);
    for (const auto signal : {&Document::dragEnded, &Document::edited, &Document::opened}) {
        connect(&document, signal, this, [this] { gesture_.reset(); });
    }
    connect(&document, &Document::selected, this, [this] {
        if (const std::vector<std::size_t>& pieces = document_.draft().selection.pieces;
            !pieces.empty() && drawing() != nullptr && !underMouse()) {
            reveal(viewport_.pixelOf(drawing()->jointAt(pieces.front())));
        }
    });
    new DropTarget(document, this, [this] { return aimAt(document_.committed(), drawings_, viewport_); });
    connect(&forecast, &Forecast::changed, this, qOverload<>(&QWidget::update));
    redraw();
}

const edit::Drawing* EditorCanvas::drawing() const {
    const std::size_t track = document_.draft().selection.track;
    return track < drawings_.size() ? &drawings_[track] : nullptr;
}

std::vector<Knob> EditorCanvas::knobs() const {
    return drawing() != nullptr ? knobsOf(document_.draft(), *drawing(), viewport_) : std::vector<Knob>();
}

void EditorCanvas::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void EditorCanvas::redraw() {
    if (!isVisible()) {
        drawings_.clear();
        drawn_.clear();
        return;
    }
    const std::vector<TrackSpec>& tracks = document_.draft().scene.tracks;
    std::vector<edit::Drawing> drawings;
    drawings.reserve(tracks.size());
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        const bool same = i < drawn_.size() && drawn_[i] == tracks[i] && drawings_[i].view() == view_;
        drawings.push_back(same ? std::move(drawings_[i]) : edit::Drawing(tracks[i], view_));
    }
    drawings_ = std::move(drawings);
    drawn_ = tracks;
    if (fitted_ && !document_.dragging() && !gesture_) { // nothing moves under the pointer
        fit();
    }
    update();
}

void EditorCanvas::setView(edit::View view) {
    abandon();
    view_ = view;
    fitted_ = true;
    redraw();
}

void EditorCanvas::fit() {
    const edit::Draft& draft = document_.draft();
    // The tracks as drawn, not the draft's: a resize can come between a change of scene and the redraw.
    const TrackSpec* track = drawing() != nullptr ? &drawn_[draft.selection.track] : nullptr;
    const double scale = track != nullptr && (!track->curve || track->hasPlan())
                             ? std::min(kMostFitScale, scaleOf(track->surface).pieceScale)
                             : 1;
    Box box = track != nullptr ? drawing()->bounds() : Box{{}, {}};
    if (view_ == edit::View::Profile) {
        box.add({box.low.x, std::clamp(draft.scene.world.floor, box.low.y - 3 * scale, box.high.y), 0});
        box.add(box.low + scale * Vec3{0, kLeastShown.y, 0});
    } else {
        for (std::size_t i = 0; i < drawings_.size(); ++i) {
            if (track != nullptr && drawn_[i].surface == track->surface) {
                box.add(drawings_[i].bounds().low);
                box.add(drawings_[i].bounds().high);
            }
        }
        if (draft.scene.room) {
            const Box room = insideOf(*draft.scene.room, 0);
            box.add({room.low.x, -room.low.z, 0});
            box.add({room.high.x, -room.high.z, 0});
        }
        const bool beingDrawn = track != nullptr && track->hasPlan() && !track->closed();
        box = box.padded((beingDrawn ? 1.6 : 0.1) * scale);
    }
    box.high.x = std::max(box.high.x + kRoomToBuild * scale, box.low.x + kLeastShown.x * scale);
    const QRectF room = viewport_.rect().marginsRemoved(kFitMargins);
    viewport_.fit(box, room);
    if (view_ == edit::View::Profile) { // what room is left over goes where the track will grow
        viewport_.pan(room.bottomLeft() - viewport_.pixelOf({box.low.x, box.low.y}));
    }
    fitted_ = true;
    update();
}

void EditorCanvas::zoom(double factor, QPointF pivot) {
    viewport_.zoom(factor, pivot);
    fitted_ = false;
    update();
}

void EditorCanvas::reveal(QPointF pixel) {
    const QRectF room = viewport_.rect().marginsRemoved(kFitMargins);
    if (!fitted_ && !room.contains(pixel)) {
        viewport_.pan(room.center() - pixel);
    }
}

std::vector<Tag> EditorCanvas::addSelectedTrack(Canvas& canvas) const {
    const edit::Draft& draft = document_.draft();
    const std::size_t track = draft.selection.track;
    const Answer& forecast = forecast_.latest();
    const bool predicted =
        forecast.prediction && forecast.prediction->moves && track < forecast.prediction->pushes.size();
    std::vector<Tag> tags = TrackRibbon{draft.track(), *drawing(), viewport_}.add(
        canvas, draft, predicted ? &forecast.prediction->pushes[track] : nullptr);
    if (predicted) {
        const std::vector<Tag> marks = addForecastMarks(canvas, forecast, track, *drawing(), viewport_);
        tags.insert(tags.begin(), marks.begin(), marks.end());
    }
    for (std::size_t i = 0; i < drawings_.size() && view_ == edit::View::Plan; ++i) {
        if (const TrackSpec& other = draft.scene.tracks[i]; i != track && (other.leaves || other.joins)) {
            if (const Tag name = TrackRibbon{other, drawings_[i], viewport_}.addAsBranch(canvas);
                viewport_.rect().contains(name.anchor)) {
                tags.push_back(name);
            }
        }
    }
    if (view_ == edit::View::Plan && draft.scene.room) {
        addFootprintMarks(canvas, draft.scene, viewport_, tags);
    }
    addPlanMarks(canvas, draft, *drawing(), viewport_, tags);
    addKnobs(canvas, knobs(), lit_, tags);
    return tags;
}

void EditorCanvas::paintEvent(QPaintEvent* /*event*/) {
    const edit::Draft& draft = document_.draft();
    const PlanetSky sky(draft.scene.world);
    QPainter painter(this);
    Canvas canvas(painter, size());
    addPaper(canvas, viewport_, view_, draft.scene.world.floor);
    if (view_ == edit::View::Plan && draft.scene.room) {
        addRoomPlan(canvas, draft.scene, viewport_);
    }
    for (std::size_t i = 0; i < drawings_.size(); ++i) {
        if (i != draft.selection.track) {
            TrackRibbon{draft.scene.tracks[i], drawings_[i], viewport_}.addFaintly(canvas);
        }
    }
    const std::vector<Tag> tags = drawing() != nullptr ? addSelectedTrack(canvas) : std::vector<Tag>();
    if (gesture_) {
        canvas.fill(gesture_->band(), withAlpha(theme().accent, 50).rgba());
    }
    canvas.paint();

    if (drawing() == nullptr || drawing()->layout().empty()) {
        painter.setFont(scaledFont(font(), 1.3, QFont::Bold));
        painter.setPen(theme().mutedText);
        painter.drawText(viewport_.rect().marginsRemoved(kFitMargins), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Drag a Ramp here to begin"));
    }
    painter.setFont(scaledFont(font(), 0.85));
    paintRulers(painter, viewport_);
    if (const auto& prediction = forecast_.latest().prediction; prediction && prediction->moves) {
        paintPushLegend(painter, viewport_);
    }
    painter.setFont(scaledFont(font(), 0.92));
    paintTags(painter, viewport_.rect(), tags);
    painter.setPen(hasFocus() ? theme().accent : theme().border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void EditorCanvas::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.size = size();
    if (fitted_) {
        fit();
    }
}

void EditorCanvas::mousePressEvent(QMouseEvent* event) {
    if (gesture_) { // a second button gives up
        abandon();
        return;
    }
    const Press press{document_, viewport_, drawings_, *event};
    gesture_ = gestureFor(press);
    gesture_ = gesture_ ? std::move(gesture_) : panFor(press);
    fitted_ = fitted_ &&
              !(document_.draft().hasTrack() && document_.draft().track().hasPlan()); // the paper holds still
    pressedAt_ = event->position();
    light(gesture_->handle());
}

void EditorCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!gesture_) {
        hover(event->position());
        return;
    }
    const int threshold = gesture_->handle() ? 2 : QApplication::startDragDistance();
    if (!pressedAt_ || (event->position() - *pressedAt_).manhattanLength() >= threshold) {
        pressedAt_.reset();
        const Vec2 centre = viewport_.centre;
        gesture_->drag(*event);
        fitted_ = fitted_ && viewport_.centre == centre;
        update();
    }
}

void EditorCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) {
        pressedAt_ ? gesture->click() : gesture->drop();
        if (pressedAt_ && event->button() == Qt::RightButton) {
            selectForMenu({document_, viewport_, drawings_, *event});
            emit customContextMenuRequested(event->pos());
        }
        update();
    }
}

void EditorCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Press press{document_, viewport_, drawings_, *event};
        !addPointAt(press) && !openBridgeAt(press)) {
        mousePressEvent(event);
    }
}

void EditorCanvas::hover(QPointF pixel) {
    const std::optional<Knob> knob = knobAt(knobs(), pixel);
    light(knob ? std::optional(knob->handle) : std::nullopt);
    const bool onPiece =
        drawing() != nullptr && pieceAt(document_.draft().track(), *drawing(), viewport_, pixel);
    const bool onGrip = drawing() != nullptr && planGripAt(document_.draft(), *drawing(), viewport_, pixel);
    const bool onRoom =
        view_ == edit::View::Plan && !onPiece && isRoomGrip(document_.draft().scene, viewport_, pixel);
    setCursor(knob || onGrip || onRoom
                  ? Qt::SizeAllCursor
                  : QList{Qt::OpenHandCursor, Qt::PointingHandCursor}.at(onPiece ? 1 : 0));
}

void EditorCanvas::light(const std::optional<edit::Handle>& handle) {
    if (std::exchange(lit_, handle) != handle) {
        update();
    }
}

void EditorCanvas::leaveEvent(QEvent* /*event*/) {
    if (!gesture_) {
        light(std::nullopt);
    }
}

void EditorCanvas::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

bool EditorCanvas::abandon() {
    const bool wasBusy = std::exchange(gesture_, nullptr) != nullptr || document_.dragging();
    document_.cancelDrag();
    update();
    return wasBusy;
}

} // namespace trackyard::ui
