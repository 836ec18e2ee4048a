#pragma once

#include "kinds/train/build.h"
#include "ui/render/solids.h"

namespace trackyard::ui {

/// The shape that a vehicle is drawn with, which is never Auto.
train::BodyShape shapeOf(const train::RollingStock& stock);

/// A piece of rolling stock, for drawing.
class StockMesh {
public:
    StockMesh(const train::Build& build, const QColor& paint);

    void fade(int alpha);
    /// `pose` is on the rails under its centre of geometry, and faces the train's north.
    void addBody(Assembly& train, Frame pose) const;
    /// `pose` is at one of the build's anchors, and its wheels have rolled so many metres.
    void addWheelframe(Assembly& train, const Frame& pose, const train::Anchor& anchor, double rolled) const;

private:
    std::vector<train::Axle> axles_;
    Mesh body_;
    std::vector<Mesh> wheelsets_;  ///< one for each axle
    std::vector<Mesh> sideFrames_; ///< likewise; that of an anchor's first axle serves them all
    bool turned_;
    bool spoked_;
};

/// Along a wheelframe, from its anchor, in metres.
Interval reachOf(std::span<const train::Axle> axles);

} // namespace trackyard::ui
