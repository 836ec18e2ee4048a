#pragma once

#include "ui/document/forecast.h"
#include "ui/track_editor/gestures.h"
#include "ui/track_editor/knobs.h"
#include "ui/viewport/race_view.h"
#include "ui/viewport/tool.h"

namespace trackyard::ui {

/// While a scene is built, it lights, selects and reshapes pieces in any camera, with the same gestures as
/// the profile and the plan have. It draws the prediction on the track.
class TrackTool : public Tool {
public:
    TrackTool(Document& document, const Forecast& forecast, const RunController& run, RaceView& view);

    /// Of the selected track, as the view shows them now.
    std::vector<Knob> knobs() const;

    std::optional<Hint> hover(std::optional<QPointF> pixel) override;
    bool press(const QMouseEvent& event) override;
    int slack() const override;
    void drag(QPointF from, const QMouseEvent& event) override;
    void drop() override;
    bool click(const QMouseEvent& event) override;
    bool key(const QKeyEvent& event) override;
    void paint(QPainter& painter, const Projection& projection) const override;

private:
    bool active() const;
    /// Draws the tracks again if the scene or the camera has changed since they last were.
    const std::vector<edit::Drawing>& drawings() const;

    Document& document_;
    const Forecast& forecast_;
    const RunController& run_;
    RaceView& view_;
    mutable std::vector<edit::Drawing> drawings_;
    mutable Viewport viewport_;
    mutable std::optional<std::tuple<std::uint64_t, Camera, QSize>> drawnFor_;
    std::unique_ptr<Gesture> gesture_;
    std::optional<edit::Handle> litHandle_;
    std::optional<edit::Selection> litSection_;
};

} // namespace trackyard::ui
