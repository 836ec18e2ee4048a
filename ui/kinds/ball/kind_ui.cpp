#include "kinds/ball/edits.h"
#include "kinds/ball/forces.h"
#include "ui/kinds/ball/ball_tool.h"
#include "ui/kinds/ball/coaster_panel.h"
#include "ui/kinds/ball/drawable.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

class BallUi : public RiderUi {
public:
    const Kind& kind() const override { return ball::Spec::kind(); }

    TopicHelp help() const override {
        return {Text::tr("Spring Coasters"),
                Text::tr(
                    "A ball slides on a wire, and a spring pulls on it. <b>Drag the ball</b> or the spring's "
                    "anchor, even while it runs, or type a curve of your own in <b>Build</b>."),
                QStringLiteral("coaster.md")};
    }

    QString noun() const override { return Text::tr("Ball"); }

    void install(Workbench& bench) const override {
        const Workpiece& work = bench.work();
        auto* coaster = new CoasterPanel(work.library, work.document);
        const auto needed = [](const edit::Draft& draft) {
            return draft.hasTrack() && !draft.selection.parts && !draft.track().hasPlan() &&
                   (draft.track().curve || draft.track().surface == SurfaceKind::Wire);
        };
        bench.panels().add({"coaster",
                            Text::tr("Coaster"),
                            {{Workspace::Build, Region::UpperLeft, Opening::InFront}},
                            Qt::SHIFT | Qt::Key_K,
                            Qt::Key_K,
                            needed},
                           coaster);
        bench.menu(MenuId::Track).addMenu(Text::tr("C&oaster"))->addActions(coaster->actions());
        work.files.addNewScene({{"new-coaster",
                                 Text::tr("New &Coaster"),
                                 {},
                                 Text::tr("A ball on a wire of any shape, with a spring")},
                                Text::tr("Coaster"),
                                "coaster-loop",
                                [&library = work.library] {
                                    const Scene example = library.load("coaster-hump").scene;
                                    edit::Draft draft{{.duration = example.duration,
                                                       .world = example.world,
                                                       .graphs = example.graphs}};
                                    edit::takeShape(draft, example);
                                    return draft.scene;
                                }});
        work.view.addTool(new BallTool(work.document, work.run, work.view));
        QObject::connect(coaster, &CoasterPanel::sceneWanted, &work.files, &SceneFiles::tryToOpen);
        QObject::connect(coaster, &CoasterPanel::shapeChanged, &work.view, &RaceView::fit);
    }

    std::vector<FormGroup> forms(const edit::Draft& draft) const override {
        return {{{}, edit::ballForm(draft)}};
    }

    void introduce(RaceView& view, const Model& /*model*/) const override {
        Overlays overlays = view.overlays();
        overlays.energyBars = true;
        view.setOverlays(overlays);
    }

    void addToOutline(std::vector<Vec3>& outline, const Model& model, std::size_t body) const override {
        if (const auto& spring = model.initial.bodies[body].as<ball::State>().properties.spring) {
            outline.push_back(spring->anchor);
        }
    }

    bool isCheap(const BodyState& body) const override {
        return body.as<ball::State>().longestSubStep >= kStep;
    }

    GarageCard card(const GarageEntry& entry) const override {
        const ball::Properties& own = entry.vehicle.spec.as<ball::Spec>().properties;
        const std::vector<Fact> facts{
            {roundQuantity(own.mass, Unit::Kilogram), entry.sourceOf("mass")},
            {roundQuantity(own.damping, Unit::NewtonSecondPerMetre), entry.sourceOf("damping")}};
        return {facts, Text::tr("Mass %1, damping %2.").arg(facts[0].text, facts[1].text),
                translated(kind().traits().keyword), own.mass};
    }

    QString status(const Snapshot& now, const BodyState& body) const override {
        const auto& own = body.as<ball::State>();
        if (now.status == RunStatus::Over || own.motion == ball::Motion::Flying ||
            now.model->surfaces.tracks()[own.location.track].finish()) {
            return {};
        }
        return own.motion == ball::Motion::Held
                   ? Text::tr("In your hand")
                   : Text::tr("At %1").arg(quantity(own.location.station.s, 2, Unit::Metre));
    }

    std::unique_ptr<RiderDrawable> drawable(const RiderSpec& spec, const Track& track, const QColor& paint,
                                            Solidity solidity) const override {
        return drawableOf(spec.as<ball::Spec>(), track, paint, solidity);
    }
    void portray(Canvas& canvas, QSize size, const RiderSpec& spec, const QColor& paint) const override {
        addPortrait(canvas, size, spec.as<ball::Spec>(), paint);
    }

    std::vector<ArrowForce> forcesOn(const BodyState& body, const Surroundings& around) const override {
        const auto& own = body.as<ball::State>();
        using enum Arrow;
        const ball::Forces all = forces(own, around);
        std::vector<ArrowForce> parts{{Weight, all.weight},
                                      {Push, all.reaction},
                                      {Spring, all.spring},
                                      {Damping, all.damping},
                                      {Net, all.net()}};
        if (std::ranges::count(around.surfaces.tracks()[own.location.track].spans(), SpanKind::Booster,
                               &Span::kind) > 0) {
            parts.push_back({Booster, all.booster});
        }
        if (own.properties.rolls != ball::Rolls::No) {
            parts.push_back({Rolling, all.grip});
        }
        return parts;
    }

    QString details(const BodyState& body) const override {
        const auto& own = body.as<ball::State>();
        return Text::tr("%1, damping %2")
            .arg(roundQuantity(own.properties.mass, Unit::Kilogram),
                 roundQuantity(own.properties.damping, Unit::NewtonSecondPerMetre));
    }
};

} // namespace

const KindUi& ballUi() {
    static const BallUi own;
    return own;
}

} // namespace trackyard::ui
