#pragma once

#include "ui/document/document.h"
#include "ui/viewport/race_view.h"
#include "ui/viewport/tool.h"

namespace trackyard::ui {

/// The place on a rider's track that is nearest to a pixel. Where the track crosses itself, it keeps to the
/// branch that it comes `from`.
Location placeNear(const Surfaces& surfaces, const Location& from, const Projection& projection,
                   QPointF pixel);

/// Before a run, a drag moves a rider's start. While a scene is built, a click selects the rider.
class StartTool : public Tool {
public:
    StartTool(Document& document, const RunController& run, RaceView& view)
        : document_(document), run_(run), view_(view) {}

    std::optional<Hint> hover(std::optional<QPointF> pixel) override;
    bool press(const QMouseEvent& event) override;
    int slack() const override;
    void drag(QPointF from, const QMouseEvent& event) override;
    void drop() override;
    bool click(const QMouseEvent& event) override;

private:
    struct Grip {
        std::size_t rider = 0;
        Location place;   ///< of the point that is held
        double ahead = 0; ///< m from there to its start, which for a train is its north end
    };

    std::optional<Grip> gripAt(QPointF pixel) const;
    double pixelsFrom(const Location& place, QPointF pixel) const;

    Document& document_;
    const RunController& run_;
    RaceView& view_;
    Grip grip_;
    QPointF toPlace_; ///< px from the pointer, at the press
};

} // namespace trackyard::ui
