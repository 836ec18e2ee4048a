#pragma once

#include "run/goal_check.h"
#include "ui/document/document.h"
#include "ui/document/run_controller.h"

#include <QFrame>

class QLabel;

namespace trackyard::ui {

/// The conditions of a lesson's goal, each with how the present run stands with it.
class GoalCard : public QFrame, public TelemetrySink {
    Q_OBJECT

public:
    GoalCard(const Document& document, RunController& run);
    ~GoalCard() override;

    command::Watch subscribe(std::span<const ShownRun> runs) override;
    void take(const Samples& samples) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Row {
        QLabel* mark = nullptr;
        QLabel* text = nullptr;
        QLabel* value = nullptr;
    };

    std::vector<Condition> goalOfScene() const;
    void refresh();

    const Document& document_;
    RunController& run_;
    std::vector<Condition> goal_;
    GoalCheck check_;
    Bookmark bookmark_;
    QString problem_; ///< why it cannot be checked, if it cannot
    QLabel* heading_;
    std::vector<Row> rows_;
};

/// A value of a condition's formula, in the handiest measure for its bounds.
QString goalValueText(double value, Unit unit, const Condition& condition);

} // namespace trackyard::ui
