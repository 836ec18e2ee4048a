#include "core/path_keys.h"
#include "edit/lane_edits.h"
#include "io/json_fields.h"
#include "io/reference.h"
#include "kinds/train/crashes.h"
#include "kinds/train/edits.h"
#include "kinds/train/file.h"
#include "kinds/train/incidents.h"
#include "kinds/train/placing.h"
#include "kinds/train/train.h"
#include "world/intervention.h"
#include "world/kind_of.h"
#include "world/railway.h"

#include <fmt/format.h>

namespace trackyard::train {
namespace {

constexpr double kFirstRails = 300; ///< m

Fleet fleetOf(trackyard::State& world) {
    return {world.bodies, &Spec::kind(), world.points};
}

void workCouplers(trackyard::State& world, StepContext& context) {
    couplerPrePass(fleetOf(world), context, world.tick);
}

/// `own` is the table of the bogie, or at the root that of the vehicle.
Field fieldInGear(Bogie& bogie, const Fields& own, Words keys) {
    constexpr std::array<std::string_view, 3> kLists{"wheelframes", "bogies", "wheelsets"};
    const auto list = keys.empty() ? std::nullopt : findWord(keys[0], Words(kLists).first(2));
    if (!list) {
        return fieldIn(own, keys, Words(kLists).first(2));
    }
    if (*list == 1) {
        Bogie& child = bogie.bogies[listPosition(keys.subspan(1), bogie.bogies.size(), "bogies")];
        return fieldInGear(child, fields(child), keys.subspan(2));
    }
    Wheelframe& frame =
        bogie.wheelframes[listPosition(keys.subspan(1), bogie.wheelframes.size(), "wheelframes")];
    if (keys.size() < 3 || lowerCase(keys[2]) != "wheelsets") {
        return fieldIn(fields(frame), keys.subspan(2), Words(kLists).last(1));
    }
    Wheelset& wheelset = frame.wheelsets[listPosition(keys.subspan(3), frame.wheelsets.size(), "wheelsets")];
    return fieldIn(fields(wheelset), keys.subspan(4));
}

/// A centre of mass that is given as a point would override its height, so it moves with it.
Fields fieldsOfStock(RollingStock& stock) {
    Fields table = fields(stock);
    Field& height =
        *std::ranges::find(table, "com_height", [](const Field& field) { return field.parameter.key; });
    height.put = [put = height.put, &stock](const Value& value) {
        put(value);
        if (stock.centreOfMass) {
            stock.centreOfMass->y = stock.comHeight - Build(stock, true).bodyFrame.y;
        }
    };
    return table;
}

enum PartTable : std::uint8_t { OfVehicle, OfCoupling, OfWheelframe };

class TrainKind : public RiderKindOf<Spec, State> {
public:
    TrainKind()
        : RiderKindOf(
              {"train",
               {Ability::Springs, Ability::Couples},
               {Loss::Rolling, Loss::Drag, Loss::Wall, Loss::Slip, Loss::Impact, Loss::Braking, Loss::Damping,
                Loss::Fracture},
               {EventType::Bumped, EventType::Collided, EventType::Coupled, EventType::Uncoupled,
                EventType::CouplingBroke, EventType::Derailed},
               Traits::Home{SurfaceKind::Rail,
                            "a train needs rails: choose New → Railway, or set this track's surface to rail"},
               {"vehicles", kMostVehicles, "vehicle, coupling or wheelframe"},
               2}) {}

    std::size_t partCount(const BodySpec& spec) const override { return spec.as<Spec>().vehicleCount(); }

    std::optional<Field> partField(BodySpec& spec, Words keys) const override {
        if (lowerCase(keys[0]) != "vehicles") {
            return std::nullopt;
        }
        std::vector<RollingStock>& vehicles = spec.as<Spec>().vehicles;
        RollingStock& stock = vehicles[listPosition(keys.subspan(1), vehicles.size(), "vehicles")];
        return fieldInGear(stock.gear, fieldsOfStock(stock), keys.subspan(2));
    }

    void forEachPartTable(BodySpec& spec, const TableVisitor& visit) const override {
        for (std::size_t i = 0; i < spec.as<Spec>().vehicles.size(); ++i) {
            visit(fmt::format("vehicles.{}.", i), fields(spec.as<Spec>().vehicles[i]));
        }
    }

