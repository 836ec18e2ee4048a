#include "ui/kinds/car/balance_gauge.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include <QLocale>
#include <QPainter>

namespace trackyard::ui {

BalanceGauge::BalanceGauge() {
    setObjectName(QStringLiteral("balance"));
    setAccessibleName(tr("Balance"));
    setToolTip(tr("<qt>The extra steering that each g of a steady turn needs on a dry road, without "
                  "downforce. Road cars have 2 to 4°. "
                  "Under 0 the car oversteers. A stiffer bar or more weight at one end makes that end slide "
                  "sooner. The hollow "
                  "mark is the car as the garage has it.</qt>"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFont(scaledFont(font(), 0.9));
}

void BalanceGauge::setCar(const car::Spec& spec, const std::optional<car::Spec>& model) {
    own_ = balanceOf(car::Setup(spec));
    usual_ = model ? std::optional(balanceOf(car::Setup(*model)).gradient) : std::nullopt;
    setAccessibleDescription(lines().join(QStringLiteral(". ")));
    update();
}

QStringList BalanceGauge::lines() const {
    const QString gradient = QLocale().toString(std::abs(own_.gradient), 'f', 1);
    const std::array limits{tr("The front slides at about %1 g"), tr("The rear slides at about %1 g"),
                            tr("It nears tipping at about %1 g")};
    return {(own_.gradient < 0 ? tr("Oversteer: %1° for each g") : tr("Understeer: %1° for each g"))
                .arg(gradient),
            limits.at(static_cast<std::size_t>(own_.yielding)).arg(QLocale().toString(own_.limit, 'f', 2))};
}

void BalanceGauge::paintEvent(QPaintEvent* /*event*/) {
    constexpr Interval kScale{-3, 8}; // degrees for each g
    const double line = fontMetrics().height();
    const QRectF bar(7, line + 7, width() - 14, line - 8);
    const auto markAt = [&](double gradient) {
        const double share = std::clamp((gradient - kScale.least) / (kScale.most - kScale.least), 0.0, 1.0);
        return QPointF(mix(bar.left(), bar.right(), share), bar.center().y());
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient shade(bar.topLeft(), bar.topRight());
    shade.setStops({{0, theme().bad}, {0.27, QColor(0xf5c02a)}, {0.45, theme().good}, {1, theme().accent}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(shade);
    painter.drawRoundedRect(bar, 3, 3);
    painter.setPen(QPen(theme().text, 1));
    painter.drawLine(markAt(0) - QPointF(0, bar.height()), markAt(0) + QPointF(0, bar.height()));
    painter.setPen(QPen(theme().text, 1.5));
    painter.setBrush(theme().panel);
    if (usual_) {
        painter.drawEllipse(markAt(*usual_), 4.5, 4.5);
    }
    painter.setPen(QPen(theme().panel, 1.5));
    painter.setBrush(theme().text);
    painter.drawEllipse(markAt(own_.gradient), 6.5, 6.5);
    painter.setPen(theme().text);
    const QStringList text = lines();
    painter.drawText(rect().adjusted(2, 0, 0, 0), Qt::AlignBottom, text[1]);
    painter.setFont(scaledFont(font(), 1, QFont::Bold));
    painter.drawText(rect().adjusted(2, 1, 0, 0), Qt::AlignTop, text[0]);
}

} // namespace trackyard::ui
