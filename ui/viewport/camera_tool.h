#pragma once

#include "ui/viewport/race_view.h"

namespace trackyard::ui {

/// Takes whatever no other tool does: a drag or the arrow keys move the camera, and a click picks a rider.
class CameraTool : public Tool {
public:
    explicit CameraTool(RaceView& view) : view_(view) {}

    bool isPassive() const override { return true; }
    bool press(const QMouseEvent& /*event*/) override { return true; }
    int slack() const override;
    void drag(QPointF from, const QMouseEvent& event) override;
    bool click(const QMouseEvent& event) override;
    bool key(const QKeyEvent& event) override;

private:
    RaceView& view_;
};

} // namespace trackyard::ui
