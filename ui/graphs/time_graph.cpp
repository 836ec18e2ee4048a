#include "ui/graphs/time_graph.h"

#include "ui/style/controls.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QChartView>
#include <QComboBox>
#include <QEvent>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QVBoxLayout>
#include <QValueAxis>

#include <cmath>

namespace trackyard::ui {
namespace {

constexpr std::size_t kMostCurves = 8;
constexpr QLatin1String kEnergyPrefix("energy.");
constexpr QLatin1String kGainKey("gain");
constexpr int kGainSamples = 1000;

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
    view->viewport()->installEventFilter(this);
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
    chooser_->insertSeparator(chooser_->count());
    chooser_->addItem(tr("Time gained (s)"), QString(kGainKey));
    chooser_->setItemData(chooser_->count() - 1,
                          tr("How much sooner than in the pinned run each car got to each place. Pin a run, "
                             "change something, and race again."),
                          Qt::ToolTipRole);
}

bool TimeGraph::plot(const QString& key) {
    const int index = chooser_->findData(key);
    if (index >= 0) {
        chooser_->setCurrentIndex(index);
        parentWidget()->raise();
    }
    return index >= 0;
}

bool TimeGraph::showsGain() const {
    return chooser_->currentData().toString() == kGainKey;
}

command::Watch TimeGraph::subscribe(const Model& present, const Model* pinned) {
    const std::string key = chooser_->currentData().toString().toStdString();
    const bool ledger = key.starts_with(kEnergyPrefix.data());
    const Scene& scene = present.scene;
    const auto channelOf = [&](const Model& model, std::size_t rider) {
        return findChannel(model, ledger ? key : model.scene.riders[rider].id + '.' + key);
    };
    command::Watch watch;
    chart_->removeAllSeries();
    presentCurves_ = ledger ? 1 : std::min(scene.riders.size(), kMostCurves);
    riders_.clear();
    for (std::size_t rider = 0; rider < presentCurves_; ++rider) {
        auto* series = new QLineSeries;
        series->setName(
            fontMetrics()
                .elidedText(ledger ? tr("All cars") : nameOf(scene.riders[rider]), Qt::ElideRight, 130)
                .toHtmlEscaped()); // the legend reads HTML
        chart_->addSeries(series);
        riders_.push_back(rider);
        if (!showsGain()) {
            watch.channels.push_back(channelOf(present, rider));
        }
    }
    curves_.assign(presentCurves_, {});
    for (std::size_t rider = 0; pinned != nullptr && rider < watch.channels.size(); ++rider) {
        if (const auto other = ledger ? 0 : counterpartOf(scene, rider, pinned->scene)) {
            watch.pinnedChannels.push_back(channelOf(*pinned, *other));
            curves_.push_back({.style = Qt::DashLine});
            riders_.push_back(rider);
        }
    }
    valueAxis_->setTitleText(
        toQString(symbol(watch.channels.empty() ? Unit::Second : watch.channels.front().info.unit)));
    setMinimumHeight(std::max(140, static_cast<int>(presentCurves_) * (fontMetrics().height() + 8) +
                                       12)); // for the legend
    restyle();
    return watch;
}

void TimeGraph::take(const Samples& samples) {
    const std::span<Curve> curves = samples.block.run == Run::Present
                                        ? std::span(curves_).first(presentCurves_)
                                        : std::span(curves_).subspan(presentCurves_);
    const std::size_t count = showsGain() ? 0 : curves.size();
    for (std::size_t i = 0; i < count; ++i) {
        Envelope& envelope = curves[i].envelope;
        if (samples.begin() == 0) {
            envelope = {};
        }
        for (Tick tick = samples.begin(); tick < samples.end(); ++tick) {
            envelope.append(samples.row(tick)[i]);
        }
    }
}

void TimeGraph::traceGains() {
    for (std::size_t rider = 0; rider < curves_.size(); ++rider) {
        Curve& curve = curves_[rider];
        curve.envelope = {};
        if (const std::optional<Limits> common = run_.comparison().common(rider)) {
            curve.firstX = common->least;
            curve.xPerSample = (common->most - common->least) / kGainSamples;
            for (int i = 0; i <= kGainSamples; ++i) {
                curve.envelope.append(
                    run_.comparison()
                        .gain(rider, std::min(common->most, curve.firstX + i * curve.xPerSample))
                        .value_or(0));
            }
        }
    }
}

/// At most one for every few pixels.
std::vector<Mark> TimeGraph::eventMarks() const {
    const std::vector<Event>& events = run_.log().events();
    const double apart = 3 * timeAxis_->max() / std::max(1.0, chart_->size().width());
    std::vector<Mark> marks;
    for (auto event = events.begin(); event != events.end();
         event = std::ranges::upper_bound(events, event->time + apart, {}, &Event::time)) {
        marks.push_back({event->time, asInk(paintOf(run_.model().scene, event->body))});
    }
    return marks;
}

void TimeGraph::fitAxes() {
    const bool gain = showsGain();
    if (gain) {
        traceGains();
    }
    Limits values{0, 0};
    double reach = 2;
    for (const Curve& curve : curves_) {
        values = {std::min(values.least, curve.envelope.whole().least),
                  std::max(values.most, curve.envelope.whole().most)};
        reach = std::max(reach,
                         curve.firstX + static_cast<double>(curve.envelope.samples() - 1) * curve.xPerSample);
    }
    if (values.most - values.least < 1e-12) {
        values = {0, 1};
    }
    setRoundRange(*timeAxis_, {0, gain ? reach : std::max(reach, secondsAt(run_.snapshot().end))},
                  std::max(5.0, chart_->size().width() / 55),
                  gain ? QStringLiteral(" m") : QStringLiteral(" s"));
    setRoundRange(*valueAxis_, values, std::max(4.0, chart_->size().height() / 32));
    curveItem_->setRanges({0, valueAxis_->min(), timeAxis_->max(), valueAxis_->max() - valueAxis_->min()});
    gain ? curveItem_->setMarks(std::nullopt, {})
         : curveItem_->setMarks(run_.snapshot().state.time(), eventMarks());
}

bool TimeGraph::eventFilter(QObject* /*viewport*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove) {
        return false;
    }
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    const bool onPlot = event->type() == QEvent::MouseMove || chart_->plotArea().contains(mouse.position());
    if (mouse.buttons() != Qt::LeftButton || !onPlot || showsGain()) {
        return false;
    }
    run_.seek(std::clamp<Tick>(nearestTick(curveItem_->xAt(mouse.position().x())), 0, run_.snapshot().end));
    return true;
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
        curves_[i].ink = ledger ? colours.accent : asInk(paintOf(run_.model().scene, riders_[i]));
        if (i < presentCurves_) {
            static_cast<QLineSeries*>(chart_->series().at(static_cast<qsizetype>(i)))
                ->setColor(curves_[i].ink);
        }
    }
}

void TimeGraph::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        restyle();
    }
}

} // namespace trackyard::ui
