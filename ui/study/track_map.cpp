#include "ui/study/track_map.h"

#include "ui/render/mesh.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QMouseEvent>
#include <QPainter>

namespace trackyard::ui {
namespace {

constexpr int kMapSteps = 600;
constexpr double kMapReach = 24; ///< px from the line, within which the pointer is on it

/// From dark blue through teal to yellow, which grows steadily lighter and so also reads without colour.
QColor shadeAt(double share) {
    constexpr std::array<QRgb, 5> kStops{0x46237a, 0x33638d, 0x1f968b, 0x6ccd5a, 0xf9e021};
    const double place = std::clamp(share, 0.0, 1.0) * (kStops.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(place), kStops.size() - 2);
    return QColor::fromRgb(blend(kStops.at(low), kStops.at(low + 1), place - static_cast<double>(low)));
}

Interval valuesOf(const LapRecord& lap) {
    Interval range{kInfinity, -kInfinity};
    for (const LapRecord::Sample& sample : lap.samples) {
        range = std::isfinite(sample.value)
                    ? Interval{std::min(range.least, sample.value), std::max(range.most, sample.value)}
                    : range;
    }
    return range.least > range.most ? Interval() : range;
}

} // namespace

TrackMap::TrackMap(LapStudy& study, RunController& run, std::function<std::optional<LapId>()> lap)
    : study_(study), lap_(std::move(lap)), channels_(newChannelBox(study, run)) {
    setObjectName(QStringLiteral("trackMap"));
    setAccessibleName(tr("Map of the track"));
    setMouseTracking(true);
    channels_->setObjectName(QStringLiteral("mapChannel"));
    channels_->setParent(this);
    channels_->move(4, 4);
    setFocusProxy(channels_);
    connect(&study, &LapStudy::changed, this, [this] {
        if (isVisible()) {
            study_.wake();
            update();
        }
    });
}

void TrackMap::showEvent(QShowEvent* /*event*/) {
    channels_->adjustSize();
    QTimer::singleShot(0, &study_, &LapStudy::changed);
}

void TrackMap::layOut(const Track& track, const QRectF& area) {
    length_ = track.length();
    QPolygonF above;
    QPolygonF beside;
    for (int i = 0; i <= kMapSteps; ++i) {
        const Vec3 place = track.pointAt(track.stationAt(length_ * i / kMapSteps)).frame.position;
        above << QPointF(place.x, place.z);
        beside << QPointF(place.x, -place.y);
    }
    line_ = above.boundingRect().height() >= beside.boundingRect().height() ? above : beside;
    QRectF bounds = line_.boundingRect();
    if (line_ == above && bounds.height() > bounds.width()) { // the map is wider than it is high
        line_ = QTransform().rotate(90).map(line_);
        bounds = line_.boundingRect();
    }
    const double scale = std::min(area.width() / std::max(bounds.width(), 1e-9),
                                  area.height() / std::max(bounds.height(), 1e-9));
    line_ = QTransform()
                .translate(area.center().x(), area.center().y())
                .scale(scale, scale)
                .translate(-bounds.center().x(), -bounds.center().y())
                .map(line_);
}

QPointF TrackMap::pixelAt(double s) const {
    const double place = std::clamp(s / length_, 0.0, 1.0) * kMapSteps;
    const int step = std::min(static_cast<int>(place), kMapSteps - 1);
    return line_.value(step) + (place - step) * (line_.value(step + 1) - line_.value(step));
}

std::optional<double> TrackMap::placeAt(QPointF pixel) const {
    const auto distanceTo = [pixel](QPointF point) { return QLineF(point, pixel).length(); };
    const auto nearest = std::ranges::min_element(line_, {}, distanceTo);
    return shown_ && nearest != line_.end() && distanceTo(*nearest) <= kMapReach
               ? std::optional(length_ * static_cast<double>(nearest - line_.begin()) / kMapSteps)
               : std::nullopt;
}

void TrackMap::paintLap(QPainter& painter, const LapRecord& lap, Interval values) const {
    painter.setPen(QPen(theme().border, 11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line_);
    for (std::size_t i = 0; i + 1 < lap.samples.size(); i += 2) {
        const LapRecord::Sample& from = lap.samples[i];
        if (std::isfinite(from.value)) {
            painter.setPen(
                QPen(shadeAt((from.value - values.least) / std::max(values.most - values.least, 1e-9)), 8,
                     Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(pixelAt(from.s),
                             pixelAt(lap.samples[std::min(i + 2, lap.samples.size() - 1)].s));
        }
    }
    for (std::size_t sector = 0; sector < kSectors; ++sector) {
        const double s = lap.sector(sector).least;
        const QLineF along(pixelAt(s), pixelAt(s + length_ / kMapSteps));
        const QPointF across = QPointF(along.dy(), -along.dx()) / std::max(along.length(), 1e-9);
        painter.setPen(QPen(theme().text, sector == 0 ? 3 : 1.2));
        painter.drawLine(along.p1() - 9 * across, along.p1() + 9 * across);
        painter.drawText(QRectF(along.p1() + 19 * across - QPointF(15, 10), QSizeF(30, 20)), Qt::AlignCenter,
                         tr("S%1").arg(sector + 1));
    }
}

void TrackMap::paintScale(QPainter& painter, Interval values) const {
    const Signal& signal = study_.signal();
    const double line = painter.fontMetrics().height();
    const QRectF bar(width() * 0.3, height() - line, width() * 0.4, line - 6);
    QLinearGradient shades(bar.topLeft(), bar.topRight());
    for (int i = 0; i <= 4; ++i) {
        shades.setColorAt(i / 4.0, shadeAt(i / 4.0));
    }
    painter.fillRect(bar, shades);
    painter.setPen(theme().text);
    const auto textOf = [&](double value) {
        return figureText(signal.scale() * value) + u' ' + signal.symbol();
    };
    painter.drawText(QRectF(0, bar.top() - 3, bar.left() - 6, line), Qt::AlignRight, textOf(values.least));
    painter.drawText(QRectF(bar.right() + 6, bar.top() - 3, bar.left(), line), Qt::AlignLeft,
                     textOf(values.most));
}

/// Everyone of the present run who is on that track, with a ring at the place that is read.
void TrackMap::paintRiders(QPainter& painter) const {
    const Track& track = study_.entryOf(*shown_)->track();
    for (const LapStudy::Entry& entry : study_.entries()) {
        const std::optional<LapId> id = entry.run.id == kPresentRun && &entry.track() == &track
                                            ? study_.presentLapOf(entry.rider)
                                            : std::nullopt;
        if (const LapRecord* lap = id ? study_.lapOf(*id) : nullptr) {
            painter.setPen(QPen(theme().panel, 1.5));
            painter.setBrush(entry.paint());
            painter.drawEllipse(
                pixelAt(lap->atTime(study_.timeRead() - lap->began).value_or(lap->samples.back()).s), 6, 6);
        }
    }
    if (const std::optional<double> place = study_.placeOn(*shown_)) {
        painter.setPen(QPen(theme().text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pixelAt(*place), 9, 9);
    }
}

void TrackMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    shown_ = lap_();
    const LapRecord* lap = shown_ ? study_.lapOf(*shown_) : nullptr;
    if (lap == nullptr) {
        shown_.reset();
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(font(), 0.88));
    const QRect head(channels_->geometry().right() + 8, 4, width() - channels_->geometry().right() - 12,
                     channels_->height());
    layOut(study_.entryOf(*shown_)->track(),
           QRectF(rect()).adjusted(28, head.bottom() + 26, -28, -painter.fontMetrics().height() - 28));
    const Interval values = valuesOf(*lap);
    paintLap(painter, *lap, values);
    paintRiders(painter);
    paintScale(painter, values);
    const std::optional<double> place = study_.placeOn(*shown_);
    const double value = lap->valueAt(place);
    QString words = study_.nameOf(*shown_);
    words += std::isfinite(value) ? QStringLiteral(": %1 %2").arg(figureText(study_.signal().scale() * value),
                                                                  study_.signal().symbol())
                                  : QString();
    painter.drawText(
        head, Qt::AlignVCenter | Qt::AlignRight,
        painter.fontMetrics().elidedText(study_.shareFilled() < 1 ? fillingText(study_.shareFilled()) : words,
                                         Qt::ElideMiddle, head.width()));
}

void TrackMap::mouseMoveEvent(QMouseEvent* event) {
    study_.pointAt(placeAt(event->position()), shown_.value_or(LapId()));
}

void TrackMap::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<double> place = placeAt(event->position())) {
        study_.goTo(*shown_, *place);
    }
}

void TrackMap::leaveEvent(QEvent* /*event*/) {
    study_.pointAt(std::nullopt);
}

} // namespace trackyard::ui
