#include "ui/kinds/car/gear_table.h"

#include "core/input_error.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"
#include <QGridLayout>
#include <QLineEdit>
#include <QLocale>
#include <QPainter>
#include <QPushButton>

namespace trackyard::ui {
namespace {

/// The speed (m/s) and the push (N) at full throttle, at so many rpm in a gear with this ratio.
Vec2 driveAt(const car::Spec& spec, double ratio, double rpm) {
    const double leverage = ratio * spec.gearbox.finalDrive / spec.tires.radius;
    return {rpm / car::rpmOf(leverage),
            valueAt(spec.engine.torque, rpm) * leverage * spec.gearbox.efficiency};
}

QString pushText(double newtons) {
    return roundQuantity(newtons, Unit::Newton, 3, "kN");
}

} // namespace

GearChart::GearChart() {
    setObjectName(QStringLiteral("gearChart"));
    setAccessibleName(tr("Push against speed in each gear"));
    setToolTip(tr("<qt>The push at full throttle in each gear. The dashed line is what the air and the tires "
                  "take on Earth, "
                  "so the top speed is where the curves meet it.</qt>"));
    setFixedHeight(130);
    setFont(scaledFont(font(), 0.85));
}

void GearChart::setCar(const car::Spec& spec) {
    spec_ = spec;
    update();
}

void GearChart::paintEvent(QPaintEvent* /*event*/) {
    constexpr int kSamples = 40;
    const car::Engine& engine = spec_.engine;
    const std::vector<double>& ratios = spec_.gearbox.ratios;
    const Vec2 reach{1.04 * driveAt(spec_, ratios.back(), engine.limiter).x,
                     1.2 * std::max(1.0, driveAt(spec_, ratios.front(), engine.peak().x).y)};
    const QRectF area = QRectF(rect()).adjusted(1, 1, -1, -fontMetrics().height() - 1);
    const auto pixelOf = [&](Vec2 point) {
        return area.bottomLeft() +
               QPointF(point.x / reach.x * area.width(), -point.y / reach.y * area.height());
    };
    QPainter painter(this);
    painter.fillRect(area, theme().panel);
    const Measure measure = roadSpeedMeasure();
    const double step = roundDownNicely(measure.fromUnit(reach.x) / 3);
    for (int i = 1; measure.toUnit(i * step) < reach.x; ++i) {
        const QPointF foot = pixelOf({measure.toUnit(i * step), 0});
        painter.setPen(theme().border);
        painter.drawLine(foot, QPointF(foot.x(), area.top()));
        painter.setPen(theme().mutedText);
        painter.drawText(QRectF(std::min(foot.x() - 20, width() - 36.0), foot.y(), 40, height() - foot.y()),
                         Qt::AlignCenter, QLocale().toString(i * step));
    }
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, toQString(measure.symbol));
    painter.drawText(area.adjusted(0, 2, -4, 0), Qt::AlignRight,
                     tr("Push, up to %1").arg(pushText(reach.y / 1.2)));
    painter.setRenderHint(QPainter::Antialiasing);
    const auto trace = [&](const auto& pointAt) {
        QPolygonF line;
        for (int i = 0; i <= kSamples; ++i) {
            line << pixelOf(pointAt(1.0 * i / kSamples));
        }
        painter.drawPolyline(line);
    };
    const Environment earth;
    painter.setPen(QPen(theme().bad, 1.4, Qt::DashLine));
    trace([&](double share) {
        const double speed = share * reach.x;
        return Vec2{speed,
                    (spec_.mass + spec_.payload) * earth.gravity * spec_.tires.rolling +
                        earth.airDensity / 2 * spec_.dragCoefficient * spec_.frontalArea * speed * speed};
    });
    painter.setPen(QPen(theme().accent, 2));
    for (std::size_t gear = 0; gear < ratios.size(); ++gear) {
        trace([&](double share) {
            return driveAt(spec_, ratios[gear], mix(engine.idle, engine.limiter, share));
        });
        painter.drawText(pixelOf(driveAt(spec_, ratios[gear], mix(engine.idle, engine.limiter, 0.85))) +
                             QPointF(0, -4),
                         QLocale().toString(gear + 1));
    }
}

