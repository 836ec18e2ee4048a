#include "kinds/train/driving_edits.h"
#include "kinds/train/edits.h"
#include "ui/garage/garage_panel.h"
#include "ui/kinds/train/cab_panel.h"
#include "ui/kinds/train/control_panel.h"
#include "ui/kinds/train/drawable.h"
#include "ui/kinds/train/rail_tool.h"
#include "ui/kinds/train/stock_mesh.h"
#include "ui/kinds/train/structure_marks.h"
#include "ui/kinds/train/train_panel.h"
#include "ui/panels/view_bar.h"
#include "ui/shell/track_import.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr double kNearABridge = 60; ///< m

bool startsNearABridge(const Model& model) {
    return model.watched && std::ranges::any_of(model.initial.decks, [&](const Deck& deck) {
               return norm(deck.frame.position -
                           kinematicsOf(model, model.initial, *model.watched).pose.position) < kNearABridge;
           });
}

class TrainUi : public RiderUi {
public:
    const Kind& kind() const override { return train::Spec::kind(); }

    TopicHelp help() const override {
        return {
            Text::tr("Trains"),
            Text::tr("Move a lever in the <b>Cab</b> to take over. <b>Click a switch</b> to throw it, and a "
                     "coupling to part it. Make up trains in <b>Build</b>."),
            QStringLiteral("trains.md")};
    }

    QString noun() const override { return Text::tr("Train"); }

    void install(Workbench& bench) const override {
        const Workpiece& work = bench.work();
        QAction* structure = bench.viewBar().addSwitch(
            &Overlays::structure, {"structure", Text::tr("Str&ucture"), Qt::SHIFT | Qt::Key_U,
                                   Text::tr("Show the frames, centres, edges and anchors of trains")});
        auto* makeUp = new TrainPanel(work.document, work.run, work.garage,
                                      {bench.garagePanel().keepAction(), structure});
        auto* cab = new CabPanel(work.document, work.run);
        const auto needed = [](const edit::Draft& draft) { return edit::chosenTrain(draft).has_value(); };
        const auto onRails = [](const edit::Draft& draft) {
            return draft.hasTrack() && !draft.selection.parts && draft.track().surface == SurfaceKind::Rail;
        };
        bench.panels().add(
            {"trainMakeUp",
             Text::tr("Train"),
             {{Workspace::Build, Region::Bottom}, {Workspace::Race, Region::Bottom, Opening::Closed}},
             railwayKey(Qt::Key_T),
             {},
             onRails},
            makeUp);
        bench.panels().add(
            {"control-panel",
             Text::tr("Control Panel"),
             {{Workspace::Race, Region::Bottom, Opening::Closed}, {Workspace::Build, Region::Bottom}},
             railwayKey(Qt::Key_P),
             {},
             onRails},
            new ControlPanel(work.document, work.run));
        bench.panels().add({"cab",
                            Text::tr("Cab"),
                            {{Workspace::Race, Region::LowerRight, Opening::InFront},
                             {Workspace::Study, Region::LowerRight}},
                            railwayKey(Qt::Key_C),
                            {},
                            needed},
                           cab);
        cab->offer(bench.panels().newSwitch("control-panel",
                                            Text::tr("Show the whole railway, and work its switches")));
        cab->offer(bench.panels().newSwitch("trainMakeUp",
                                            Text::tr("Show each vehicle, with its brake and its couplings")));
        QMenu* menu = bench.menu(MenuId::Track).addMenu(Text::tr("Trai&n"));
        menu->addActions(makeUp->actions());
        bench.menu(MenuId::Run).addMenu(Text::tr("&Train's Cab"))->addActions(cab->actions());
        setContextMenu(makeUp, [&bench, menu](QMenu& offered, QPoint /*at*/) {
            offered.addActions(menu->actions());
            offered.addAction(bench.garagePanel().keepAction());
        });
        work.files.addNewScene({{"new-railway", Text::tr("New Rai&lway"), railwayKey(Qt::Key_N),
                                 Text::tr("A line for trains, with sidings and grades")},
                                Text::tr("Railway"),
                                "heavy-freight",
                                [&work] { return edit::newRailway(work.garage.shipped()); }});
        addTrackImport(bench,
                       {{"import-railway", Text::tr("Import a Rail&way…"), railwayKey(Qt::Key_I),
                         Text::tr("From a railtoolkit running path, with its grades and speed limits")},
                        Text::tr("Running paths (*.yaml *.yml);;All files (*)"),
                        SurfaceKind::Rail,
                        {QStringLiteral("yaml"), QStringLiteral("yml")},
                        [&work](Scene scene) {
                            return edit::withAutomaticTrain(std::move(scene), work.garage.shipped());
                        }});
        work.view.addTool(new RailTool(work.document, work.run, work.view));
        QObject::connect(cab, &CabPanel::driven, cab, [&bench] { bench.panels().raise("cab"); });
    }

