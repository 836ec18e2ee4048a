#include "ui/viewport/kind_ui.h"
#include "edit/lane_edits.h"
#include "edit/scene_edits.h"
#include "kinds/toy_car/forces.h"
#include "ui/kinds/toy_car/drawable.h"
#include "ui/kinds/toy_car/weight_picker.h"
#include "ui/shell/scene_files.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

class ToyCarUi : public RiderUi {
public:
    const Kind& kind() const override { return toy_car::Spec::kind(); }

    TopicHelp help() const override {
        return {
            Text::tr("Toy Cars"),
            Text::tr(
                "Press <b>Race</b>, then <b>Slow Motion</b> and race again. Click a car to follow "
                "it and label its arrows. In <b>Build</b>, drag in pieces and pick cars from the Garage."),
            QStringLiteral("user-guide.md")};
    }

    QString noun() const override { return Text::tr("Car"); }

    void install(Workbench& bench) const override {
        bench.work().files.addNewScene({{"new-toy-track",
                                         Text::tr("New &Toy Track"),
                                         {},
                                         Text::tr("Ramps, loops and jumps for die-cast cars")},
                                        Text::tr("Toy Track"),
                                        "loop-and-jump",
                                        [&garage = bench.work().garage] {
                                            return edit::newScene(
                                                garage.drawRacers(garage.shipped(), SurfaceKind::Toy));
                                        }});
    }

    /// What it does comes before how it looks.
    std::vector<FormGroup> forms(const edit::Draft& draft) const override {
        edit::Form form = edit::vehicleForm(draft);
        form.fields = [all = form.fields](edit::Draft& own) {
            static constexpr std::array<std::string_view, 8> kFirst{
                "name",       "mass",    "wheelbase",     "front_share",
                "com_height", "rolling", "wheel_inertia", "wheel_radius"};
            Fields table = all(own);
            std::ranges::stable_sort(table, {}, [](const Field& field) {
                return findWord(field.parameter.key, kFirst).value_or(kFirst.size());
            });
            return table;
        };
        return {{{}, form, [](Document& document) { return new WeightPicker(document); }, "mass"}};
    }

    void introduce(RaceView& view, const Model& model) const override {
        if (topicOf(model.scene) == &kind() && !model.scene.riders.empty()) {
            view.setCameraMode(model.scene.riders.size() > 1 ? CameraMode::Director : view.camera().mode);
        }
    }

    GarageCard card(const GarageEntry& entry) const override {
        const auto& car = entry.vehicle.spec.as<toy_car::Spec>();
        const toy_car::Properties& own = car.properties;
        const QString luck = quantity(own.axleLuck, 2, Unit::None);
        const std::vector<Fact> facts{
            {roundQuantity(own.mass, Unit::Kilogram, 3, "g"), entry.sourceOf("mass")},
            {car.wheels == toy_car::Wheels::Rubber ? Text::tr("Rubber") : Text::tr("Plastic"),
             entry.sourceOf("rolling")},
            {Text::tr("Luck %1").arg(luck), entry.sourceOf("axle_luck")}};
        return {facts,
                Text::tr("Mass %1, %2. %3 wheels with a rolling resistance of %4, %5. Axle luck %6, %7; "
                         "lower is faster.")
                    .arg(facts[0].text, sourceText(facts[0].source), facts[1].text,
                         roundQuantity(own.rolling, Unit::None), sourceText(facts[1].source), luck,
                         sourceText(facts[2].source)),
                translated(keyword(car.shape)),
                own.mass,
                own.rolling * own.axleLuck,
                1.0 * car.number};
    }

    bool isCheap(const BodyState& /*body*/) const override { return true; }
    QString aside(double speed) const override {
        return Text::tr("%1 at scale").arg(roadSpeedText(speed * toy_car::kScale));
    }

    std::unique_ptr<RiderDrawable> drawable(const RiderSpec& spec, const Track& track, const QColor& paint,
                                            Solidity solidity) const override {
        return drawableOf(spec.as<toy_car::Spec>(), track, paint, solidity);
    }
    void portray(Canvas& canvas, QSize size, const RiderSpec& spec, const QColor& paint) const override {
        addPortrait(canvas, size, spec.as<toy_car::Spec>(), paint);
    }

    std::vector<ArrowForce> forcesOn(const BodyState& body, const Surroundings& around) const override {
        const auto& car = body.as<toy_car::State>();
        using enum Arrow;
        const toy_car::Forces all = forces(car, around);
        return {{Weight, all.weight}, {Push, all.reaction},   {Rolling, all.rolling}, {Drag, all.drag},
                {Wall, all.wall},     {Booster, all.booster}, {Net, all.net()}};
    }

    QString details(const BodyState& body) const override {
        const auto& car = body.as<toy_car::State>();
        const toy_car::Properties& own = car.properties;
        return Text::tr("%1, rolling resistance %2, axle luck %3")
            .arg(roundQuantity(own.mass, Unit::Kilogram, 4, "g"), roundQuantity(own.rolling, Unit::None),
                 quantity(own.axleLuck, 2, Unit::None));
    }
};

} // namespace

const KindUi& toyCarUi() {
    static const ToyCarUi own;
    return own;
}

} // namespace trackyard::ui
