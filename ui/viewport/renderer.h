#pragma once

#include "run/messages.h"
#include "ui/scenery/setting.h"
#include "ui/viewport/close_up.h"
#include "ui/viewport/kind_ui.h"
#include "ui/viewport/rehearsal.h"

#include <optional>

namespace trackyard::ui {

struct BridgePart {
    enum class Kind : std::uint8_t { Node, Member };

    Kind kind = Kind::Node;
    std::size_t index = 0;
    std::size_t bridge = 0;
    friend bool operator==(const BridgePart&, const BridgePart&) = default;
};

/// What is drawn over the scene.
struct Overlays {
    ArrowSet arrows = ArrowSet()
                          .set()
                          .reset(static_cast<std::size_t>(Arrow::Net))
                          .reset(static_cast<std::size_t>(Arrow::Velocity));
    double arrowSize = 1;
    std::optional<std::size_t> focus; ///< if set, only this rider has arrows
    bool trails = true;
    bool closeUp = true; ///< an inset, while the view itself is too far away to show much of a car
    bool energyBars = false;
    bool racingLine = true;
    bool structure = false;   ///< of trains
    bool reactions = true;    ///< of bridges' supports
    double magnification = 1; ///< of their deflection
    std::optional<BridgePart> pointedAt;

    friend bool operator==(const Overlays&, const Overlays&) = default;
};

enum class Framing : std::uint8_t { Scene, Bridges };

using Structures = std::vector<std::unique_ptr<StructureDrawable>>;

/// What a camera asks of the picture, beyond its place.
struct Staging {
    std::optional<std::size_t> inSight; ///< a rider that shows through whatever is in front of it
    std::optional<std::size_t> alone;   ///< the only rider that is drawn, in its own lane
    std::optional<std::size_t> aboard;  ///< the rider that the camera is on, which gets no arrows
    std::optional<double> arrowRoom;    ///< px of height that the arrows are scaled for, if not the view's
};

/// All that is drawn of the world at one instant, in its own coordinates.
struct WorldPicture {
    Mesh backdrop; ///< behind everything else
    Assembly scenery;
    Structures bridges;
    Mesh structures; ///< of those bridges
    std::vector<Assembly> riders;
    Assembly ghosts;
};

/// Draws a model through any camera, without a GPU.
class Renderer {
public:
    explicit Renderer(std::shared_ptr<const Model> model);

    const std::shared_ptr<const Model>& model() const { return model_; }
    const TrackMesh& mesh() const { return mesh_; }
    /// The one that does the scene justice.
    CameraMode wholeViewMode() const { return mesh_.deep() ? CameraMode::Orbit : CameraMode::Side; }
    /// A camera that shows the whole scene, or only its bridges.
    Camera wholeView(CameraMode mode, QSizeF viewport, Framing framing = Framing::Scene) const;
    /// At an arrow size of 1, the heaviest weight among the riders that have arrows gets a handy length on
    /// any planet, or less if the run's largest force would not fit. `room` is the view's height in pixels.
    ArrowScale arrowScale(double room, const Overlays& overlays) const;
    /// In m/s, as far as it is known before the run.
    double topSpeed() const { return rehearsal_.topSpeed; }
    /// Where a rider is drawn: between two steps in slow motion.
    Frame poseOf(const Snapshot& snapshot, std::size_t rider) const;
    Vec3 aimAt(const Snapshot& snapshot, std::size_t rider) const;

    const RiderDrawable& drawable(std::size_t rider) const { return *drawables_.at(rider); }

    /// The riders of the pinned runs, which are drawn see-through where a snapshot has their ghosts.
    void setPinned(const std::map<RunId, const Model*>& pinned);

    /// It leaves out some of what is out of sight or too small to see, and points into this renderer.
    WorldPicture worldAt(const Projection& projection, const Snapshot& snapshot,
                         const Overlays& overlays = {.trails = false, .racingLine = false},
                         const Staging& staging = {}) const;

    /// The setting, the tracks and the bodies.
    void paintScene(QPainter& painter, const Projection& projection, const Snapshot& snapshot) const;
    /// A whole frame of the race view: that scene, with its rulers, trails, arrows and tags. Returns each
    /// rider's bounds on the screen.
    std::vector<QRectF> paintFrame(QPainter& painter, const Projection& projection, const Snapshot& snapshot,
                                   const Overlays& overlays, const Staging& staging = {}) const;
    void paintCloseUp(QPainter& painter, const Projection& main, const CloseUp& closeUp,
                      const Snapshot& snapshot, const Overlays& overlays) const;

private:
    void addRiders(WorldPicture& world, GroundShadows& shadows, const Snapshot& snapshot,
                   const Staging& staging) const;
    void addGhosts(Assembly& ghosts, const Snapshot& snapshot, const Staging& staging) const;
    /// Returns their labels.
    std::vector<Tag> addRiderArrows(Canvas& canvas, const Projection& projection, const Snapshot& snapshot,
                                    std::size_t rider, ArrowSet shown, const ArrowScale& scale,
                                    Vec3 shift) const;
    /// Marks riders that are too small to see. Returns a tag for each that is out of the race.
    std::vector<Tag> addRiderMarks(Canvas& canvas, const Snapshot& snapshot,
                                   std::span<const QRectF> bodies) const;

    std::shared_ptr<const Model> model_;
    Rehearsal rehearsal_;
    TrackMesh mesh_;
    std::unique_ptr<Setting> setting_;
    std::vector<std::unique_ptr<RiderDrawable>> drawables_;
    std::map<RunId, std::vector<std::unique_ptr<RiderDrawable>>> ghosts_;
};

RiderMoment momentOf(const Snapshot& snapshot, std::size_t rider);

/// What ended a run, in a word or two.
QString outcomeText(Outcome outcome);

} // namespace trackyard::ui
