#include "ui/graphs/navigator.h"

#include "ui/graphs/curve_lines.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/units.h"

#include <QApplication>
#include <QMouseEvent>

namespace trackyard::ui {
namespace {

constexpr double kCursorReach = 8; ///< px
constexpr double kZoomStep = 1.4;
constexpr Interval kSecondsShown{10 * kStep, 2 * kLongestRun};

Interval scaled(Interval range, double pivot, double factor) {
    return {pivot + (range.least - pivot) / factor, pivot + (range.most - pivot) / factor};
}

/// Not before time 0.
Interval fromStart(Interval seconds) {
    return seconds.least < 0 ? Interval{0, seconds.most - seconds.least} : seconds;
}

} // namespace

Navigator::Navigator(RunController& run, const GraphData& data, Viewpoint& viewpoint)
    : run_(run), data_(data), viewpoint_(viewpoint) {}

void Navigator::attach(Plot* plot) {
    plot->installEventFilter(this);
    plot->viewport()->installEventFilter(this);
}

/// In an X-Y graph, that of the nearest point of any curve of the present run.
std::optional<Tick> Navigator::tickAt(const Plot& plot, QPointF pixel) const {
    if (againstTime()) {
        return std::clamp<Tick>(nearestTick(plot.pointAt(pixel).x()), 0, run_.snapshot().end);
    }
    const TickRange ticks = Composition{data_, run_, viewpoint_}.ticks();
    std::optional<Tick> nearest;
    double least = kInfinity;
    for (const Curve& curve : data_.curves()) {
        const bool onLeft = curve.y.symbol() == plot.picture().left.unit;
        for (const auto& [tick, y] : curve.x&& curve.run == kPresentRun
                                         ? slicesOf(curve.y.trace().finest(ticks), ticks, pathColumns(ticks))
                                         : std::vector<Slice>()) {
            const QPointF point(curve.x->scale() *
                                    curve.x->trace().finest(ticks).over({tick, tick + 1}).first,
                                curve.y.scale() * y.first);
            if (const double distance =
                    (plot.pixelOf(point, onLeft ? AxisSide::Left : AxisSide::Right) - pixel)
                        .manhattanLength();
                distance < least) {
                least = distance;
                nearest = tick;
            }
        }
    }
    return nearest;
}

std::optional<Viewpoint::Shift> Navigator::dataAt(const Plot& plot, QPointF pixel) const {
    for (const Scatter& scatter : plot.picture().scatters) {
        const auto isNear = [&](QPointF point) {
            return (plot.pixelOf(point, scatter.side) - pixel).manhattanLength() <= kCursorReach;
        };
        const auto series =
            std::ranges::find(data_.spec().data, scatter.name.toStdString(), &DataSeries::name);
        if (againstTime() && series != data_.spec().data.end() &&
            std::ranges::any_of(scatter.points, isNear)) {
            return Viewpoint::Shift{series->name, series->shift};
        }
    }
    return std::nullopt;
}

void Navigator::press(const Plot& plot, QPointF pixel) {
    press_ = Press{.last = pixel, .data = dataAt(plot, pixel)};
    const std::vector<double>& cursors = plot.picture().cursors;
    for (std::size_t i = 0; i < cursors.size(); ++i) {
        if (std::abs(plot.pixelOf({cursors[i], 0}).x() - pixel.x()) <= kCursorReach) {
            press_->cursor = i;
        }
    }
}

void Navigator::move(const Plot& plot, QPointF pixel) {
    run_.setCrosshair(plot.area().contains(pixel) && !press_ ? tickAt(plot, pixel) : std::nullopt);
    const auto data = press_ ? press_->data : dataAt(plot, pixel);
    plot.viewport()->setCursor(data ? Qt::SizeHorCursor : Qt::ArrowCursor);
    if (press_ && press_->cursor && *press_->cursor < viewpoint_.cursors.size()) {
        press_->moved = true;
        viewpoint_.cursors[*press_->cursor] = tickAt(plot, pixel).value_or(0);
    } else if (press_ && press_->data) {
        press_->moved = true;
        const double step = roundDownNicely(plot.pointAt({1, 0}).x() - plot.pointAt({}).x());
        const double seconds =
            press_->data->seconds + plot.pointAt(pixel).x() - plot.pointAt(press_->last).x();
        viewpoint_.shift = {press_->data->name, step * std::round(seconds / step)};
    } else if (press_ && (press_->moved ||
                          (pixel - press_->last).manhattanLength() >= QApplication::startDragDistance())) {
        press_->moved = true;
        pan(plot, pixel - std::exchange(press_->last, pixel));
    }
}

void Navigator::release(const Plot& plot, QPointF pixel) {
    if (const std::optional<Viewpoint::Shift> shift = std::exchange(viewpoint_.shift, std::nullopt)) {
        emit shifted(shift->name, shift->seconds);
    }
    if (const std::optional<Press> ended = std::exchange(press_, std::nullopt);
        ended && !ended->moved && plot.area().contains(pixel)) {
        if (const std::optional<Tick> tick = tickAt(plot, pixel)) {
            run_.seek(*tick);
        }
    }
}

void Navigator::pan(const Plot& plot, QPointF pixels) {
    const QPointF shift = plot.pointAt({}) - plot.pointAt(pixels);
    const auto slid = [](Interval range, double by) { return Interval{range.least + by, range.most + by}; };
    viewpoint_.x = slid(plot.picture().x.range, shift.x());
    if (againstTime()) {
        viewpoint_.x = fromStart(*viewpoint_.x);
    } else {
        viewpoint_.y = slid(plot.picture().left.range, shift.y());
    }
    emit panned();
}

void Navigator::zoom(const Plot& plot, double factor, QPointF pivot) {
    const Interval x = plot.picture().x.range;
    const Interval y = plot.picture().left.range;
    const QPointF held = plot.pointAt(pivot);
    const auto sensible = [factor](Interval range) { // an axis can tell its ends apart, and they are finite
        const double width = (range.most - range.least) / factor;
        return width > std::max(1e-6 * std::abs(range.most), 1e-30) && width < 1e100;
    };
    if (againstTime()) {
        const double width = x.most - x.least;
        viewpoint_.x = fromStart(
            scaled(x, held.x(), width / std::clamp(width / factor, kSecondsShown.least, kSecondsShown.most)));
    } else if (sensible(x) && sensible(y)) {
        viewpoint_.x = scaled(x, held.x(), factor);
        viewpoint_.y = scaled(y, held.y(), factor);
    }
}

bool Navigator::pressKey(const Plot& plot, int key) {
    const QRectF area = plot.area();
    const double playhead = plot.pixelOf({plot.picture().playhead.value_or(0), 0}).x();
    const QPointF pivot(againstTime() ? std::clamp(playhead, area.left(), area.right()) : area.center().x(),
                        area.center().y());
    switch (key) {
    case Qt::Key_Left: pan(plot, {area.width() / 8, 0}); break;
    case Qt::Key_Right: pan(plot, {-area.width() / 8, 0}); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(plot, kZoomStep, pivot); break;
    case Qt::Key_Minus: zoom(plot, 1 / kZoomStep, pivot); break;
    case Qt::Key_F: viewpoint_.x = viewpoint_.y = std::nullopt; break;
    case Qt::Key_A:
    case Qt::Key_B:
        viewpoint_.cursors.resize(2, run_.snapshot().state.tick);
        viewpoint_.cursors[key == Qt::Key_A ? 0 : 1] = run_.snapshot().state.tick;
        break;
    default: return false;
    }
    return true;
}

bool Navigator::eventFilter(QObject* watched, QEvent* event) {
    const QObject* parent = watched->parent();
    if (const auto* own = dynamic_cast<const Plot*>(watched)) {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool plain = !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
        if (event->type() == QEvent::ShortcutOverride) { // the race view has these keys too
            event->setAccepted(
                plain &&
                QList<int>{Qt::Key_F, Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Minus}.contains(latinKey(key)));
            return event->isAccepted();
        }
        if (!plain || !pressKey(*own, latinKey(key))) {
            return false;
        }
        emit moved();
        return true;
    }
    const auto* plot = dynamic_cast<const Plot*>(parent);
    if (plot == nullptr) { // it is being destroyed
        return false;
    }
    const auto pixel = [event] { return static_cast<QSinglePointEvent*>(event)->position(); };
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        if (static_cast<QMouseEvent*>(event)->button() != Qt::RightButton) {
            press(*plot, pixel());
        }
        break;
    case QEvent::MouseMove: move(*plot, pixel()); break;
    case QEvent::MouseButtonRelease: release(*plot, pixel()); break;
    case QEvent::MouseButtonDblClick: viewpoint_.x = viewpoint_.y = std::nullopt; break;
    case QEvent::Wheel:
        zoom(*plot, std::pow(kZoomStep, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0), pixel());
        break;
    case QEvent::Leave: run_.setCrosshair(std::nullopt); break;
    default: return false;
    }
    emit moved();
    return true;
}

} // namespace trackyard::ui
