#pragma once

#include "ui/render/tags.h"
#include "ui/study/gate_log.h"
#include "ui/viewport/race_view.h"

namespace trackyard::ui {

/// Draws the scene's tape, reference height and light gates in the race view, and lets them be dragged.
class MeasuringTool : public Tool {
public:
    MeasuringTool(Document& document, RaceView& view, const RunController& run, const GateLog& gates);

    /// Each goes where the view is looking.
    Tape newTape() const;
    double newReferenceHeight() const;
    void addGate();
    /// For a new gate that is carried from the toolbox. Without a pixel it is let go.
    void carryGate(std::optional<QPointF> pixel);

    bool isPassive() const override { return true; }
    std::optional<Hint> hover(std::optional<QPointF> pixel) override;
    bool press(const QMouseEvent& event) override;
    void drag(QPointF from, const QMouseEvent& event) override;
    void drop() override;
    void paint(QPainter& painter, const Projection& projection) const override;

private:
    void paintGates(QPainter& painter, const Projection& projection, std::vector<Tag>& tags) const;

    enum class Part : std::uint8_t { TapeFrom, TapeTo, TapeBody, Height, Gate };
    struct Grip {
        Part part = Part::Gate;
        std::size_t gate = 0;
    };

    /// With the drag in progress, if there is one.
    const MeasuringTools& tools() const { return dragged_ ? *dragged_ : document_.committed().scene.tools; }
    std::optional<Grip> gripAt(QPointF pixel) const;
    void moveTo(QPointF from, QPointF pixel);
    Vec3 tapeEndAt(QPointF pixel, Vec3 old) const;
    /// The point of the track that the view is about.
    Vec3 anchor() const;

    Document& document_;
    RaceView& view_;
    const RunController& run_;
    const GateLog& gates_;
    std::optional<Grip> grip_;
    std::optional<MeasuringTools> dragged_;
    bool offTrack_ = false; ///< the gate that is dragged would be put away
};

} // namespace trackyard::ui