    /// Its traction has a dialog of its own.
    std::vector<FormGroup> forms(const edit::Draft& draft) const override {
        edit::Form stock = edit::stockForm(draft);
        stock.fields = [all = stock.fields](edit::Draft& own) { return edit::without(all(own), "traction"); };
        return {{Text::tr("Selected vehicle"), stock}, {Text::tr("Whole train"), edit::vehicleForm(draft)}};
    }

    void introduce(RaceView& view, const Model& model) const override {
        startsNearABridge(model) ? view.frameBridges() : view.rideAlong();
    }

    /// One line looks like another, so this shows what is on it.
    std::optional<Camera> cameraForPicture(const Renderer& renderer, const Snapshot& start,
                                           QSizeF size) const override {
        if (!start.model->watched) {
            return std::nullopt;
        }
        return Camera{CameraMode::Orbit, renderer.poseOf(start, *start.model->watched).point({-4, 2, 0}),
                      radians(50), radians(15), size.height() / 11};
    }

    void paintOver(QPainter& painter, const Projection& projection, const Snapshot& now,
                   const Overlays& overlays) const override {
        paintWheelframes(painter, projection, *now.model, now.state);
        if (overlays.structure) {
            paintStructure(painter, projection, *now.model, now.state);
        }
        paintRailMarks(painter, projection, *now.model, now.state);
    }

    GarageCard card(const GarageEntry& entry) const override {
        const train::Setup setup(entry.vehicle.spec.as<train::Spec>());
        double effort = 0;
        for (const train::RollingStock& stock : setup.spec.vehicles) {
            effort += stock.count * forceOf(stock, &train::Wheelset::motorTorque);
        }
        const std::vector<Fact> facts{
            {quantity(setup.mass, 0, Unit::Kilogram, "t"), entry.sourceOf("mass")},
            {roundQuantity(setup.length, Unit::Metre), entry.sourceOf("length")},
            effort > 0 ? Fact{quantity(effort, 0, Unit::Newton, "kN"), entry.sourceOf("traction")}
                       : Fact{roadSpeedText(setup.speedLimit), entry.sourceOf("speed_limit")}};
        return {.facts = facts,
                .details = Text::tr("Rolling stock, for railways. Mass %1, %2. Length %3, %4.")
                               .arg(facts[0].text, sourceText(facts[0].source), facts[1].text,
                                    sourceText(facts[1].source)),
                .body = translated(keyword(shapeOf(setup.spec.vehicles.at(0)))),
                .mass = setup.mass,
                .group = setup.buildOf(setup.leader).powered ? -1 : 0}; // engines before wagons
    }

    double arrowMass(const BodyState& body) const override {
        const auto& own = body.as<train::State>();
        return own.buildOf(own.setup->leader).inertia.mass;
    }

    /// The mean would count wagons that were left behind.
    double shownSpeed(const BodyState& body, double /*speed*/) const override {
        const auto& own = body.as<train::State>();
        return std::abs(own.vehicles[own.setup->leader].speed());
    }

