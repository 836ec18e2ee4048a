#include "ui/experiments/sweep_chart.h"

#include "core/quantity.h"
#include "ui/experiments/parameter_box.h"
#include "ui/viewport/renderer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include "ui/graphs/graph_data.h"
#include <QMouseEvent>
#include <QToolTip>

namespace trackyard::ui {
namespace {

using experiment::SweepRun;

constexpr std::size_t kMostCurves = 8;
constexpr std::size_t kMostDots = 60; ///< on a curve

/// From dark blue through green to yellow, which stays in order without colour vision.
QColor rampAt(double share) {
    constexpr std::array<QRgb, 5> kStops{0x3b2a7a, 0x31688e, 0x21918c, 0x5ec962, 0xfde725};
    const double place = std::clamp(share, 0.0, 1.0) * 3.999;
    const QColor from(kStops.at(static_cast<std::size_t>(place)));
    const QColor to(kStops.at(static_cast<std::size_t>(place) + 1));
    const auto part = [&](int a, int b) {
        return static_cast<int>(mix<double>(a, b, place - std::floor(place)));
    };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

bool isPeak(Shown shown) {
    return shown == Shown::Highest || shown == Shown::Lowest;
}

void widen(Interval& range, double value) {
    range = {std::min(range.least, value), std::max(range.most, value)};
}

Measure measureOf(const SweepResult& result, std::size_t range) {
    return shownMeasure(result.parameters[range], result.plan.ranges[range].to);
}

} // namespace

QStringList SweepChart::seriesOf(const SweepResult& result, Shown shown) {
    QStringList names;
    if (isPeak(shown)) {
        std::ranges::transform(result.sweep.peaks, std::back_inserter(names), toQString);
    } else {
        std::ranges::transform(bodyItems(result.scene, shown == Shown::Outcome), std::back_inserter(names),
                               &std::pair<QString, QString>::first);
    }
    return names;
}

std::optional<double> SweepChart::valueOf(const SweepRun& run, std::size_t series) const {
    if (run.trial.mishap || shown_ == Shown::Outcome) {
        return std::nullopt;
    }
    if (isPeak(shown_)) {
        const double peak = shown_ == Shown::Highest ? run.peaks.at(series).most : run.peaks.at(series).least;
        return std::isfinite(peak) ? std::optional(peak) : std::nullopt;
    }
    const Standing& own = *std::ranges::find(run.trial.standings, series, &Standing::rider);
    if (shown_ == Shown::Distance) {
        return own.distance;
    }
    return own.result.outcome == Outcome::Finished ? std::optional(own.result.time) : std::nullopt;
}

SweepChart::Key SweepChart::outcomeOf(const SweepRun& run, std::size_t series) const {
    if (run.trial.mishap) {
        return {tr("No result"), theme().text};
    }
    if (const std::size_t riders = result_->scene.riders.size(); series >= riders) {
        return run.trial.broken.at(series - riders) > 0 ? Key{tr("Broke"), 0xcc79a7}
                                                        : Key{tr("Stood"), 0x56b4e9};
    }
    constexpr std::array<QRgb, 5> kColours{0x9aa3b0, 0x009e73, 0xd55e00, 0xe69f00, 0x0072b2};
    const Outcome outcome = std::ranges::find(run.trial.standings, series, &Standing::rider)->result.outcome;
    return {outcome == Outcome::Running ? tr("Out of time") : outcomeText(outcome),
            kColours.at(static_cast<std::size_t>(outcome))};
}

QColor SweepChart::colourOf(const SweepRun& run) const {
    if (shown_ == Shown::Outcome) {
        return outcomeOf(run, series_).colour;
    }
    const std::optional<double> value = valueOf(run, series_);
    return value ? rampAt((*value - spread_.least) / (spread_.most - spread_.least + 1e-300))
                 : theme().border;
}

Unit SweepChart::unit() const {
    if (isPeak(shown_)) {
        return result_->peakUnits.at(series_);
    }
    return shown_ == Shown::Time ? Unit::Second : Unit::Metre;
}

Axis SweepChart::axisOf(std::size_t range) const {
    const Parameter& parameter = result_->parameters[range];
    const Measure measure = measureOf(*result_, range);
    const std::vector<double>& values = result_->sweep.values[range];
    const auto [least, most] = std::ranges::minmax(values);
    const double margin =
        most > least ? (most - least) / (2 * static_cast<double>(values.size() - 1)) : 0.5 * measure.size;
    const QString label = labelOf(result_->scene, result_->plan.ranges[range].path, parameter);
    return {{(least - margin) / measure.size, (most + margin) / measure.size},
            measure.symbol.empty() ? label : QStringLiteral("%1 (%2)").arg(label, toQString(measure.symbol))};
}

QPointF SweepChart::placeOf(const SweepRun& run) const {
    const auto along = [&](std::size_t i) { return run.settings[i].value / measureOf(*result_, i).size; };
    return {along(0), isMap() ? along(1) : 0};
}

QString SweepChart::nameOf(const SweepRun& run) const {
    QStringList values;
    for (std::size_t i = 0; i < run.settings.size(); ++i) {
        values << valueText(run.settings[i].value, result_->parameters[i], 4);
    }
    return values.join(QStringLiteral(", "));
}

void SweepChart::addKey(const Key& key) {
    if (std::ranges::count(keys_, key.text, &Key::text) == 0) {
        keys_.push_back(key);
    }
}

/// Outcomes are a row of dots for each series, counted from 1.
void SweepChart::addCurves(Picture& picture) {
    const QStringList names = seriesOf(*result_, shown_);
    const std::vector<SweepRun>& runs = result_->sweep.runs;
    const std::size_t count = std::min(kMostCurves, static_cast<std::size_t>(names.size()));
    const Signal axis{.unit = unit()};
    Interval range{kInfinity, -kInfinity};
    for (std::size_t series = 0; series < count; ++series) {
        const QColor ink =
            series < result_->scene.riders.size() ? asInk(paintOf(result_->scene, series)) : theme().accent;
        picture.lines.push_back({.ink = ink});
        for (const SweepRun& run : runs) {
            const std::optional<double> value = valueOf(run, series);
            if (shown_ == Shown::Outcome) {
                picture.dots.push_back(
                    {{placeOf(run).x(), static_cast<double>(series + 1)}, outcomeOf(run, series).colour});
                addKey(outcomeOf(run, series));
            } else if (!value) {
                picture.lines.push_back({.ink = ink}); // a break in the curve
            } else {
                widen(range, axis.scale() * *value);
                picture.lines.back().points << QPointF(placeOf(run).x(), axis.scale() * *value);
                addKey({names[static_cast<int>(series)], ink});
            }
            if (value && runs.size() <= kMostDots) {
                picture.dots.push_back({picture.lines.back().points.back(), ink});
            }
        }
    }
    if (shown_ == Shown::Outcome) {
        picture.left.range = {0, static_cast<double>(count) + 1.5};
        picture.caption =
            tr("From the bottom: %1").arg(names.first(static_cast<int>(count)).join(QStringLiteral(", ")));
    } else if (range.least > range.most) {
        picture.caption = tr("No run has this. Show the outcome instead.");
    } else {
        const double room = (range.most - range.least) / 12;
        picture.left.range = roundedOut({range.least - room, range.most + room}, 8);
        picture.caption = axis.symbol();
    }
}

void SweepChart::addCells(Picture& picture) {
    const Axis up = axisOf(1);
    picture.left = up;
    picture.caption = up.unit;
    spread_ = {kInfinity, -kInfinity};
    bool gaps = false;
    for (const SweepRun& run : result_->sweep.runs) {
        const std::optional<double> value = valueOf(run, series_);
        gaps = gaps || !value;
        if (shown_ == Shown::Outcome) {
            addKey(outcomeOf(run, series_));
        } else if (value) {
            widen(spread_, *value);
        }
    }
    for (const double share : {0.0, 0.5, 1.0}) {
        if (spread_.least <= spread_.most) {
            addKey({roundQuantity(mix(spread_.least, spread_.most, share), unit(), 4), rampAt(share)});
        }
    }
    if (gaps && shown_ != Shown::Outcome) {
        addKey({shown_ == Shown::Time ? tr("No finish") : tr("No result"), theme().border});
    }
}

void SweepChart::present(std::shared_ptr<const SweepResult> result, Shown shown, std::size_t series) {
    chosen_ = result == result_ ? chosen_ : std::nullopt;
    result_ = std::move(result);
    shown_ = shown;
    series_ = series;
    keys_.clear();
    Picture picture{.x = axisOf(0)};
    isMap() ? addCells(picture) : addCurves(picture);
    setCursor(Qt::PointingHandCursor);
    setPicture(std::move(picture), {.roomAbove = true});
}

void SweepChart::drawForeground(QPainter* painter, const QRectF& exposed) {
    if (!result_) {
        return;
    }
    painter->save();
    for (const SweepRun& run : isMap() ? std::span(result_->sweep.runs) : std::span<const SweepRun>()) {
        QRectF cell(0, 0, area().width() / static_cast<double>(result_->sweep.values[0].size()),
                    area().height() / static_cast<double>(result_->sweep.values[1].size()));
        cell.moveCenter(pixelOf(placeOf(run)));
        painter->fillRect(cell.toAlignedRect(), colourOf(run));
    }
    painter->setFont(scaledFont(font(), 0.9));
    double x = area().left();
    for (const auto& [text, colour] : keys_) {
        const double high = painter->fontMetrics().height();
        painter->fillRect(QRectF(x, high / 2 - 4, 10, 10), colour);
        painter->setPen(theme().text);
        painter->drawText(QPointF(x + 14, painter->fontMetrics().ascent()), text);
        x += painter->fontMetrics().horizontalAdvance(text) + 24;
    }
    if (chosen_) {
        const QPointF at = pixelOf(*chosen_);
        painter->setPen(QPen(theme().text, 2));
        painter->setRenderHint(QPainter::Antialiasing);
        isMap() ? painter->drawEllipse(at, 6, 6)
                : painter->drawLine(QLineF(at.x(), area().top(), at.x(), area().bottom()));
    }
    painter->restore();
    Plot::drawForeground(painter, exposed);
}

const SweepRun* SweepChart::runAt(QPointF pixel) const {
    if (!result_ || result_->sweep.runs.empty() || !area().contains(pixel)) {
        return nullptr;
    }
    return &*std::ranges::min_element(result_->sweep.runs, {}, [&](const SweepRun& run) {
        const QPointF away = pixelOf(placeOf(run)) - pixel;
        return std::abs(away.x()) + (isMap() ? std::abs(away.y()) : 0);
    });
}

void SweepChart::mouseMoveEvent(QMouseEvent* event) {
    if (const SweepRun* run = runAt(event->position())) {
        QStringList lines{nameOf(*run)};
        const QStringList names = seriesOf(*result_, shown_);
        for (std::size_t i = isMap() ? series_ : 0;
             i < (isMap() ? series_ + 1
                          : std::min<std::size_t>(kMostCurves, static_cast<std::size_t>(names.size())));
             ++i) {
            const std::optional<double> value = valueOf(*run, i);
            const QString otherwise = isPeak(shown_) ? tr("No result") : outcomeOf(*run, i).text;
            lines << tr("%1: %2").arg(names[static_cast<int>(i)],
                                      value ? roundQuantity(*value, unit(), 5) : otherwise);
        }
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(lines.join(u'\n')), this);
    }
}

void SweepChart::mousePressEvent(QMouseEvent* event) {
    if (const SweepRun* run = runAt(event->position())) {
        chosen_ = placeOf(*run);
        viewport()->update();
        emit runChosen(*run);
    }
}

} // namespace trackyard::ui
