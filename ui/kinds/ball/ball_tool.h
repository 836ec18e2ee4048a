#pragma once

#include "ui/document/document.h"
#include "ui/viewport/race_view.h"

namespace trackyard::ui {

/// Drags a spring's anchor in the race view, or a ball along its track once the run has begun.
class BallTool : public Tool {
public:
    BallTool(Document& document, RunController& run, RaceView& view)
        : document_(document), run_(run), view_(view) {}

    std::optional<Hint> hover(std::optional<QPointF> pixel) override;
    bool press(const QMouseEvent& event) override;
    void drag(QPointF from, const QMouseEvent& event) override;
    void drop() override;

private:
    struct Grip {
        std::size_t rider = 0;
        std::variant<Location, Vec3> place; ///< of the ball, or of its anchor
    };

    std::optional<Grip> gripAt(QPointF pixel) const;

    Document& document_;
    RunController& run_;
    RaceView& view_;
    Grip grip_;
};

} // namespace trackyard::ui