    std::string reference() const override {
        Cue cue;
        RollingStock stock;
        Bogie bogie;
        Wheelframe frame;
        Wheelset wheelset;
        return section("Each of a train's `controls`", fields(cue)) +
               section("Each of a train's `vehicles`, beside its `model`, `wheelframes` and `bogies`",
                       fields(stock)) +
               section("Each of the `bogies`, beside its own `wheelframes` and `bogies`", fields(bogie)) +
               section("Each of the `wheelframes`, beside its `wheelsets`", fields(frame)) +
               section("Each of the `wheelsets`", fields(wheelset)) +
               section("Channels of a train's vehicle, as TRAIN.v1.NAME",
                       partChannels(0, {.table = OfVehicle})) +
               section("Channels of the coupling behind it, as TRAIN.c1.NAME",
                       partChannels(0, {.table = OfCoupling})) +
               section("Channels of its wheelframes from north to south, as TRAIN.v1.w1.NAME",
                       partChannels(0, {.table = OfWheelframe}));
    }

    void readRider(const JsonNode& node, Rider& rider, Garages garages) const override {
        readFields(node, fields(rider), {"kind", "vehicles", "controls"});
        rider.vehicle.spec.as<Spec>().vehicles = readVehicles(node, garages);
        readControls(node, rider.vehicle.spec.as<Spec>().controls);
    }

    void readEntry(const JsonNode& node, GarageEntry& entry) const override {
        readFields(node, fields(entry), {"kind", "sources", "vehicles"});
        entry.vehicle.spec.as<Spec>().vehicles = readVehicles(node, {});
        const Setup checked(entry.vehicle.spec.as<Spec>());
    }

    void writeLists(const RiderSpec& spec, JsonParts& members) const override {
        members.push_back(jsonMember("vehicles", vehiclesText(spec.as<Spec>().vehicles)));
    }

    void keepLists(RiderSpec& spec, const RiderSpec& own) const override {
        const auto& given = own.as<Spec>();
        spec.as<Spec>().controls = given.controls;
        if (!given.vehicles.empty()) {
            spec.as<Spec>().vehicles = given.vehicles;
        }
    }

    std::optional<std::vector<Fields>> script(RiderSpec& spec) const override {
        return tablesOf(spec.as<Spec>().controls);
    }

    /// A train's figures are those of its vehicles.
    std::vector<std::string_view> sourcedKeys(trackyard::Vehicle& /*vehicle*/) const override {
        RollingStock stock;
        return keysOf(fields(stock));
    }

    trackyard::Vehicle garageForm(const edit::Draft& draft) const override { return selectedAlone(draft); }

    UsualKeys usualKeys(const Rider& rider) const override {
        const std::string count =
            fmt::format("vehicles.{}.count", rider.vehicle.spec.as<Spec>().vehicles.size() - 1);
        return {rider.id + ".vehicles.0.mass", 0.02, "vehicles.0.mass", count, count};
    }

    double lengthOf(const RiderSpec& spec) const override {
        double length = 0;
        for (const RollingStock& stock : spec.as<Spec>().vehicles) {
            length += stock.count * stock.length;
        }
        return length;
    }

    bool joinLane(edit::Draft& draft, const GarageEntry& entry, int lane) const override {
        if (makeHome(draft, *this)) {
            draft.track().lanes = lane = 1;
            draft.track().pieces = {{Straight{kFirstRails}}};
        }
        addToLane(draft, entry, lane);
        return true;
    }

    void placeAt(edit::Draft& draft, const GarageEntry& entry, std::size_t track, double s) const override {
        addAt(draft, entry, track, s);
    }

    /// It works the switches, which keep to their times without any train.
    bool concerns(const Scene& scene) const override { return !switchesOf(scene).empty(); }
    Stages stages() const override { return {.before = {workCouplers}}; }

    void finishStart(const Scene& scene, const Surfaces& surfaces, trackyard::State& world) const override {
        if (const auto overlap =
                assemble(fleetOf(world), {surfaces, world.environment, world.decks, world.points})) {
            throw InputError(
                fmt::format(
                    "the trains {} and {} overlap; give one another s, which is where its north end stands",
                    inQuotes(scene.riders[overlap->first].id), inQuotes(scene.riders[overlap->second].id)),
                fmt::format("riders.{}", overlap->second));
        }
    }

    bool canRetune(const RiderSpec& a, const RiderSpec& b) const override {
        return a.as<Spec>().vehicles == b.as<Spec>().vehicles;
    }
    double workOf(const BodyState& body) const override {
        return 100 * static_cast<double>(body.as<State>().vehicles.size());
    }

    void addColliders(BodyState& body, std::size_t index, std::vector<Collider>& colliders) const override {
        auto& own = body.as<State>();
        for (std::uint32_t i = 0; i < own.vehicles.size(); ++i) {
            colliders.emplace_back(colliderOf(own, {static_cast<std::uint32_t>(index), i})).role =
                Collider::Role::Guided;
        }
    }

