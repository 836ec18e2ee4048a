#pragma once

#include "ui/viewport/race_view.h"
#include "ui/widgets/controls.h"

class QActionGroup;
class QComboBox;

namespace trackyard::ui {

/// The race view's cameras, what it follows, its zoom, its close-up and its trails.
class ViewBar : public ButtonBar {
    Q_OBJECT

public:
    ViewBar(RunController& run, RaceView& view);

    QAction* bigViewAction() const { return bigView_; }
    /// In the order of CameraMode.
    /// Those that the user places.
    QList<QAction*> cameraActions() const;
    QAction* addSwitch(bool Overlays::* shown, const ActionSpec& spec);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void saveView();
    void listRiders();
    QWidget* newMagnifier();
    void refresh();

    RunController& run_;
    RaceView& view_;
    QActionGroup* cameras_;
    QAction* bigView_ = nullptr;
    QComboBox* follow_;
    QComboBox* magnifier_ = nullptr;
    QList<QWidget*> spare_; ///< what a narrow bar leaves to the menus
};

} // namespace trackyard::ui
