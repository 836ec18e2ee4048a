#include "kinds/car/edits.h"
#include "run/formula.h"
#include "ui/experiments/experiments_panel.h"
#include "ui/garage/garage_panel.h"
#include "ui/kinds/car/drawable.h"
#include "ui/kinds/car/driving_keys.h"
#include "ui/kinds/car/instruments.h"
#include "ui/kinds/car/line_marks.h"
#include "ui/kinds/car/road_actions.h"
#include "ui/kinds/car/setup_panel.h"
#include "ui/panels/view_bar.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

/// A powered car's push and grip, where each tire meets the ground, in place of their sums.
void addTireArrows(Canvas& canvas, const Projection& projection, const car::State& car, ArrowSet shown,
                   const ArrowScale& scale) {
    for (const car::Wheel& wheel : car.wheels) {
        for (const auto& [arrow, force] : {ArrowForce{Arrow::Push, wheel.load * wheel.ground.normal},
                                           ArrowForce{Arrow::Tires, wheel.traction}}) {
            if (shown[static_cast<std::size_t>(arrow)]) {
                addForceArrow(canvas, projection,
                              {wheel.contact, scale.pixelsPerNewton * force, styleOf(arrow).colour, 0.8});
            }
        }
    }
}

QString gearText(int gear) {
    if (gear > 0) {
        return QString::number(gear);
    }
    return gear == 0 ? Text::tr("N") : Text::tr("R");
}

/// One click each.
QList<QAction*> addGraphActions(Workbench& bench) {
    const Workpiece& work = bench.work();
    const auto cars = [&work] { return ridersFor(work.run.model(), "each.engine_rpm"); };
    QList<QAction*> actions;
    const auto add = [&](const ActionSpec& spec, const std::function<std::vector<std::string>()>& formulas) {
        QAction* action = actions.emplace_back(newAction(&bench.menu(MenuId::Measure), spec));
        action->setEnabled(!cars().empty());
        QObject::connect(action, &QAction::triggered, &work.graphs,
                         [&work, formulas] { work.graphs.showGraphOf(formulas()); });
        QObject::connect(&work.run, &RunController::modelChanged, action,
                         [action, cars] { action->setEnabled(!cars().empty()); });
    };
    add({"graph-rpm", Text::tr("&RPM"), Qt::Key_6, Text::tr("Graph every engine's revs")},
        [] { return std::vector<std::string>{"each.engine_rpm"}; });
    add({"graph-slip", Text::tr("&Tire slip"), Qt::Key_7,
         Text::tr("Graph the slip of every car's driven tires")},
        [] { return std::vector<std::string>{"each.slip"}; });
    add({"graph-drivetrain", Text::tr("&Drivetrain"), Qt::Key_8,
         Text::tr("Graph one car's engine, driveshaft, rim and tire, all as engine revs")},
        [&work, cars] {
            const std::vector<std::size_t> all = cars();
            const std::size_t chosen = work.document.committed().selection.rider.value_or(0);
            const std::string& id =
                work.run.model().scene.riders[std::ranges::count(all, chosen) > 0 ? chosen : all.at(0)].id;
            return std::vector{id + ".engine_rpm", id + ".geared.driveshaft", id + ".geared.rim",
                               id + ".geared.tire"};
        });
    return actions;
}

class CarUi : public RiderUi {
public:
    const Kind& kind() const override { return car::Spec::kind(); }

    TopicHelp help() const override {
        return {Text::tr("Powered Cars"),
                Text::tr("Change the engine, gears, differential and tires in <b>Set-up</b>, and graph the "
                         "revs or the slip with one click. <b>Drive</b> hands you the wheel."),
                QStringLiteral("powered-cars.md")};
    }

    QString noun() const override { return Text::tr("Car"); }

