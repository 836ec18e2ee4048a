#include "ui/panels/pin_button.h"

#include "core/input_error.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QInputDialog>
#include <QMenu>

namespace trackyard::ui {

PinButton::PinButton(RunController& run)
    : run_(run), pin_(newAction(this, {"pin", tr("&Pin This Run"), Qt::Key_P,
                                       tr("Keep this run as a ghost, to compare with after a change")})),
      runs_(new QMenu(tr("Pi&nned Runs"), this)) {
    setObjectName(QStringLiteral("pin"));
    setProperty("bar", true);
    setDefaultAction(pin_);
    setIconSize({18, 18});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    setMenu(runs_);
    addAction(runs_->menuAction());
    setPopupMode(MenuButtonPopup);
    pin_->setCheckable(true);
    runs_->setObjectName(QStringLiteral("pinnedRuns"));

    connect(pin_, &QAction::triggered, this, &PinButton::toggleRun);
    connect(runs_, &QMenu::aboutToShow, this, &PinButton::listRuns);
    connect(&run, &RunController::pinChanged, this, &PinButton::refresh);
    connect(&run, &RunController::snapshotChanged, this, &PinButton::refresh);
    refresh();
}

void PinButton::toggleRun() {
    try {
        const std::optional<RunId> same = run_.pinOfPresent();
        same ? run_.unpin(*same) : run_.pin();
    } catch (const InputError& error) {
        emit refused(sentence(error.what()));
    }
    refresh();
}

void PinButton::listRuns() {
    runs_->clear();
    for (const PinnedRun& own : run_.pinned()) {
        QPixmap swatch(12, 12);
        swatch.fill(asInk(pinnedPaint(own.look)));
        runs_->addAction(swatch, tr("Rename “%1”…").arg(plainMenuText(own.name)), this,
                         [this, own] { askForName(own.id, own.name); });
    }
    runs_->addSeparator();
    for (const PinnedRun& own : run_.pinned()) {
        runs_->addAction(tr("Unpin “%1”").arg(plainMenuText(own.name)), this,
                         [this, id = own.id] { run_.unpin(id); });
    }
    runs_
        ->addAction(tr("Unpin &All"), this,
                    [this] {
                        while (!run_.pinned().empty()) {
                            run_.unpin(run_.pinned().back().id);
                        }
                    })
        ->setEnabled(!run_.pinned().empty());
}

void PinButton::askForName(RunId pinned, const QString& name) {
    constexpr int kLongestName = 60;
    const QString typed =
        QInputDialog::getText(this, tr("Rename a Pinned Run"), tr("Name:"), QLineEdit::Normal, name)
            .simplified();
    if (!typed.isEmpty()) {
        run_.rename(pinned, typed.left(kLongestName));
    }
}

void PinButton::refresh() {
    const bool pinned = run_.pinOfPresent().has_value();
    pin_->setChecked(pinned);
    pin_->setIconText(pinned ? tr("Pinned") : tr("Pin Run"));
}

} // namespace trackyard::ui
