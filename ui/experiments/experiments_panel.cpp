#include "ui/experiments/experiments_panel.h"

#include "core/input_error.h"
#include "edit/graph_edits.h"
#include "edit/lane_edits.h"
#include "ui/experiments/fit_page.h"
#include "ui/experiments/limit_page.h"
#include "ui/experiments/odds_page.h"
#include "ui/experiments/sweep_page.h"
#include "ui/experiments/tournament_page.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStackedLayout>
#include <QTabBar>

namespace trackyard::ui {
namespace {

enum class Tab : std::uint8_t { Limit, Sweep, Odds, Tournament, Fit };

} // namespace

ExperimentsPanel::ExperimentsPanel(Document& document, RunPreview& preview, GarageStore& garage)
    : document_(document), preview_(preview), tabs_(new QTabBar), pages_(new QStackedLayout),
      run_(new QPushButton), progress_(new QProgressBar) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(4);
    layout->addLayout(newTopRow());
    layout->addLayout(pages_, 1);
    setFocusProxy(run_);
    setMinimumWidth(380); // less than it needs, so that it never pushes the window off the screen

    FitPage* fit = fit_ = new FitPage(garage);
    addPage(new LimitPage, "find-limit", tr("Limit"), tr("Find a &Limit"), Qt::Key_1);
    addPage(new SweepPage, "sweep", tr("Sweep"), tr("&Sweep"), Qt::Key_2);
    addPage(new OddsPage, "odds", tr("Odds"), tr("Race &Odds"), Qt::Key_3);
    auto* tournament = new TournamentPage(document, garage);
    connect(tournament, &TournamentPage::restored, this,
            [this] { tabs_->setCurrentIndex(static_cast<int>(Tab::Tournament)); });
    connect(tournament, &TournamentPage::playWanted, this, &ExperimentsPanel::heatsWanted);
    addPage(tournament, "tournament", tr("Tournament"), tr("&Tournament"), Qt::Key_4);
    addPage(fit, "fit-car", tr("Fit"), tr("&Fit to My Car"), Qt::Key_5);

    connect(fit, &FitPage::saved, this, [this](const std::string& id, const GarageEntry& entry) {
        preview_.goBack();
        document_.edit(tr("Use the Measured Car"), [&](edit::Draft& draft) {
            Rider& rider = draft.scene.riders[findId(id, idsOf(draft.scene.riders), "rider")];
            rider.model = entry.id;
            rider.ownKeys.clear();
            edit::renewModel(draft, entry);
        });
    });
    connect(fit, &FitPage::aligned, this, [this](const DataSeries& series, double shift) {
        document_.edit(tr("Shift Measurements"), [&](edit::Draft& draft) {
            for (GraphSpec& graph : draft.scene.graphs) {
                if (std::ranges::count(graph.data, series.points, &DataSeries::points) > 0) {
                    edit::shiftData(graph, series.name, shift);
                }
            }
        });
    });
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        pages_->setCurrentIndex(index);
        refreshPage();
    });
    connect(run_, &QPushButton::clicked, this, [this] { job_.running() ? job_.cancel() : run(); });
    connect(&job_, &Job::progressed, this, &ExperimentsPanel::showProgress);
    connect(&job_, &Job::ended, this, [this](const QString& problem) {
        if (!problem.isEmpty()) {
            working_->showProblem(problem);
        }
        showState();
    });
    connect(&preview, &RunPreview::ownSceneEdited, this, [this] {
        if (!applying_) {
            for (ExperimentPage* each : findChildren<ExperimentPage*>()) {
                each->setOutdated(true);
            }
            refreshPage();
        }
    });
    connect(&preview, &RunPreview::changed, this, &ExperimentsPanel::refreshPage);
    connect(&document, &Document::opened, this, [this] {
        job_.abandon();
        for (ExperimentPage* each : findChildren<ExperimentPage*>()) {
            each->clearResult();
            each->offer({}); // so that nothing chosen for the last scene stays
        }
        refreshPage();
        showState();
    });
    connect(&garage, &GarageStore::changed, this, &ExperimentsPanel::refreshPage);
    showState();
}

