#pragma once

#include "ui/study/measuring_tool.h"
#include "ui/study/stopwatch_card.h"
#include "ui/widgets/controls.h"

#include <QFrame>

namespace trackyard::ui {

/// The measuring tools, at the edge of the race view: one button, which opens to show them. Its actions are
/// for the Measure menu.
class Toolbox : public QFrame {
    Q_OBJECT

public:
    Toolbox(Document& document, RaceView& view, RunController& run, const GateLog& gates);

    /// It then stands open, with only what the lesson offers.
    void setLesson(const std::optional<Lesson>& lesson);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* addTool(LessonTool tool, const ActionSpec& spec);
    void toggle(const QString& name, const std::function<void(MeasuringTools&)>& change);
    void refresh();

    Document& document_;
    RaceView& view_;
    MeasuringTool* tool_;
    StopwatchCard* stopwatch_;
    QToolButton* lid_;
    std::map<LessonTool, QToolButton*> buttons_;
    std::optional<Lesson> lesson_;
    bool carrying_ = false; ///< a gate
};

} // namespace trackyard::ui
