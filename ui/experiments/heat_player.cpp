#include "ui/experiments/heat_player.h"

#include "ui/experiments/page.h"
#include "ui/experiments/results_sheet.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"

#include <QVBoxLayout>

namespace trackyard::ui {

HeatPlayer::HeatPlayer(const Document& document, RunPreview& preview, const RunController& run)
    : preview_(preview), title_(newLabel()), next_(new QPushButton(tr("Next Heat"))),
      skip_(new QPushButton(tr("Skip"))), sheet_(new QPushButton),
      table_(new ChanceTable("heatTable", tr("Points so far"))) {
    title_->setObjectName(QStringLiteral("heatTitle"));
    title_->setWordWrap(true);
    title_->setFont(scaledFont(font(), 1, QFont::Bold));
    next_->setObjectName(QStringLiteral("nextHeat"));
    skip_->setObjectName(QStringLiteral("skipHeats"));
    skip_->setToolTip(tr("Count the heats up to the last of this round, without watching them"));
    sheet_->setObjectName(QStringLiteral("showSheet"));
    for (QPushButton* button : {next_, skip_, sheet_}) {
        button->setMinimumWidth(48);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->addWidget(title_);
    layout->addWidget(table_, 1);
    layout->addWidget(
        rowOf({next_, skip_, sheet_})); // at the bottom, where they stay put as the standings above change
    setFocusProxy(next_);
    connect(next_, &QPushButton::clicked, this, [this] { race(racing_ ? *racing_ + 1 : raced_); });
    connect(skip_, &QPushButton::clicked, this, &HeatPlayer::skip);
    connect(sheet_, &QPushButton::clicked, this,
            [this] { (new ResultsSheet(this, *held_, raced_))->show(); });
    connect(&run, &RunController::snapshotChanged, this, [this, &run] {
        if (racing_ == raced_ && run.ended() && run.caughtUp()) {
            ++raced_;
            refresh();
        }
    });
    connect(&preview, &RunPreview::changed, this, [this] {
        racing_.reset();
        refresh();
    });
    connect(&document, &Document::opened, this, [this] {
        if (std::exchange(held_, std::nullopt)) {
            refresh();
            emit ended();
        }
    });
    refresh();
}

void HeatPlayer::begin(const experiment::HeldTournament& held) {
    held_ = held;
    race(0);
}

void HeatPlayer::race(std::size_t heat) {
    raced_ = heat;
    const std::vector<experiment::Heat>& heats = held_->result.heats;
    if (heat < heats.size() && !heats[heat].trial.mishap) {
        preview_.start(heatScene(held_->scene, held_->plan, heats[heat]), tr("heat %1").arg(heat + 1));
    }
    racing_ = heat < heats.size() ? std::optional(heat) : std::nullopt;
    refresh();
}

void HeatPlayer::skip() {
    const std::vector<experiment::Heat>& heats = held_->result.heats;
    const auto after = std::ranges::upper_bound(heats, heats[std::min(raced_, heats.size() - 1)].round, {},
                                                &experiment::Heat::round);
    const auto last = static_cast<std::size_t>(after - heats.begin()) - 1;
    race(racing_ == last ? last + 1 : last);
}

void HeatPlayer::refresh() {
    table_->setColumns({tr("Car"), tr("Points")});
    const bool more = held_ && racing_.value_or(raced_) + (racing_ ? 1 : 0) < held_->result.heats.size();
    next_->setEnabled(more);
    skip_->setEnabled(held_ && raced_ < held_->result.heats.size());
    sheet_->setEnabled(held_.has_value());
    sheet_->setText(held_ && held_->plan.format == experiment::Format::Knockout ? tr("Bracket…")
                                                                                : tr("Table…"));
    if (!held_) {
        title_->setText(tr("Hold a tournament under Measure → Tournament, and then play it here."));
        return;
    }
    const std::size_t count = held_->result.heats.size();
    const std::size_t heat = std::min(racing_.value_or(raced_), count - 1);
    const std::vector<experiment::Group> groups =
        groupsAfter(held_->result.heats, raced_, held_->plan.format);
    const experiment::Group& group = *std::ranges::upper_bound(groups, heat, {}, &experiment::Group::endHeat);
    for (const experiment::Placing& own : group.table) {
        const GarageEntry& entry = held_->plan.entrants[own.entrant];
        table_->addRow(
            {own.heats > 0 ? tr("%1. %2").arg(QString::number(own.place), nameOf(entry)) : nameOf(entry),
             QString::number(own.points)},
            entry.vehicle.paint ? QColor(entry.vehicle.paint->rgb) : QColor());
    }
    const QString champion = championText(*held_, raced_);
    const QString title =
        champion.isEmpty()
            ? tr("%1: heat %L2 of %L3").arg(roundTitle(*held_, group.round)).arg(heat + 1).arg(count)
            : champion;
    if (title == champion && title != title_->text()) {
        emit crowned(champion);
    }
    title_->setText(title);
}

} // namespace trackyard::ui
