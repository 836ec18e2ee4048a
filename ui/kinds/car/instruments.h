#pragma once

#include "kinds/car/state.h"
#include "ui/viewport/race_view.h"

namespace trackyard::ui {

/// What the race view shows of the powered car that it is about: a close-up of one wheel, and how to drive
/// it.
class Instruments : public Tool {
public:
    Instruments(const RunController& run, const RaceView& view) : run_(run), view_(view) {}

    void paint(QPainter& painter, const Projection& projection) const override;
    /// A click on the wheel shows the next one.
    bool click(const QMouseEvent& event) override;

private:
    const car::State* subject() const;
    bool showsWheel() const;

    const RunController& run_;
    const RaceView& view_;
    std::size_t clicks_ = 0;
};

} // namespace trackyard::ui
