#pragma once

#include "edit/forms.h"
#include "run/messages.h"
#include "ui/scenery/chunk.h"
#include "ui/viewport/arrows.h"
#include "ui/viewport/dashboard.h"

namespace trackyard::ui {

class Document;
class RaceView;
class Renderer;
class Workbench;

struct Overlays;

/// What the gallery and the manual say of one topic.
struct TopicHelp {
    QString title;
    QString firstSteps; ///< may hold HTML
    QString page;       ///< of the manual
};

struct FormGroup {
    QString heading;
    edit::Form form;
    /// Makes a control of its own, which goes under the row with the key `extraUnder` if there is one.
    std::function<QWidget*(Document&)> extra;
    std::string_view extraUnder;
};

/// All that the app knows of one kind of body, beyond what the engine does.
class KindUi {
public:
    virtual ~KindUi() = default;

    virtual const Kind& kind() const = 0;
    virtual TopicHelp help() const = 0;
    /// Adds its panels, its actions and its tools to a new window.
    virtual void install(Workbench& /*bench*/) const {}
    /// For Properties, when one of its bodies is selected.
    virtual std::vector<FormGroup> forms(const edit::Draft& draft) const {
        return {{{}, edit::vehicleForm(draft)}};
    }

    /// Sets up the view for a scene that it takes part in, unless that is a mixed one.
    virtual void introduce(RaceView& /*view*/, const Model& /*model*/) const {}
    /// For the picture of such a scene in the gallery, if the whole of it would show too little.
    virtual std::optional<Camera> cameraForPicture(const Renderer& /*renderer*/, const Snapshot& /*now*/,
                                                   QSizeF /*size*/) const {
        return std::nullopt;
    }
    /// Adds the points that a view of the whole scene must show for one of its bodies.
    virtual void addToOutline(std::vector<Vec3>& /*outline*/, const Model& /*model*/,
                              std::size_t /*body*/) const {}
    /// Adds what is no body's own to the world of a scene that it takes part in.
    virtual void addToWorld(Mesh& /*mesh*/, const Projection& /*projection*/, const Snapshot& /*now*/,
                            const Overlays& /*overlays*/) const {}
    /// Over each frame of a scene that it takes part in.
    virtual void paintOver(QPainter& /*painter*/, const Projection& /*projection*/, const Snapshot& /*now*/,
                           const Overlays& /*overlays*/) const {}
};

/// One line of a garage's card.
struct Fact {
    QString text;
    Source source = Source::Estimated;
};

struct GarageCard {
    std::vector<Fact> facts;
    QString details;            ///< in whole sentences
    QString body;               ///< the word for its shape
    double mass = 0;            ///< kg
    double rolling = kInfinity; ///< its resistance, if it can be ranked by that
    double number = kInfinity;  ///< on its sides, likewise
    int group = 0;              ///< in a list by name, the lower come first
};

class RiderUi : public KindUi {
public:
    virtual QString noun() const = 0;
    virtual GarageCard card(const GarageEntry& entry) const = 0;

    virtual std::unique_ptr<RiderDrawable> drawable(const RiderSpec& spec, const Track& track,
                                                    const QColor& paint, Solidity solidity) const = 0;
    virtual void portray(Canvas& canvas, QSize size, const RiderSpec& spec, const QColor& paint) const = 0;
    /// Whether a few seconds of it can be run within one frame of a drag.
    virtual bool isCheap(const BodyState& /*body*/) const { return false; }

    virtual std::vector<ArrowForce> forcesOn(const BodyState& /*body*/,
                                             const Surroundings& /*around*/) const {
        return {};
    }
    /// The mass (kg) whose weight gets an arrow of a handy length.
    virtual double arrowMass(const BodyState& body) const { return riderKindOf(body).massOf(body); }
    /// Draws any that do not start at its middle. Returns those of `shown` that are left to draw.
    virtual ArrowSet addOwnArrows(Canvas& /*canvas*/, const Projection& /*projection*/,
                                  const RiderDrawable& /*drawable*/, const BodyState& /*body*/,
                                  ArrowSet shown, const ArrowScale& /*scale*/) const {
        return shown;
    }

    /// What its driver sees. Without any dials, it gets a plain speedometer.
    virtual Dashboard dashboard(const BodyState& /*body*/) const { return {}; }

    // In the standings. Speeds are in m/s.
    virtual QString details(const BodyState& body) const = 0;
    virtual double shownSpeed(const BodyState& /*body*/, double speed) const { return speed; }
    /// The speed in another measure.
    virtual QString aside(double /*speed*/) const { return {}; }
    /// Of one that is still running. Empty for the usual words.
    virtual QString status(const Snapshot& /*now*/, const BodyState& /*body*/) const { return {}; }
};

/// One structure at the instant that is drawn.
class StructureDrawable {
public:
    virtual ~StructureDrawable() = default;

    virtual void addTo(Mesh& mesh) const = 0;
    /// The track that it carries.
    virtual std::vector<Chunk> deckChunks() const = 0;
    /// How far magnifying has moved the road at a place on it.
    virtual Vec3 shiftAt(const Location& at) const = 0;
    /// Returns their labels.
    virtual std::vector<Tag> addMarks(Canvas& canvas, const Projection& projection, const Snapshot& snapshot,
                                      const Overlays& overlays) const = 0;
};

class StructureUi : public KindUi {
public:
    /// `index` is among the scene's bridges. Its deflection is drawn `magnification` times as large.
    virtual std::unique_ptr<StructureDrawable> drawable(const Snapshot& snapshot, std::size_t index,
                                                        double magnification) const = 0;
    /// Its lines in its own plane, for the track's editor.
    virtual std::vector<std::array<Vec2, 2>> sketch(const StructureSpec& spec) const = 0;
    virtual void selectAllParts(edit::Draft& draft) const = 0;
    virtual void removeSelectedParts(edit::Draft& draft) const = 0;
};

/// In the engine's order. ui/kinds/registry.cpp has the list.
const std::vector<const KindUi*>& kindUis();
/// Adds one to it, before any window is made.
void registerKindUi(const KindUi& ui);

inline const KindUi& uiOf(const Kind& kind) {
    return **std::ranges::find(kindUis(), &kind, [](const KindUi* ui) { return &ui->kind(); });
}
inline const RiderUi& uiOf(const RiderKind& kind) {
    return static_cast<const RiderUi&>(uiOf(static_cast<const Kind&>(kind)));
}
inline const StructureUi& uiOf(const StructureKind& kind) {
    return static_cast<const StructureUi&>(uiOf(static_cast<const Kind&>(kind)));
}
inline const RiderUi& riderUiOf(const BodyState& rider) {
    return uiOf(riderKindOf(rider));
}

} // namespace trackyard::ui
