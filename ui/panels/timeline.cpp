#include "ui/panels/timeline.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace trackyard::ui {
namespace {

constexpr double kKnobRadius = 7; ///< px
constexpr double kGrooveY = 18;   ///< px
constexpr double kMarkWidth = 3;  ///< px
constexpr Tick kShortestSpan = 2 * kTicksPerSecond;

} // namespace

Timeline::Timeline(RunController& run) : run_(run) {
    setObjectName(QStringLiteral("timeline"));
    setAccessibleName(tr("Timeline, in steps of 0.5 ms"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    setRange(0, 0);
    connect(this, &QAbstractSlider::actionTriggered, this, [this] { run_.seek(sliderPosition()); });
    connect(&run, &RunController::snapshotChanged, this, &Timeline::refresh);
}

void Timeline::refresh() {
    if (!isSliderDown()) {
        setMaximum(static_cast<int>(run_.snapshot().end));
        setValue(static_cast<int>(run_.snapshot().state.tick));
        setSingleStep(std::max(1, maximum() / 200));
        setPageStep(std::max(1, maximum() / 10));
    }
    update();
}

/// While a run grows, the scale goes up by leaps, so that its marks stand still between them.
Tick Timeline::span() const {
    Tick span = kShortestSpan;
    while (span < maximum()) {
        span *= 2;
    }
    return span;
}

double Timeline::pixelOf(Tick tick) const {
    return mix(kKnobRadius + 1, width() - kKnobRadius - 1,
               static_cast<double>(tick) / static_cast<double>(span()));
}

Tick Timeline::tickAt(double pixel) const {
    return std::llround((pixel - pixelOf(0)) / (pixelOf(span()) - pixelOf(0)) * static_cast<double>(span()));
}

const Event* Timeline::eventFrom(double pixel) const {
    const std::vector<Event>& events = run_.log().events();
    const auto found = std::ranges::lower_bound(
        events, pixel, {}, [this](const Event& event) { return pixelOf(tickOf(event)); });
    return found == events.end() ? nullptr : &*found;
}

void Timeline::paintEvents(QPainter& painter) const {
    for (const LapMark& lap : lapMarks(run_.log().events(), secondsAt(span()) * 14 / width())) {
        const double x = pixelOf(nearestTick(lap.time));
        painter.fillRect(QRectF(x - 1, kGrooveY - 10, 2, 20), theme().mutedText);
    }
    for (const Event* event = eventFrom(0); event != nullptr;
         event = eventFrom(pixelOf(tickOf(*event)) + kMarkWidth - 1)) {
        const bool mishap = event->type == EventType::Crashed || event->type == EventType::Floor ||
                            event->type == EventType::Stopped;
        const double height = mishap || event->type == EventType::Finished ? 12 : 7;
        painter.fillRect(QRectF(pixelOf(tickOf(*event)) - 1, kGrooveY - 4 - height, 2, height),
                         asInk(paintOf(run_.model().scene, event->body)));
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintEvents(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto stroke = [&](Tick to, const QColor& colour) {
        painter.setPen(QPen(colour, 6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(pixelOf(0), kGrooveY, pixelOf(to), kGrooveY));
    };
    stroke(span(), withAlpha(theme().border, 150));
    stroke(maximum(), withAlpha(theme().accent, 90));
    stroke(sliderPosition(), theme().accent);

    painter.setPen(theme().mutedText);
    painter.setFont(scaledFont(font(), 0.82));
    const QString scale =
        maximum() == 0 ? tr("Drag here to go back") : roundQuantity(secondsAt(span()), Unit::Second);
    if (const int left = width() - painter.fontMetrics().horizontalAdvance(scale) - 2;
        left > pixelOf(maximum()) + 4) {
        painter.drawText(QPointF(left, kGrooveY - 6), scale);
    }
    painter.setPen(QPen(theme().panel, 1));
    painter.setBrush(theme().text);
    for (const Tick tick : run_.snapshot().tunings) {
        const QPointF at(pixelOf(tick), kGrooveY);
        painter.drawPolygon(
            QPolygonF{at + QPointF(6, 0), at + QPointF(0, 6), at - QPointF(6, 0), at - QPointF(0, 6)});
    }
    painter.setPen(QPen(theme().accent, hasFocus() ? 3.5 : 2));
    painter.setBrush(theme().panel);
    painter.drawEllipse(QPointF(pixelOf(sliderPosition()), kGrooveY), kKnobRadius - 1, kKnobRadius - 1);
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractSlider::event(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    const auto isNear = [&](Tick tick) { return std::abs(pixelOf(tick) - help.x()) <= kMarkWidth; };
    QString text = quantity(secondsAt(std::clamp<Tick>(tickAt(help.x()), 0, span())), 3, Unit::Second);
    if (const Event* near = eventFrom(help.x() - kMarkWidth); near != nullptr && isNear(tickOf(*near))) {
        text =
            tr("%1: %2").arg(subjectOf(run_.model().scene, *near), explanationOf(run_.model().scene, *near));
    } else if (std::ranges::any_of(run_.snapshot().tunings, isNear)) {
        text = tr("Something was changed or dragged here.");
    }
    QToolTip::showText(help.globalPos(), plainToolTip(text), this);
    return true;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        run_.pause();
        setSliderDown(true);
        mouseMoveEvent(event);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        setSliderPosition(static_cast<int>(std::clamp<Tick>(tickAt(event->position().x()), 0, maximum())));
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

} // namespace trackyard::ui
