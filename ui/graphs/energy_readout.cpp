#include "ui/graphs/energy_readout.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {

EnergyReadout::EnergyReadout() {
    setObjectName(QStringLiteral("energyBars"));
    setAccessibleName(Text::tr("Energy bars"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
}

void EnergyReadout::setBars(const QString& heading, std::vector<EnergyBar> bars) {
    heading_ = heading;
    bars_ = std::move(bars);
    update();
}

void EnergyReadout::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double rows = static_cast<double>(bars_.size()) + 2;
    painter.fillRect(rect(), theme().panel);
    painter.setFont(
        scaledFont(font(), std::clamp((height() - 12) / rows / fontMetrics().height(), 0.7,
                                      width() > 30 * fontMetrics().horizontalAdvance(u'0') ? 1.0 : 0.85)));
    const double line = painter.fontMetrics().height();
    painter.setPen(theme().mutedText);
    painter.drawText(rect().adjusted(4, 4, -4, 0), Qt::AlignLeft, heading_);
    paintEnergyBars(painter, QRectF(rect()).adjusted(2, line + 7, -6, -4), bars_, 2.8 * line);
}

} // namespace trackyard::ui
