#pragma once

#include "ui/document/document.h"
#include "ui/kinds/train/rail_marks.h"
#include "ui/viewport/race_view.h"

namespace trackyard::ui {

/// Lets a click in the race view throw a switch, work a coupling or re-rail a train.
class RailTool : public Tool {
public:
    RailTool(Document& document, RunController& run, RaceView& view)
        : document_(document), run_(run), view_(view) {}

    std::optional<Hint> hover(std::optional<QPointF> pixel) override;
    /// It acts on the press, since a mark moves with its train.
    bool press(const QMouseEvent& event) override;
    bool click(const QMouseEvent& /*event*/) override { return std::exchange(pressed_, false); }

private:
    std::optional<RailMark> markAt(QPointF pixel) const;

    Document& document_;
    RunController& run_;
    RaceView& view_;
    bool pressed_ = false;
};

/// Before the start, a switch is set in the scene, so that it stays so after Reset.
void workMark(Document& document, RunController& run, const Intervention& intervention);

} // namespace trackyard::ui
