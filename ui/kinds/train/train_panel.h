#pragma once

#include "ui/document/document.h"
#include "ui/document/garage_store.h"
#include "ui/document/run_controller.h"
#include "ui/widgets/controls.h"

#include <QWidget>

class QComboBox;
class QMenu;

namespace trackyard::ui {

/// Where a train is made up. Its actions are for the Train menu.
class TrainPanel : public QWidget {
    Q_OBJECT
public:
    /// `others` get buttons after its own.
    TrainPanel(Document& document, RunController& run, const GarageStore& garage,
               const QList<QAction*>& others);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// The committed draft with the chosen train selected.
    edit::Draft chosen() const;
    /// The same for a change, which may throw an InputError.
    Change onChosen(const Change& change) const;
    QAction* addEdit(const ActionSpec& spec, const Change& change);
    void listStock();
    void editTraction();
    void editScript();
    void refresh();

    Document& document_;
    const GarageStore& garage_;
    QComboBox* trains_;
    QMenu* newTrain_;
    QLabel* summary_;
    QAction* automatic_ = nullptr;
};

} // namespace trackyard::ui
