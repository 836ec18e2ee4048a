#pragma once

#include "ui/viewport/race_view.h"

#include <QToolButton>
#include <QWidget>

namespace trackyard::ui {

/// Once a run has ended, it lies over the view and offers to show its highlights again, framed and slowed to
/// suit each.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    /// `slowAgain` runs it all again in slow motion.
    ReplayBar(RunController& run, RaceView& view, QAction* slowAgain);

protected:
    bool eventFilter(QObject* view, QEvent* event) override;

private:
    /// The first of its kind that has been played.
    const Highlight* find(Highlight::Kind kind) const;
    void replay(Highlight::Kind kind);
    /// Gives the view its camera back once the run has left the highlight.
    void follow();
    void refresh();

    RunController& run_;
    RaceView& view_;
    std::vector<QToolButton*> buttons_; ///< in the order of Highlight::Kind, and then the slow motion's
    std::optional<command::Replay> showing_;
};

} // namespace trackyard::ui