QLayout* ExperimentsPanel::newTopRow() {
    tabs_->setObjectName(QStringLiteral("experimentTabs"));
    tabs_->setAccessibleName(tr("Experiment"));
    tabs_->setDocumentMode(true);
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    run_->setObjectName(QStringLiteral("runExperiment"));
    run_->setAutoDefault(true); // for Return

    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->addWidget(tabs_);
    row->addWidget(run_);
    row->addWidget(progress_, 1000);
    row->addStretch(1);
    return row;
}

void ExperimentsPanel::addPage(ExperimentPage* page, const char* name, const QString& tab,
                               const QString& action, Qt::Key key) {
    const int index = pages_->addWidget(page);
    tabs_->addTab(tab);
    connect(newAction(this, {name, action, experimentKey(key)}), &QAction::triggered, this,
            [this, index] { open(index); });
    connect(page, &ExperimentPage::watchWanted, &preview_, &RunPreview::start);
    connect(
        page, &ExperimentPage::applyWanted, this, [this](const std::vector<experiment::Setting>& settings) {
            preview_.goBack();
            const QScopedValueRollback guard(applying_, true);
            document_.edit(tr("Apply a Result"),
                           [&](edit::Draft& draft) { draft.scene = withSettings(draft.scene, settings); });
        });
}

ExperimentPage& ExperimentsPanel::page() const {
    return *static_cast<ExperimentPage*>(pages_->currentWidget());
}

void ExperimentsPanel::open(int index) {
    tabs_->setCurrentIndex(index);
    emit wanted();
    refreshPage();
}

void ExperimentsPanel::addActionsFor(const std::string& path, QMenu* menu) {
    for (const auto& [tab, text] : {std::pair{Tab::Limit, tr("Find Its &Limit…")},
                                    {Tab::Sweep, tr("&Sweep It…")},
                                    {Tab::Fit, tr("&Fit It to My Car…")}}) {
        menu->addAction(text, this, [this, index = static_cast<int>(tab), path] {
            open(index);
            try {
                page().vary(path);
            } catch (const InputError& error) {
                page().showProblem(sentence(error.what()));
            }
        });
    }
}

void ExperimentsPanel::fitTo(const std::vector<DataSeries>& measured) {
    preview_.goBack();
    job_.abandon();
    open(static_cast<int>(Tab::Fit));
    try {
        fit_->offer(ownScene());
        fit_->takeData(*document_.model(), measured);
        run();
    } catch (const InputError& error) {
        fit_->showProblem(sentence(error.what()));
    }
}

Scene ExperimentsPanel::ownScene() const {
    return edit::runnable(preview_.ownScene());
}

void ExperimentsPanel::showEvent(QShowEvent* /*event*/) {
    refreshPage();
}

void ExperimentsPanel::refreshPage() {
    if (isVisible()) {
        page().offer(ownScene());
    }
}

void ExperimentsPanel::run() {
    try {
        Job::Work work = page().prepare(ownScene());
        working_ = &page();
        working_->setOutdated(false);
        clock_.start();
        showProgress(0);
        job_.start(std::move(work));
    } catch (const InputError& error) {
        page().showProblem(sentence(error.what()));
    }
    showState();
}

void ExperimentsPanel::showProgress(int percent) {
    constexpr qint64 kTooSoon = 1000; // ms, for an estimate
    progress_->setValue(percent);
    if (percent == 0 || clock_.elapsed() < kTooSoon) {
        progress_->resetFormat();
        return;
    }
    const qint64 seconds = 1 + clock_.elapsed() * (100 - percent) / percent / 1000;
    progress_->setFormat(seconds < 90 ? tr("%p%, about %L1 s left").arg(seconds)
                                      : tr("%p%, about %L1 min left").arg((seconds + 30) / 60));
}

void ExperimentsPanel::showState() {
    run_->setText(job_.running() ? tr("Cancel") : tr("Run"));
    progress_->setVisible(job_.running());
}

} // namespace trackyard::ui
