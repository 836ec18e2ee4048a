#pragma once

#include "experiment/tournament_file.h"
#include "ui/document/garage_store.h"
#include "ui/document/run_preview.h"
#include "ui/experiments/job.h"

#include <QElapsedTimer>
#include <QWidget>

class QMenu;
class QProgressBar;
class QPushButton;
class QStackedLayout;
class QTabBar;

namespace trackyard::ui {

class ExperimentPage;
class FitPage;

/// The five experiments, and the job that runs one of them.
class ExperimentsPanel : public QWidget {
    Q_OBJECT

public:
    ExperimentsPanel(Document& document, RunPreview& preview, GarageStore& garage);

    bool busy() const { return job_.running(); }
    /// Adds the experiments that can be made on a parameter to its menu.
    void addActionsFor(const std::string& path, QMenu* menu);
    /// Opens Fit with a graph's measurements, and runs it.
    void fitTo(const std::vector<DataSeries>& measured);

signals:
    /// It needs to be seen.
    void wanted();
    void heatsWanted(const trackyard::experiment::HeldTournament& held);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* newTopRow();
    void addPage(ExperimentPage* page, const char* name, const QString& tab, const QString& action,
                 Qt::Key key);
    ExperimentPage& page() const;
    void open(int index);
    /// The user's own, without any run that is being watched.
    Scene ownScene() const;
    void refreshPage();
    void run();
    void showProgress(int percent);
    void showState();

    Document& document_;
    RunPreview& preview_;
    QTabBar* tabs_;
    QStackedLayout* pages_;
    QPushButton* run_;
    QProgressBar* progress_;
    QElapsedTimer clock_;   ///< since the job began
    bool applying_ = false; ///< a result is going into the scene, and so still holds
    FitPage* fit_ = nullptr;
    ExperimentPage* working_ = nullptr;
    Job job_{this}; ///< last, so that it has stopped before the rest goes
};

} // namespace trackyard::ui
