#include "ui/viewport/energy_bars.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include "world/energy_channels.h"

namespace trackyard::ui {
namespace {

using Role = EnergyKind::Role;

/// What is lost is heat, so it has the warm and the dull colours.
constexpr std::array<QRgb, kLossCount> kLossPaints{0xe69f00, 0x9aa5b1, 0xb5835a, 0xcc79a7, 0xd55e00,
                                                   0xa23b52, 0xc9b037, 0x7a5cc4, 0x6b4f3a};

/// So that all rows are in one measure: mJ, J, kJ or MJ.
QString energyText(double joules, double scale) {
    const Measure shown = shownMeasure(Unit::Joule, scale);
    constexpr std::array<Measure, 4> kMetric{{{"mJ", 1e-3}, {"J", 1}, {"kJ", 1e3}, {"MJ", 1e6}}};
    const auto step = static_cast<std::size_t>(std::clamp(std::floor(std::log10(scale) / 3) + 1, 0.0, 3.0));
    const Measure measure = shown.size == 1 ? kMetric.at(step) : shown;
    const int decimals = std::clamp(3 - static_cast<int>(std::floor(std::log10(scale / measure.size))), 0, 6);
    const double rounded =
        std::round(joules / measure.size * std::pow(10, decimals)) / std::pow(10, decimals);
    return withSymbol(QLocale().toString(rounded + 0.0, 'f', decimals), measure);
}

/// The room that bars have on each side of their zero, in J.
Interval spanOf(const std::vector<EnergyBar>& bars) {
    Interval shares;
    Interval span{0, 1e-9};
    for (const EnergyBar& bar : bars) {
        (bar.joules < 0 ? shares.least : shares.most) += bar.role == Role::Share ? bar.joules : 0;
        span = {std::min({span.least, bar.joules, shares.least}),
                std::max({span.most, bar.reach, shares.most})};
    }
    return span;
}

} // namespace

std::vector<EnergyKind> energyKinds(std::optional<std::size_t> body) {
    std::vector<EnergyKind> kinds{
        {"travel", 0x1fa363}, {"spin", 0x9bc53d}, {"height", 0x2f80d9}, {"elastic", 0x2bbfcf}};
    for (std::size_t i = 0; i < kLossCount; ++i) {
        kinds.push_back({kLossKeys.at(i), kLossPaints.at(i)});
    }
    kinds.push_back({"input", 0x6b7685, Role::Input});
    kinds.push_back({body ? "received" : "error", 0xd7263d, Role::Remainder});
    return kinds;
}

bool matters(Role role, double reach, double scale) {
    return reach > (role == Role::Remainder ? 5e-3 : 1e-4) * scale;
}

void paintEnergyBars(QPainter& painter, const QRectF& area, const std::vector<EnergyBar>& bars,
                     double mostRowHeight) {
    const Interval span = spanOf(bars);
    const double scale = span.most - span.least;
    const double height = std::min(mostRowHeight, area.height() / static_cast<double>(bars.size() + 1));
    QRectF row(area.topLeft(), QSizeF(area.width(), height - std::clamp(height / 8, 1.0, 5.0)));
    const auto fill = [&](double from, double to, const QColor& paint) {
        const auto pixel = [&](double joules) {
            return row.left() + row.width() * (joules - span.least) / scale;
        };
        painter.fillRect(
            QRectF(QPointF(pixel(from), row.top()), QPointF(pixel(to), row.bottom())).normalized(),
            withAlpha(paint, 165));
    };
    const auto finish = [&](const QString& name, double joules) {
        const QRectF room = row.adjusted(5, -2, -4, 2);
        const QString value = energyText(joules, scale);
        const QFontMetricsF metrics(painter.font());
        painter.drawText(
            room, Qt::AlignVCenter,
            metrics.elidedText(name, Qt::ElideRight, room.width() - metrics.horizontalAdvance(value) - 4));
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, value);
        row.translate(0, height);
    };
    const auto paintBar = [&](const EnergyBar& bar) {
        painter.fillRect(row, withAlpha(theme().border, 70));
        painter.fillRect(QRectF(row.topLeft(), QSizeF(3, row.height())), bar.paint);
        fill(0, bar.joules, bar.paint);
        finish(bar.name, bar.joules);
    };
    const auto shares = std::ranges::subrange(
        bars.begin(),
        std::ranges::find_if(bars, [](const EnergyBar& bar) { return bar.role != Role::Share; }));
    painter.save();
    painter.setPen(theme().text);
    std::ranges::for_each(shares, paintBar);
    painter.fillRect(row, withAlpha(theme().border, 70));
    Interval stacked;
    for (const EnergyBar& bar : shares) {
        double& end = bar.joules < 0 ? stacked.least : stacked.most;
        fill(end, end + bar.joules, bar.paint);
        end += bar.joules;
    }
    const QFont plain = painter.font();
    painter.setFont(scaledFont(plain, 1, QFont::Bold));
    finish(Text::tr("Total"), stacked.least + stacked.most);
    painter.setFont(plain);
    std::for_each(shares.end(), bars.end(), paintBar);
    painter.restore();
}

int energyBarsWidth(const QWidget& view) {
    return (view.width() > 700 ? 34 : 27) * view.fontMetrics().horizontalAdvance(u'0');
}

void paintEnergyInset(QPainter& painter, const QWidget& view, const Instant& now,
                      std::optional<std::size_t> body, double referenceHeight, Qt::Corner corner) {
    const std::vector<Channel> channels = energyChannels(body);
    const auto channelOf = [&](std::string_view key) {
        return *std::ranges::find(channels, key, [](const Channel& own) { return own.info.key; });
    };
    const Instant start(now.model(), now.model().initial);
    std::vector<EnergyBar> bars;
    double scale = 0;
    for (const auto& [key, paint, role] : energyKinds(body)) {
        const Channel channel = channelOf(key);
        const double zero = key == "height" ? referenceHeight * channelOf("weight").read(now) : 0;
        const double joules = channel.read(now) - zero;
        const bool always = key == "travel" || key == "height";
        scale = std::max(scale, std::abs(joules));
        bars.push_back({translated(channel.info.label), paint, role, joules,
                        always ? kInfinity : std::max(std::abs(joules), channel.read(start))});
    }
    std::erase_if(bars, [&](const EnergyBar& bar) { return !matters(bar.role, bar.reach, scale); });
    std::ranges::for_each(bars, [](EnergyBar& bar) { bar.reach = bar.joules; });

    painter.save();
    painter.setFont(scaledFont(view.font(), view.width() > 700 ? 1 : 0.85));
    const double line = painter.fontMetrics().height();
    const auto rows = static_cast<double>(bars.size() + 1);
    const double rowHeight = std::clamp(0.42 * view.height() / rows, line, 1.8 * line);
    QRectF card(50, 8, energyBarsWidth(view) - 8, line + 14 + rows * rowHeight);
    if (corner == Qt::BottomLeftCorner) {
        card.moveBottom(view.height() - 26);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(withAlpha(theme().panel, 235));
    painter.drawRoundedRect(card, 6, 6);
    painter.setPen(theme().mutedText);
    painter.drawText(card.adjusted(7, 4, -7, 0), Qt::AlignLeft,
                     painter.fontMetrics().elidedText(body ? bodyName(now.model().scene, *body)
                                                           : Text::tr("All bodies together"),
                                                      Qt::ElideRight, static_cast<int>(card.width()) - 14));
    paintEnergyBars(painter, card.adjusted(6, line + 8, -6, -4), bars, rowHeight);
    painter.restore();
}

} // namespace trackyard::ui