    bool isSettling(const BodyState& body, double time) const override {
        constexpr double kLongestCrash = 60; // s
        const auto& own = body.as<State>();
        return own.result.outcome == Outcome::Crashed && time < own.result.time + kLongestCrash &&
               (time < own.result.time + 2 ||
                std::ranges::any_of(
                    own.vehicles, [](const Vehicle& vehicle) { return norm(vehicle.body.velocity) > 0.1; }));
    }

    void takeImpact(BodyState& body, const Impact& impact, StepContext& context) const override {
        auto& own = body.as<State>();
        Vehicle& vehicle = own.vehicles[impact.part];
        if (impact.closingSpeed && vehicle.motion == Motion::Lying) {
            vehicle.motion = Motion::Derailed;
        }
        if (isNews(impact, own.lastStruck, context.time)) {
            const VehicleId id{static_cast<std::uint32_t>(context.body),
                               static_cast<std::uint32_t>(impact.part)};
            report(context, own, id, EventType::Collided,
                   {"Vehicle %1 met a car of %2 at a closing speed of %3.",
                    {numberOf(id), Figure{impact.otherMass, Unit::Kilogram},
                     Figure{*impact.closingSpeed, Unit::MetrePerSecond}}});
            context.events.back().impactSpeed = impact.closingSpeed;
        }
    }

    void intervene(const Model& model, trackyard::State& world, const Intervention& done) const override {
        const Fleet fleet = fleetOf(world);
        if (const auto* lever = done.is<ThrowSwitch>();
            lever != nullptr && lever->index < world.points.size()) {
            throwSwitch(fleet, model.surfaces, lever->index);
        }
        State* own = done.rider < world.bodies.size() ? fleet.trainAt(done.rider) : nullptr;
        if (own == nullptr) {
            return;
        }
        if (const auto* levers = done.is<WorkCab>()) {
            workCab(fleet, done.rider, levers->cab);
        } else if (const auto* end = done.is<WorkCoupling>();
                   end != nullptr && end->vehicle < own->vehicles.size()) {
            workCoupling(fleet, {{static_cast<std::uint32_t>(done.rider), end->vehicle}, end->side});
        } else if (done.is<Rerail>() != nullptr) {
            rerail(fleet, done.rider, surroundings(model, world));
        }
    }

    std::vector<ActionType> actionTypes() const override {
        static constexpr std::array<std::string_view, 2> kSides{"north", "south"};
        const auto levers = [](WorkCab& worked) {
            Cab& cab = worked.cab;
            Field reverser = wholeField(cab.reverser, "reverser", 1);
            reverser.parameter.limits.least = -1;
            return Fields{numberField(cab.regulator, {.key = "regulator", .limits = {0, 1}}),
                          numberField(cab.brake, {.key = "brake", .limits = {0, 1}}), reverser};
        };
        const auto end = [](WorkCoupling& worked) {
            return Fields{wholeField(worked.vehicle, "vehicle", kMostVehicles),
                          choiceField(worked.side, kSides, {"end"})};
        };
        const auto points = [](ThrowSwitch& lever) {
            return Fields{wholeField(lever.index, "switch", 2 * kMostTracks)};
        };
        return {actionType<WorkCab>("cab", levers), actionType<WorkCoupling>("coupling", end),
                actionType<ThrowSwitch>("throw", points),
                actionType<Rerail>("rerail", [](Rerail&) { return Fields(); })};
    }

    std::vector<BodyPart> parts(const Model& model, std::size_t body) const override {
        std::vector<BodyPart> all;
        const auto& own = model.initial.bodies[body].as<State>();
        for (std::size_t i = 0; i < own.vehicles.size(); ++i) {
            all.push_back({fmt::format("v{}", i + 1), OfVehicle, i});
            for (std::size_t anchor = 0; anchor < own.buildOf(i).anchors.size(); ++anchor) {
                all.push_back({fmt::format("v{}.w{}", i + 1, anchor + 1), OfWheelframe, i, anchor});
            }
            all.push_back({fmt::format("c{}", i + 1), OfCoupling, i});
        }
        return all;
    }

    std::vector<Channel> partChannels(std::size_t body, const BodyPart& part) const override {
        return channelsFrom(
            std::array{vehicleChannels(), couplingChannels(), wheelframeChannels()}.at(part.table), body,
            [which = Part{part.index, part.subIndex}](const Instant&) { return which; });
    }
};

} // namespace

const RiderKind& Spec::kind() {
    static const TrainKind own;
    return own;
}

} // namespace trackyard::train
