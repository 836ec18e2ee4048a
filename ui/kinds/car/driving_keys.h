#pragma once

#include "kinds/car/car.h"
#include "ui/document/document.h"
#include "ui/viewport/race_view.h"

namespace trackyard::ui {

/// Drives the first car whose driver is the keyboard, while the race view has the focus.
class DrivingKeys : public Tool {
    Q_OBJECT

public:
    DrivingKeys(Document& document, RunController& run, RaceView* view);

    /// Hands the car that the view is about to the keyboard, or back.
    QAction* action() const { return action_; }

    /// For the car that is driven, or else for the one that the view is about.
    QAction* putBackAction() const { return putBack_; }

    bool key(const QKeyEvent& event) override;
    void loseFocus() override { held_ = {.gear = held_.gear}; }

private:
    std::optional<std::size_t> drivenCar() const;
    void toggle();
    void refresh();
    /// Returns whether it is a key for driving.
    bool take(int key, bool down);
    void send();

    Document& document_;
    RunController& run_;
    RaceView& view_;
    QAction* action_;
    QAction* putBack_;
    std::string relieved_; ///< the driver who had the car before the keys did
    car::Keys held_;
};

} // namespace trackyard::ui
