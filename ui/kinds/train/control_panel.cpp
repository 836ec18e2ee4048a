#include "ui/kinds/train/control_panel.h"

#include "kinds/train/edits.h"
#include "ui/kinds/train/rail_tool.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace trackyard::ui {

ControlPanel::ControlPanel(Document& document, RunController& run)
    : document_(document), run_(run), model_(document.model()), diagram_(model_) {
    setObjectName(QStringLiteral("control-panel"));
    setAccessibleName(tr("The railway's control panel"));
    setMouseTracking(true);
    setMinimumHeight(130);
    connect(&run, &RunController::snapshotChanged, this, &ControlPanel::follow);
    connect(&run, &RunController::modelChanged, this, &ControlPanel::follow);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::opened, this, [this] { diagram_.fit(); });
}

void ControlPanel::follow() {
    if (const std::shared_ptr<const Model>& now = run_.snapshot().model;
        isVisible() && now != nullptr && now != model_) {
        LineDiagram next(model_ = now);
        next.lookLike(diagram_);
        diagram_ = std::move(next);
        drag_ = {};
    }
    update();
}

void ControlPanel::showEvent(QShowEvent* /*event*/) {
    follow();
}

void ControlPanel::resizeEvent(QResizeEvent* /*event*/) {
    diagram_.setSize(size());
}

bool ControlPanel::canEdit() const {
    return run_.snapshot().state.tick == 0 && !run_.playing() && model_ == document_.model();
}

std::optional<RailMark> ControlPanel::markAt(QPointF pixel) const {
    const std::vector<RailMark> marks = diagram_.marks(run_.snapshot().state);
    const auto distance = [pixel](const RailMark& mark) { return QLineF(mark.at, pixel).length(); };
    const auto nearest = std::ranges::min_element(marks, {}, distance);
    return nearest != marks.end() && distance(*nearest) <= kMarkRadius + 3 ? std::optional(*nearest)
                                                                           : std::nullopt;
}

std::optional<LineDiagram::OpenEnd> ControlPanel::endAt(QPointF pixel) const {
    const auto found = std::ranges::find_if(diagram_.openEnds(), [&](const LineDiagram::OpenEnd& end) {
        return QLineF(diagram_.pixelOf(end.place), pixel).length() <= kMarkRadius + 4;
    });
    return canEdit() && found != diagram_.openEnds().end() ? std::optional(*found) : std::nullopt;
}

Change ControlPanel::moveOf(std::size_t rider) const {
    return [rider, at = diagram_.placeNear(pointer_).value()](edit::Draft& draft) {
        edit::moveTrain(draft, rider, at.track, at.station.s + edit::lengthOf(draft.scene.riders[rider]) / 2);
    };
}

void ControlPanel::paintDrag(QPainter& painter) const {
    painter.setPen(QPen(theme().accent, 2));
    painter.setBrush(withAlpha(theme().panel, 150));
    for (const LineDiagram::OpenEnd& end :
         canEdit() ? std::span(diagram_.openEnds()) : std::span<const LineDiagram::OpenEnd>()) {
        painter.drawEllipse(diagram_.pixelOf(end.place), kMarkRadius, kMarkRadius);
    }
    if (const auto* from = std::get_if<LineDiagram::OpenEnd>(&drag_)) {
        painter.setPen(QPen(theme().accent, 3, Qt::DashLine));
        painter.drawLine(diagram_.pixelOf(from->place), pointer_);
    } else if (const auto* moving = std::get_if<Moving>(&drag_);
               moving != nullptr && pointer_ != pressedAt_) {
        edit::Draft moved = document_.committed();
        moveOf(moving->rider)(moved);
        const Track& track = model_->surfaces.tracks()[moved.selection.track];
        QPolygonF body;
        for (int i = 0; i <= 20; ++i) {
            const double s = moved.rider().s.value_or(0) - edit::lengthOf(moved.rider()) * i / 20;
            body << diagram_.pixelOf(track.pointAt(track.stationAt(s)).frame.position);
        }
        painter.setPen(QPen(withAlpha(theme().accent, 150), 12, Qt::SolidLine, Qt::FlatCap));
        painter.drawPolyline(body);
    }
}

void ControlPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    if (run_.snapshot().model != model_) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(theme().mutedText);
    painter.drawText(
        rect().adjusted(6, 0, -6, -2), Qt::AlignBottom,
        canEdit() ? tr("Drag a train to move it, or a ring to another to join two ends. Scroll to zoom.")
                  : tr("Click a switch to throw it. Scroll to zoom in on the couplings."));
    diagram_.paint(painter, run_.snapshot().state, edit::chosenTrain(document_.committed()));
    paintDrag(painter);
}

bool ControlPanel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    const std::optional<RailMark> mark = markAt(help.pos());
    QToolTip::showText(help.globalPos(), mark ? plainToolTip(mark->help) : QString(), this);
    return true;
}

void ControlPanel::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = pointer_ = event->position();
    drag_ = {};
    if (event->button() != Qt::LeftButton || run_.snapshot().model != model_) {
        return;
    }
    if (const std::optional<RailMark> mark = markAt(pointer_)) {
        workMark(document_, run_, mark->click);
    } else if (const std::optional<LineDiagram::OpenEnd> end = endAt(pointer_)) {
        drag_ = *end;
    } else if (const std::optional<std::size_t> rider = diagram_.trainAt(run_.snapshot().state, pointer_);
               rider && *rider < document_.committed().scene.riders.size()) {
        document_.select(edit::selectingStock(document_.committed(), *rider, 0));
        drag_ = canEdit() ? Drag(Moving{*rider}) : Drag();
    } else {
        drag_ = Panning();
    }
}

void ControlPanel::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(pointer_, event->position());
    if (std::holds_alternative<Panning>(drag_)) {
        diagram_.pan(moved);
    }
    if (std::holds_alternative<std::monostate>(drag_) && run_.snapshot().model == model_) {
        const bool works =
            markAt(pointer_) || endAt(pointer_) || diagram_.trainAt(run_.snapshot().state, pointer_);
        setCursor(works ? Qt::PointingHandCursor : Qt::OpenHandCursor);
    }
    update();
}

void ControlPanel::mouseReleaseEvent(QMouseEvent* event) {
    pointer_ = event->position();
    const Drag drag = std::exchange(drag_, {});
    if (!canEdit() || (pointer_ - pressedAt_).manhattanLength() < QApplication::startDragDistance()) {
        return;
    }
    if (const auto* moving = std::get_if<Moving>(&drag)) {
        document_.edit(tr("Move a Train"), moveOf(moving->rider));
    } else if (const auto* from = std::get_if<LineDiagram::OpenEnd>(&drag)) {
        if (const std::optional<LineDiagram::OpenEnd> to = endAt(pointer_); to && to->end != from->end) {
            document_.edit(tr("Join Two Ends"),
                           [&](edit::Draft& draft) { edit::joinEnds(draft, from->end, to->end); });
        }
    }
    update();
}

void ControlPanel::wheelEvent(QWheelEvent* event) {
    diagram_.zoom(std::pow(1.3, event->angleDelta().y() / 120.0), event->position());
    update();
}

} // namespace trackyard::ui
