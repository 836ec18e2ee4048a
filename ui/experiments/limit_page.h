#pragma once

#include "experiment/limit.h"
#include "ui/experiments/page.h"
#include "ui/experiments/parameter_box.h"

namespace trackyard::ui {

class Plot;

class LimitPage : public ExperimentPage {
    Q_OBJECT

public:
    LimitPage();

    void offer(const Scene& scene) override;
    void vary(const std::string& path) override;
    Job::Work prepare(const Scene& scene) override;

private:
    struct Found {
        Scene scene;
        experiment::Range range;
        Parameter parameter;
        QString outcome; ///< such as "Red Comet takes off"
        experiment::Limit limit;
    };

    /// One of the two runs on either side.
    struct Flank {
        QLabel* label = nullptr;
        QWidget* row = nullptr;
        double value = 0;
    };

    void present(Found found);
    QString summary() const;
    void showChange();

    RangeEditor* range_;
    QComboBox* body_;
    QComboBox* event_;
    QComboBox* changes_;
    Plot* plot_;
    std::array<Flank, 2> flanks_;
    Found found_;
};

} // namespace trackyard::ui
