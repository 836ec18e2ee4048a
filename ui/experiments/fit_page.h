#pragma once

#include "experiment/fit.h"
#include "ui/document/garage_store.h"
#include "ui/experiments/page.h"
#include "ui/experiments/parameter_box.h"

class QCheckBox;
class QPlainTextEdit;
class QPushButton;

namespace trackyard::ui {

class Plot;

class FitPage : public ExperimentPage {
    Q_OBJECT

public:
    explicit FitPage(GarageStore& garage);

    void offer(const Scene& scene) override;
    void vary(const std::string& path) override;
    Job::Work prepare(const Scene& scene) override;

    /// Fills the form with measurements from a graph. Throws an InputError.
    void takeData(const Model& model, const std::vector<DataSeries>& measured);

    /// As a car of the user's own with this name: a new one, unless there is one already. Throws an
    /// InputError.
    void saveAs(const QString& name);

signals:
    /// The rider with this id is now of that entry.
    void saved(const std::string& rider, const trackyard::GarageEntry& entry);
    /// The fit has been applied, and has found a new time shift (s) for these measurements of a graph.
    void aligned(const trackyard::DataSeries& series, double shift);

private:
    void followRider();
    void openTable();
    experiment::Measurables measurables() const;
    /// Returns false if the user gave up.
    bool chooseColumns();
    std::vector<experiment::MeasuredSeries> readTable();
    void apply();
    void askToSave();
    void present();
    void plot() const;

    GarageStore& garage_;
    QComboBox* rider_;
    std::array<ParameterBox*, 3> paths_{};
    QLineEdit* rollOuts_;
    QPlainTextEdit* table_;
    QCheckBox* delay_;
    Plot* overlay_;
    Plot* residuals_;
    QPushButton* save_;
    Scene offered_;
    std::optional<experiment::ColumnRoles> roles_; ///< that were chosen for the table as it is
    std::vector<DataSeries> fromGraph_;            ///< that the table was made of

    // What the result is of.
    Scene scene_;
    experiment::FitPlan plan_;
    experiment::Fit fit_;
};

} // namespace trackyard::ui
