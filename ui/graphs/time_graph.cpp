#include "ui/graphs/time_graph.h"

#include "ui/style/controls.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QChartView>
#include <QComboBox>
#include <QEvent>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QVBoxLayout>
#include <QValueAxis>

#include <cmath>

namespace trackyard::ui {
namespace {

constexpr std::size_t kMostCurves = 8;
constexpr QLatin1String kEnergyPrefix("energy.");

/// Widens a range to whole multiples of a round step, which changes seldom as a curve grows.
void setRoundRange(QValueAxis& axis, Limits range, double steps, const QString& suffix = {}) {
    const double step = roundDownNicely(2.5 * (range.most - range.least) / steps);
    const double least = std::floor(range.least / step + 1e-9);
    const double most = std::ceil(range.most / step - 1e-9);
    axis.setRange(least * step, most * step);
    axis.setTickCount(static_cast<int>(most - least) + 1);
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    axis.setLabelFormat((decimals > 5 ? QStringLiteral("%.1e") : QStringLiteral("%.%1f").arg(decimals)) +
                        suffix);
}

} // namespace

TimeGraph::TimeGraph(RunController& run)
    : run_(run), chooser_(new QComboBox), chart_(new QChart), timeAxis_(new QValueAxis),
      valueAxis_(new QValueAxis), curveItem_(new CurveItem(chart_, curves_)) {
    chart_->addAxis(timeAxis_, Qt::AlignBottom);
    chart_->addAxis(valueAxis_, Qt::AlignLeft);
    chart_->setMargins({2, 6, 2, 0});
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->setBackgroundRoundness(0);
    chart_->setLocalizeNumbers(true);
    chart_->legend()->setAlignment(Qt::AlignRight);
    chart_->legend()->layout()->setContentsMargins(0, 0, 0, 0);

    timeAxis_->setTruncateLabels(false);
    valueAxis_->setTruncateLabels(false);

    auto* view = new QChartView(chart_);

    view->setAccessibleName(tr("Graph"));
    chooser_->setObjectName(QStringLiteral("channel"));
    chooser_->setAccessibleName(tr("Channel to plot"));
    chooser_->setMaxVisibleItems(30);
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chooser_->setMinimumWidth(120);
    QAction* choose = newAction(this, {"channel", tr("Choose What to &Plot…"), Qt::Key_G});
    connect(choose, &QAction::triggered, this, [this] {
        parentWidget()->show();
        parentWidget()->raise();
        chooser_->showPopup();
    });

    QLabel* help = newLabel({}, Tone::Muted);
    help->setWordWrap(true);
    help->setAlignment(Qt::AlignTop);
    help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* side = new QVBoxLayout;
    side->addWidget(chooser_);
    side->addWidget(help, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 2);
    layout->addLayout(side);
    layout->addWidget(view, 1);

    const auto showHelp = [this, help] { help->setText(chooser_->currentData(Qt::ToolTipRole).toString()); };
    connect(chooser_, &QComboBox::currentIndexChanged, help, showHelp);
    listChannels();
    showHelp();
    run.addSink(this);
    connect(chooser_, &QComboBox::currentIndexChanged, &run, &RunController::resubscribe);
    connect(&run, &RunController::snapshotChanged, this, &TimeGraph::fitAxes);
}

TimeGraph::~TimeGraph() {
    chart_->disconnect(); // the chart outlives the curves that its item draws
}

void TimeGraph::listChannels() {
    const auto add = [this](const std::vector<Channel>& channels, const QString& prefix) {
        for (const auto& [info, read] : channels) {
            const QString label = translated(info.label);
            chooser_->addItem(info.unit == Unit::None
                                  ? label
                                  : QStringLiteral("%1 (%2)").arg(label, toQString(symbol(info.unit))),
                              prefix + toQString(info.key));
            chooser_->setItemData(chooser_->count() - 1, translated(info.help), Qt::ToolTipRole);
        }
    };
    add(riderChannels(RiderState(), 0), {});
    chooser_->insertSeparator(chooser_->count());
    add(energyChannels(), kEnergyPrefix);
}

bool TimeGraph::plot(const QString& key) {
    const int index = chooser_->findData(key);
    if (index >= 0) {
        chooser_->setCurrentIndex(index);
        parentWidget()->raise();
    }
    return index >= 0;
}

std::vector<Channel> TimeGraph::subscribe(const Model& model) {
    const QString key = chooser_->currentData().toString();
    std::vector<Channel> channels;
    chart_->removeAllSeries();
    const auto add = [&](const std::string& channel, const QString& name) {
        channels.push_back(findChannel(model, channel));
        auto* series = new QLineSeries;
        series->setName(fontMetrics()
                            .elidedText(name.simplified(), Qt::ElideRight, 130)
                            .toHtmlEscaped()); // the legend reads HTML
        chart_->addSeries(series);
    };
    if (key.startsWith(kEnergyPrefix)) {
        add(key.toStdString(), tr("All cars"));
    } else {
        for (const Rider& rider :
             std::span(model.scene.riders).first(std::min(model.scene.riders.size(), kMostCurves))) {
            add(rider.id + '.' + key.toStdString(), nameOf(rider));
        }
    }
    valueAxis_->setTitleText(channels.empty() ? QString() : toQString(symbol(channels.front().info.unit)));
    curves_.assign(channels.size(), {});
    setMinimumHeight(std::max(140, static_cast<int>(channels.size()) * (fontMetrics().height() + 8) +
                                       12)); // for the legend
    restyle();
    return channels;
}

void TimeGraph::take(const Samples& samples) {
    for (std::size_t i = 0; i < curves_.size(); ++i) {
        Envelope& envelope = curves_[i].envelope;
        if (samples.begin() == 0) {
            envelope = {};
        }
        for (Tick tick = samples.begin(); tick < samples.end(); ++tick) {
            envelope.append(samples.row(tick)[i]);
        }
    }
}

void TimeGraph::fitAxes() {
    Limits values{0, 0};
    for (const Curve& curve : curves_) {
        values = {std::min(values.least, curve.envelope.whole().least),
                  std::max(values.most, curve.envelope.whole().most)};
    }
    if (values.most - values.least < 1e-12) {
        values = {0, 1};
    }
    const double time = run_.snapshot().state.time();
    setRoundRange(*timeAxis_, {0, std::max(2.0, time)}, std::max(5.0, chart_->size().width() / 55),
                  QStringLiteral(" s"));
    setRoundRange(*valueAxis_, values, std::max(4.0, chart_->size().height() / 32));
    curveItem_->setRanges({0, valueAxis_->min(), timeAxis_->max(), valueAxis_->max() - valueAxis_->min()});
}

void TimeGraph::restyle() {
    const Theme& colours = theme();
    const QFont small = scaledFont(font(), 0.9);
    chart_->setBackgroundBrush(colours.panel);
    chart_->legend()->setLabelColor(colours.text);
    chart_->legend()->setFont(small);
    for (QValueAxis* axis : {timeAxis_, valueAxis_}) {
        axis->setLabelsFont(small);
        axis->setTitleFont(small);
        axis->setLabelsColor(colours.mutedText);
        axis->setTitleBrush(colours.mutedText);
        axis->setGridLineColor(withAlpha(colours.border, 130));
        axis->setLinePenColor(colours.border);
    }
    const bool ledger = chooser_->currentData().toString().startsWith(kEnergyPrefix);
    for (std::size_t i = 0; i < curves_.size(); ++i) {
        curves_[i].ink = ledger ? colours.accent : asInk(paintOf(run_.model().scene, i));
        static_cast<QLineSeries*>(chart_->series().at(static_cast<qsizetype>(i)))->setColor(curves_[i].ink);
    }
}

void TimeGraph::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        restyle();
    }
}

} // namespace trackyard::ui
