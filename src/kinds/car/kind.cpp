#include "edit/draft.h"
#include "io/json_fields.h"
#include "io/reference.h"
#include "kinds/car/car.h"
#include "kinds/car/edits.h"
#include "kinds/car/incidents.h"
#include "kinds/car/planning.h"
#include "world/intervention.h"
#include "world/kind_of.h"
#include "world/step.h"

namespace trackyard::car {
namespace {

constexpr double kLeastSkidSpeed = 1; ///< m/s

class CarKind : public RiderKindOf<Spec, State> {
public:
    CarKind()
        : RiderKindOf(
              {"car",
               {Ability::Springs, Ability::Driven, Ability::Collides},
               {Loss::Rolling, Loss::Drag, Loss::Slip, Loss::Impact, Loss::Braking, Loss::Damping,
                Loss::Drivetrain},
               {EventType::Shifted, EventType::Spun, EventType::LeftRoad, EventType::RolledOver,
                EventType::Collided},
               Traits::Home{
                   SurfaceKind::Road,
                   "a powered car needs a road: choose New → Road, or set this track's surface to road"}}) {}

    void checkSpec(BodySpec& spec) const override { check(spec.as<Spec>()); }

    void readRider(const JsonNode& node, Rider& rider, Garages /*garages*/) const override {
        Spec& spec = rider.vehicle.spec.as<Spec>();
        readFields(node, fields(rider), {"kind", "controls"});
        readControls(node, spec.controls);
        if (!spec.controls.empty() && !mentions(node, "driver")) {
            spec.driver = Driver::Script;
            rider.ownKeys.emplace_back("driver");
        }
    }

    void keepLists(RiderSpec& spec, const RiderSpec& own) const override {
        spec.as<Spec>().controls = own.as<Spec>().controls;
    }
    std::optional<std::vector<Fields>> script(RiderSpec& spec) const override {
        return tablesOf(spec.as<Spec>().controls);
    }

    trackyard::Vehicle garageForm(const edit::Draft& draft) const override {
        trackyard::Vehicle kept = draft.rider().vehicle;
        kept.spec.as<Spec>().controls.clear();
        kept.spec.as<Spec>().driver = Driver::Auto;
        return kept;
    }

    void joinField(Rider& rider, const Rider& other) const override {
        if (edit::isPowered(other.vehicle) && other.vehicle.spec.as<Spec>().driver == Driver::Racer) {
            edit::makeRacer(rider);
        }
    }

    std::string reference() const override {
        Cue cue;
        return section("Each of a car's `controls`", fields(cue));
    }

    UsualKeys usualKeys(const Rider& /*rider*/) const override {
        return {"tires.grip", 0.03, "tires.rolling", "speed", "payload"};
    }
    bool canRetune(const RiderSpec& a, const RiderSpec& b) const override {
        return sameBuild(a.as<Spec>(), b.as<Spec>());
    }
    double workOf(const BodyState& /*body*/) const override { return 300; }

    Stages stages() const override { return {.before = {planAhead}}; }
    void finishStart(const Scene& /*scene*/, const Surfaces& surfaces,
                     trackyard::State& world) const override {
        findLines(world, surfaces);
    }

    void intervene(const Model& model, trackyard::State& world, const Intervention& done) const override {
        auto* own = done.rider < world.bodies.size() ? world.bodies[done.rider].getIf<State>() : nullptr;
        if (own == nullptr) {
            return;
        }
        if (const auto* held = done.is<HoldKeys>()) {
            own->driving.keys = held->keys;
            own->driving.keys.gear = std::min(held->keys.gear, own->setup->spec.gearbox.gears());
        } else if (done.is<PutBack>() != nullptr) {
            withColliders(world, [&](std::span<const Collider> all) {
                putBack(*own, surroundings(model, world), all);
            });
        }
    }

    std::vector<ActionType> actionTypes() const override {
        return {actionType<HoldKeys>("keys",
                                     [](HoldKeys& held) {
                                         Keys& keys = held.keys;
                                         return Fields{switchField(keys.forward, {"forward"}),
                                                       switchField(keys.back, {"back"}),
                                                       switchField(keys.left, {"left"}),
                                                       switchField(keys.right, {"right"}),
                                                       switchField(keys.handbrake, {"handbrake"}),
                                                       wholeField(keys.gear, "gear", kMostGears)};
                                     }),
                actionType<PutBack>("put_back", [](PutBack&) { return Fields(); })};
    }

    void addColliders(BodyState& body, std::size_t index, std::vector<Collider>& colliders) const override {
        auto& car = body.as<State>();
        colliders.push_back({index, &car.chassis, car.setup->sprung(), car.setup->mass, car.setup->hull});
    }

    void takeImpact(BodyState& body, const Impact& impact, StepContext& context) const override {
        auto& car = body.as<State>();
        car.chassis.pose.position = car.chassis.pose.position + impact.shift;
        for (Wheel& wheel : car.wheels) {
            wheel.hub.position = wheel.hub.position + impact.shift;
            wheel.ring.position = wheel.ring.position + impact.shift;
        }
        if (!impact.closingSpeed) {
            return;
        }
        car.asleep = false;
        car.incidents.stillFor = car.running() ? car.incidents.stillFor : 0;
        reportCollision(car, context, impact);
    }

    /// Each reaches back along the tire's path to about where the last one ended.
    void addSkids(const BodyState& body, double duration, std::deque<Skid>& skids) const override {
        for (const Wheel& wheel : body.as<State>().wheels) {
            const Vec3 normal = wheel.ground.normal;
            const Vec3 path = duration * (wheel.hub.velocity - dot(wheel.hub.velocity, normal) * normal);
            if (wheel.patch.slip > kPeakSlip && wheel.slidingSpeed > kLeastSkidSpeed && norm(path) > 1e-3) {
                skids.push_back({wheel.contact - path, wheel.contact, normal});
            }
        }
    }
};

} // namespace

const RiderKind& Spec::kind() {
    static const CarKind own;
    return own;
}

} // namespace trackyard::car
