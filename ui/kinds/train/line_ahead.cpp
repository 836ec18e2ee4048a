#include "ui/kinds/train/line_ahead.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include "world/model.h"

namespace trackyard::ui {
namespace {

constexpr double kCabHorizon = 5000; ///< m
constexpr int kAheadRows = 5;

QString distanceText(double metres) {
    return quantity(metres, 0, Unit::Metre);
}

QString obstacleName(const std::optional<train::Obstacle>& obstacle) {
    using enum train::Obstacle::Kind;
    switch (obstacle ? obstacle->kind : Switch) {
    case BufferStop: return LineAhead::tr("Buffer stop");
    case EndOfLine: return LineAhead::tr("End of line");
    case Vehicle: return LineAhead::tr("Vehicle");
    case Oncoming: return LineAhead::tr("Oncoming train");
    case Switch: break;
    }
    return LineAhead::tr("Line");
}

} // namespace

LineAhead::LineAhead() {
    setObjectName(QStringLiteral("line-ahead"));
    setAccessibleName(tr("The brakes and the line ahead"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize LineAhead::sizeHint() const {
    return {200, (kAheadRows + 1) * QFontMetrics(scaledFont(font(), 0.92)).height() + 8};
}

void LineAhead::look(const Snapshot& now, std::size_t rider, train::Side forwards) {
    const Surroundings around = surroundings(*now.model, now.state);
    const auto& own = now.state.bodies[rider].as<train::State>();
    const train::Consist consist = consistOf(now.state.bodies, rider, forwards, around);
    const train::Outlook outlook = outlookOf(consist, now.state.bodies, around, kCabHorizon);
    const double stopping = consist.stoppingDistance();
    const auto restriction = [&](const QString& name, double present,
                                 std::span<const train::Restriction> ahead) {
        const auto next = std::ranges::find_if(ahead, [present](const train::Restriction& each) {
            return std::abs(each.speed - present) > 0.1;
        });
        const QString here = present < kInfinity ? roadSpeedText(present) : tr("none");
        const bool tooFast = consist.speed > present + 0.1;
        if (next == ahead.end()) {
            return Row{name, here, tooFast};
        }
        if (next->speed == kInfinity) {
            return Row{name, tr("%1, ends in %2").arg(here, distanceText(next->distance)), tooFast};
        }
        const double share = 1 - std::pow(std::min(1.0, next->speed / std::max(consist.speed, 0.1)), 2);
        const QString then = tr("%1 in %2").arg(roadSpeedText(next->speed), distanceText(next->distance));
        return Row{
            name,
            present < kInfinity
                ? tr("%1, then %2").arg(QLocale().toString(qRound(present / roadSpeedMeasure().size)), then)
                : then,
            tooFast || (share > 0 && 1.3 * share * stopping > next->distance)};
    };
    rows_ = {restriction(tr("Limit"), outlook.limit, outlook.limits),
             restriction(tr("Curve"), outlook.curveSpeed, outlook.curves)};
    if (outlook.switches.empty()) {
        rows_.push_back({tr("Switch"), tr("none")});
    } else {
        const train::SwitchAhead& next = outlook.switches.front();
        const Switch& junction = around.surfaces.switches()[next.index];
        const std::size_t leadsTo =
            around.points[next.index].route == Route::Main ? junction.main : junction.branch;
        const QString setting =
            next.facing ? tr("to %1").arg(toQString(now.model->scene.tracks[leadsTo].id)) : tr("set for you");
        rows_.push_back(
            {tr("Switch"),
             tr("%1, in %2").arg(next.against ? tr("against you") : setting, distanceText(next.distance)),
             next.against});
    }
    const bool clear = !outlook.obstacle || outlook.obstacle->kind == train::Obstacle::Kind::Switch;
    const double room = outlook.obstacle ? outlook.obstacle->distance : kCabHorizon;
    rows_.push_back({obstacleName(outlook.obstacle),
                     (clear ? tr("clear for %1") : tr("in %1")).arg(distanceText(room)),
                     !clear && 1.3 * stopping > room});
    rows_.push_back({tr("Can stop in"), stopping < kInfinity ? distanceText(stopping) : tr("no distance"),
                     stopping > room});
    air_ = own.vehicles[own.setup->leader].air;
    QStringList spoken;
    std::ranges::transform(rows_, std::back_inserter(spoken),
                           [](const Row& row) { return row.name + u' ' + row.value; });
    setAccessibleDescription(spoken.join(QStringLiteral("; ")));
    update();
}

void LineAhead::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(scaledFont(font(), 0.92));
    QRectF row(0, 0, width(), painter.fontMetrics().height() + 3);
    const auto gauge = [&](const QRectF& box, double share, QRgb colour, const QString& text) {
        painter.fillRect(box, withAlpha(theme().border, 90));
        painter.fillRect(QRectF(box.topLeft(), QSizeF(share * box.width(), box.height())),
                         withAlpha(QColor(colour), 140));
        painter.setPen(theme().text);
        painter.drawText(box, Qt::AlignCenter, text);
    };
    gauge(row.adjusted(0, 0, -width() / 2.0 - 2, 0), air_.pipe / train::kRunningPressure, kPipePaint,
          tr("Pipe %1").arg(quantity(air_.pipe, 1, Unit::Pascal, "bar")));
    gauge(row.adjusted(width() / 2.0 + 2, 0, 0, 0), air_.cylinder, kCylinderPaint,
          tr("Cylinder %1%").arg(qRound(100 * air_.cylinder)));
    row = {2, row.bottom() + 4, width() - 4.0, row.height() - 3};
    for (const auto& [name, value, urgent] : rows_) {
        painter.setPen(urgent ? theme().bad : theme().mutedText);
        painter.drawText(row, Qt::AlignVCenter, name);
        painter.setPen(urgent ? theme().bad : theme().text);
        const int room = width() - painter.fontMetrics().horizontalAdvance(name) - 12;
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                         painter.fontMetrics().elidedText(value, Qt::ElideMiddle, room));
        row.translate(0, row.height());
    }
}

} // namespace trackyard::ui