    void install(Workbench& bench) const override {
        const Workpiece& work = bench.work();
        auto* driving = new DrivingKeys(work.document, work.run, &work.view);
        auto* setup = new SetupPanel(work.document, driving->action(), bench.garagePanel().keepAction(),
                                     addGraphActions(bench));
        const auto needed = [](const edit::Draft& draft) {
            return std::ranges::any_of(draft.scene.riders, edit::isPowered, &Rider::vehicle);
        };
        bench.panels().add({"setup",
                            Text::tr("Set-up"),
                            {{Workspace::Race, Region::LowerRight, Opening::InFront},
                             {Workspace::Build, Region::UpperRight},
                             {Workspace::Study, Region::LowerRight, Opening::InFront}},
                            Qt::SHIFT | Qt::Key_M,
                            Qt::Key_M,
                            needed},
                           setup);
        bench.menu(MenuId::Run).addSeparator();
        bench.menu(MenuId::Run)
            .addActions(QList{driving->action(), driving->putBackAction()} + setup->actions());
        bench.viewBar().addSwitch(
            &Overlays::racingLine,
            {"racing-line", Text::tr("Rac&ing Line"), Qt::SHIFT | Qt::Key_R,
             Text::tr("Show a racer's line: red where it brakes, and green where it speeds up")});
        addRoadActions(bench);
        QObject::connect(driving->action(), &QAction::triggered, setup, [&bench](bool driven) {
            if (driven && bench.panels().workspace() == Workspace::Build) {
                bench.panels().setWorkspace(Workspace::Race);
            }
        });
        work.view.addTool(driving);
        work.view.addTool(new Instruments(work.run, work.view));
        QObject::connect(setup, &SetupPanel::menuWanted, &bench.experiments(),
                         &ExperimentsPanel::addActionsFor);
    }

    /// Its parts have a panel of their own.
    std::vector<FormGroup> forms(const edit::Draft& draft) const override {
        edit::Form form = edit::vehicleForm(draft);
        form.fields = [all = form.fields](edit::Draft& own) {
            Fields table = all(own);
            std::erase_if(table, [](const Field& field) {
                return field.parameter.key.find('.') != std::string_view::npos;
            });
            const bool races = own.rider().vehicle.spec.as<car::Spec>().driver == car::Driver::Racer;
            return edit::without(table, races ? "pace" : "commitment");
        };
        return {{{}, form}};
    }

    /// That of the car whose numbers matter, or else of the first racer.
    void addToWorld(Mesh& mesh, const Projection& projection, const Snapshot& now,
                    const Overlays& overlays) const override {
        const auto races = [](const BodyState& body) {
            return body.is<car::State>() && body.as<car::State>().races();
        };
        const std::span<const BodyState> riders = now.state.riders();
        const auto racer = overlays.focus && *overlays.focus < riders.size() && races(riders[*overlays.focus])
                               ? riders.begin() + static_cast<std::ptrdiff_t>(*overlays.focus)
                               : std::ranges::find_if(riders, races);
        if (overlays.racingLine && racer != riders.end()) {
            addRacingLine(mesh, projection, racer->as<car::State>(), surroundings(*now.model, now.state));
        }
    }

    void introduce(RaceView& view, const Model& model) const override {
        if (topicOf(model.scene) == &kind()) {
            view.rideAlong();
        }
    }

    /// One straight road looks like another, so this shows what is on it.
    std::optional<Camera> cameraForPicture(const Renderer& renderer, const Snapshot& start,
                                           QSizeF size) const override {
        if (start.model->surfaces.tracks().front().closed()) {
            return std::nullopt;
        }
        return Camera{CameraMode::Orbit, renderer.poseOf(start, start.model->watched.value_or(0)).position,
                      radians(50), radians(20), size.height() / 6};
    }

    GarageCard card(const GarageEntry& entry) const override {
        const auto& spec = entry.vehicle.spec.as<car::Spec>();
        const QStringList drives{Text::tr("RWD"), Text::tr("FWD"), Text::tr("AWD")};
        const std::vector<Fact> facts{
            {roundQuantity(spec.mass, Unit::Kilogram), entry.sourceOf("mass")},
            {drives.at(static_cast<int>(spec.drive)), entry.sourceOf("drive")},
            {roundQuantity(spec.engine.torque.empty() ? 0 : spec.engine.peak().y, Unit::NewtonMetre),
             entry.sourceOf("engine.torque")}};
        return {facts,
                Text::tr("A powered car, for roads. Mass %1, %2. Torque %3, %4. %5, with %6 forward gears.")
                    .arg(facts[0].text, sourceText(facts[0].source), facts[2].text,
                         sourceText(facts[2].source), facts[1].text)
                    .arg(spec.gearbox.gears()),
                translated(keyword(spec.shape)), spec.mass};
    }