GearTable::GearTable() : add_(new QPushButton(tr("Add a Gear"))), remove_(new QPushButton(tr("Remove One"))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    int column = 0;
    for (const QString& heading : {tr("Gear"), tr("Ratio"), tr("Up to"), tr("Push")}) {
        grid->addWidget(newLabel(heading, Tone::Muted), 0, column,
                        column < 2 ? Qt::AlignLeft : Qt::AlignRight);
        ++column;
    }
    for (int gear = 1; gear <= car::kMostGears; ++gear) {
        const Row& row = rows_.emplace_back(
            Row{newLabel(QLocale().toString(gear)), new QLineEdit, newLabel(), newLabel()});
        row.ratio->setObjectName(QStringLiteral("gearRatio%1").arg(gear));
        row.ratio->setAccessibleName(tr("Ratio of gear %1").arg(gear));
        row.ratio->setFixedWidth(8 * fontMetrics().horizontalAdvance(u'0'));
        grid->addWidget(row.number, gear, 0);
        grid->addWidget(row.ratio, gear, 1);
        grid->addWidget(row.speed, gear, 2, Qt::AlignRight);
        grid->addWidget(row.push, gear, 3, Qt::AlignRight);
        connect(row.ratio, &QLineEdit::editingFinished, this,
                [this, index = rows_.size() - 1] { takeRatio(index); });
    }
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add_);
    buttons->addWidget(remove_);
    grid->addLayout(buttons, car::kMostGears + 1, 0, 1, 4);
    add_->setObjectName(QStringLiteral("addGear"));
    connect(add_, &QPushButton::clicked, this, [this] {
        std::vector<double> ratios = ratios_;
        ratios.push_back(std::round(82 * ratios.back()) / 100);
        emit ratiosWanted(ratios);
    });
    connect(remove_, &QPushButton::clicked, this,
            [this] { emit ratiosWanted({ratios_.begin(), ratios_.end() - 1}); });
}

void GearTable::takeRatio(std::size_t gear) {
    QLineEdit& box = *rows_[gear].ratio;
    if (!box.isModified() || gear >= ratios_.size()) {
        return;
    }
    box.setModified(false);
    std::vector<double> ratios = ratios_;
    try {
        const Field field = numberField(
            ratios[gear],
            {.key = "ratio",
             .label = "Ratio",
             .limits = {gear + 1 < ratios.size() ? ratios[gear + 1] : 0.3, gear > 0 ? ratios[gear - 1] : 8}});
        field.set(typedValue(field, box.text()));
        emit ratiosWanted(ratios);
    } catch (const InputError& error) {
        emit refused(sentence(error.what()));
    }
    box.setText(roundQuantity(ratios_.at(gear), Unit::None));
}

void GearTable::setCar(const car::Spec& spec) {
    ratios_ = spec.gearbox.ratios;
    for (std::size_t gear = 0; gear < rows_.size(); ++gear) {
        const auto& [number, ratio, speed, push] = rows_[gear];
        for (QWidget* cell : std::initializer_list<QWidget*>{number, ratio, speed, push}) {
            cell->setVisible(gear < ratios_.size());
        }
        if (gear < ratios_.size() && !ratio->isModified()) {
            ratio->setText(roundQuantity(ratios_[gear], Unit::None));
            speed->setText(roadSpeedText(driveAt(spec, ratios_[gear], spec.engine.limiter).x));
            push->setText(pushText(driveAt(spec, ratios_[gear], spec.engine.peak().x).y));
        }
    }
    add_->setEnabled(spec.gearbox.gears() < car::kMostGears);
    remove_->setEnabled(spec.gearbox.gears() > 1);
}

} // namespace trackyard::ui