    Dashboard dashboard(const BodyState& body) const override {
        const auto& own = body.as<train::State>();
        const train::Cab levers =
            own.cab.value_or(leversOf(own.controls, own.vehicles[own.setup->leader].speed()));
        double pull = 0; // N
        double most = 1;
        for (std::size_t i = 0; i < own.vehicles.size(); ++i) {
            pull += own.vehicles[i].tractiveForce;
            most += forceOf(own.buildOf(i).stock, &train::Wheelset::motorTorque);
        }
        const Measure force = shownMeasure(Unit::Newton, most, "kN");
        const double step = roundDownNicely(most / force.size / 3.5);
        return {{speedometerOf(shownSpeed(body, 0), 1.1 * own.setup->speedLimit, own.setup->speedLimit),
                 {std::abs(pull) / force.size, step * std::ceil(most / force.size / step), kInfinity, step,
                  toQString(force.symbol)}},
                {{Text::tr("B"), levers.brake, Dial::kRed}, {Text::tr("R"), levers.regulator, 0x35d69fU}}};
    }

    QString aside(double speed) const override {
        return unitSystem() == UnitSystem::Metric ? roadSpeedText(speed) : QString();
    }

    QString status(const Snapshot& now, const BodyState& body) const override {
        if (body.as<train::State>().hasDerailed()) {
            return outcomeText(Outcome::Derailed);
        }
        const std::vector<train::Vehicle>& vehicles = body.as<train::State>().vehicles;
        const auto partings =
            std::ranges::count_if(vehicles.begin(), vehicles.end() - 1, [](const train::Vehicle& vehicle) {
                return !vehicle.ends[train::Side::South].joined();
            });
        const bool moves = std::ranges::any_of(
            vehicles, [](const train::Vehicle& vehicle) { return std::abs(vehicle.speed()) >= 0.01; });
        const QString still = body.as<train::State>().drivesItself() && now.state.tick > 0
                                  ? Text::tr("Waiting for a clear line")
                                  : Text::tr("Standing");
        const QString motion = moves ? Text::tr("Under way") : still;
        return partings == 0 ? motion : Text::tr("%1, in %2 parts").arg(motion).arg(partings + 1);
    }

    std::unique_ptr<RiderDrawable> drawable(const RiderSpec& spec, const Track& track, const QColor& paint,
                                            Solidity solidity) const override {
        return drawableOf(spec.as<train::Spec>(), track, paint, solidity);
    }
    void portray(Canvas& canvas, QSize size, const RiderSpec& spec, const QColor& paint) const override {
        addPortrait(canvas, size, spec.as<train::Spec>(), paint);
    }

    /// Those on its first vehicle with motors.
    std::vector<ArrowForce> forcesOn(const BodyState& body, const Surroundings& around) const override {
        const auto& own = body.as<train::State>();
        using enum Arrow;
        const train::Vehicle& vehicle = own.vehicles[own.setup->leader];
        const Frame& pose = vehicle.body.pose;
        const auto& [front, back] = vehicle.joints.items;
        const Vec3 weight = -own.buildOf(own.setup->leader).inertia.mass * around.environment.gravity * kUp;
        const Vec3 rails = pose.direction({0, front.load + back.load, front.side + back.side});
        const Vec3 wheels = (vehicle.tractiveForce + vehicle.brakeForce) * pose.tangent;
        const Vec3 resistance = vehicle.resistance * pose.tangent;
        const Vec3 couplings =
            (vehicle.ends[train::Side::North].force - vehicle.ends[train::Side::South].force) * pose.tangent;
        return {{Weight, weight},       {Push, rails},
                {Rolling, resistance},  {Traction, wheels},
                {Couplings, couplings}, {Net, weight + rails + wheels + resistance + couplings}};
    }

    QString details(const BodyState& body) const override {
        const auto& own = body.as<train::State>();
        return Text::tr("%1 vehicles, %2")
            .arg(own.vehicles.size())
            .arg(quantity(mass(own), 0, Unit::Kilogram, "t"));
    }
};

} // namespace

const KindUi& trainUi() {
    static const TrainUi own;
    return own;
}

} // namespace trackyard::ui