    /// Its forces are drawn tire by tire.
    double arrowMass(const BodyState& body) const override { return 0.33 * mass(body.as<car::State>()); }

    ArrowSet addOwnArrows(Canvas& canvas, const Projection& projection, const RiderDrawable& drawable,
                          const BodyState& body, ArrowSet shown, const ArrowScale& scale) const override {
        if (drawable.size() * projection.camera().scale < kCloseScale / 4) { // they would bury it
            return {};
        }
        addTireArrows(canvas, projection, body.as<car::State>(), shown, scale);
        return shown.reset(static_cast<std::size_t>(Arrow::Push))
            .reset(static_cast<std::size_t>(Arrow::Tires));
    }

    Dashboard dashboard(const BodyState& body) const override {
        const auto& own = body.as<car::State>();
        const car::Spec& spec = own.setup->spec;
        const double limiter = spec.engine.limiter;
        return {{{car::rpmOf(own.engineSpeed), 1000 * std::ceil(limiter / 1000 + 0.5), limiter - 500, 1000,
                  Text::tr("rpm")},
                 speedometerOf(norm(own.chassis.velocity),
                               limiter / own.setup->rpmAt(1, spec.gearbox.gears()), kInfinity)},
                {{Text::tr("C"), own.controls.clutch, 0x56b4e9U},
                 {Text::tr("B"), std::max(own.controls.brake, own.controls.handbrake), Dial::kRed},
                 {Text::tr("T"), own.controls.throttle, 0x35d69fU}},
                gearText(own.controls.gear)};
    }

    QString aside(double speed) const override {
        return unitSystem() == UnitSystem::Metric ? roadSpeedText(speed) : QString();
    }
    QString status(const Snapshot& now, const BodyState& body) const override {
        return body.as<car::State>().controls.gear < 0 && now.state.tick > 0 && now.status != RunStatus::Over
                   ? Text::tr("Reversing")
                   : QString();
    }

    std::unique_ptr<RiderDrawable> drawable(const RiderSpec& spec, const Track& track, const QColor& paint,
                                            Solidity solidity) const override {
        return drawableOf(spec.as<car::Spec>(), track, paint, solidity);
    }
    void portray(Canvas& canvas, QSize size, const RiderSpec& spec, const QColor& paint) const override {
        addPortrait(canvas, size, spec.as<car::Spec>(), paint);
    }

    std::vector<ArrowForce> forcesOn(const BodyState& body, const Surroundings& around) const override {
        const auto& own = body.as<car::State>();
        using enum Arrow;
        const Vec3 weight = -mass(own) * around.environment.gravity * kUp;
        const Vec3 drag = dragOn(own, around.environment) + downforceOn(own, around.environment).force;
        Vec3 loads;
        Vec3 grip;
        for (const car::Wheel& wheel : own.wheels) {
            loads = loads + wheel.load * wheel.ground.normal;
            grip = grip + wheel.traction;
        }
        return {{Weight, weight},
                {Push, loads},
                {Drag, drag},
                {Tires, grip},
                {Net, weight + loads + drag + grip}};
    }

    QString details(const BodyState& body) const override {
        const auto& own = body.as<car::State>();
        const Vec2 peak = own.setup->peakTorque;
        return Text::tr("%1, %2 at %3")
            .arg(roundQuantity(mass(own), Unit::Kilogram), roundQuantity(peak.y, Unit::NewtonMetre),
                 roundQuantity(peak.x, Unit::Rpm));
    }
};

} // namespace

const KindUi& carUi() {
    static const CarUi own;
    return own;
}

} // namespace trackyard::ui
