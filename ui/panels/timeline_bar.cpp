#include "ui/panels/timeline_bar.h"

#include "ui/panels/photo_finish.h"
#include "ui/panels/timeline.h"

#include <QHBoxLayout>

namespace trackyard::ui {

TimelineBar::TimelineBar(RunController& run, RaceView& view) {
    addSeparator(this);
    QAction* back =
        newAction(this, {"back", tr("Step &Back"), Qt::Key_Comma, tr("Go back by one step of 0.5 ms")});
    QAction* photo = newAction(this, {"photo", tr("P&hoto Finish"), Qt::Key_O,
                                      tr("Replay a close finish slowly, from above the line")});
    QAction* pin = newAction(this, {"pin", tr("&Pin This Run"), Qt::Key_P,
                                    tr("Keep this run as a ghost, to race against after a change")});
    pin->setCheckable(true);
    connect(back, &QAction::triggered, &run, [&run] { run.step(-1); });
    connect(pin, &QAction::triggered, &run, &RunController::setPinned);
    const auto refresh = [&run, back, pin] {
        back->setEnabled(run.snapshot().state.tick > 0);
        pin->setChecked(run.pinned() != nullptr);
        pin->setIconText(pin->isChecked() ? tr("Pinned") : tr("Pin Run"));
    };
    connect(&run, &RunController::snapshotChanged, this, refresh);
    connect(&run, &RunController::pinChanged, this, refresh);
    refresh();
    new PhotoFinish(run, view, photo);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 0);
    layout->setSpacing(4);
    layout->addWidget(newButton(back, Qt::ToolButtonIconOnly));
    layout->addWidget(new Timeline(run), 1);
    layout->addWidget(newButton(photo));
    QToolButton* pinButton = newButton(pin);
    layout->addWidget(pinButton);
}

} // namespace trackyard::ui
