#pragma once

#include "kinds/train/state.h"
#include "ui/document/document.h"
#include "ui/document/run_controller.h"

#include <QWidget>

class QActionGroup;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QSlider;

namespace trackyard::ui {

class LineAhead;

/// The chosen train's regulator, brake, reverser and speedometer. The levers follow its script until one is
/// moved. Its actions are for the Train menu.
class CabPanel : public QWidget {
    Q_OBJECT
public:
    CabPanel(Document& document, RunController& run);

    /// Gives the action a button under the instruments.
    void offer(QAction* action);

signals:
    void driven();

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Speedometer;

    void addLeverActions();
    /// Null if the scene has no train.
    const train::State* chosen() const;
    void moveLevers();
    void keepAsScript();
    void listTrains();
    void showLevers(const train::Cab& cab);
    void refresh();

    Document& document_;
    RunController& run_;
    QComboBox* trains_;
    Speedometer* speedometer_;
    QSlider* regulator_;
    QSlider* brake_;
    QActionGroup* reverser_;
    QAction* rerail_ = nullptr;
    QAction* keep_ = nullptr;
    QLabel* status_;
    LineAhead* ahead_;
    QHBoxLayout* offers_;
};

} // namespace trackyard::ui
