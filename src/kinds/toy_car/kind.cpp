#include "kinds/toy_car/toy_car.h"
#include "world/kind_of.h"

namespace trackyard::toy_car {
namespace {

class ToyCarKind : public RiderKindOf<Spec, State> {
public:
    ToyCarKind()
        : RiderKindOf({"toy-car",
                       {Ability::Coasts, Ability::Bumps},
                       {Loss::Rolling, Loss::Drag, Loss::Wall, Loss::Slip, Loss::Impact, Loss::Braking},
                       {EventType::Bumped, EventType::Collided}}) {}

    double workOf(const BodyState& /*body*/) const override { return 8; }

    /// Its state means other things with two axles than without.
    bool canRetune(const RiderSpec& from, const RiderSpec& to) const override {
        const Properties& a = from.as<Spec>().properties;
        const Properties& b = to.as<Spec>().properties;
        return a.wheelbase == b.wheelbase && a.frontShare == b.frontShare && a.comHeight == b.comHeight &&
               a.length == b.length;
    }

    /// The first reading finds the id. The second lets the entry's own values override those seeded from it.
    void readEntry(const JsonNode& node, GarageEntry& entry) const override {
        RiderKind::readEntry(node, entry);
        seedFromId(entry.vehicle.spec.as<Spec>(), entry.id);
        RiderKind::readEntry(node, entry);
    }

    void vary(RiderSpec& spec, std::size_t earlier) const override {
        spec.as<Spec>().shape = static_cast<BodyShape>(earlier % static_cast<std::size_t>(BodyShape::Derby));
        spec.as<Spec>().number = static_cast<int>(earlier % 999) + 1;
    }

    void estimate(GarageEntry& entry) const override {
        if (Spec& car = entry.vehicle.spec.as<Spec>(); entry.sourceOf("rolling") == Source::Estimated) {
            car.properties.rolling = typicalRolling(car.wheels);
        }
    }

    /// The track measured their product, so the fitted resistance holds only with the luck that it was fitted
    /// with.
    void keepFitted(RiderSpec& kept, const RiderSpec& ridden, std::string_view key) const override {
        if (Properties& own = kept.as<Spec>().properties; key == "rolling") {
            const Properties& fitted = ridden.as<Spec>().properties;
            own.rolling = fitted.rolling * (fitted.axleLuck / own.axleLuck);
        }
    }

    UsualKeys usualKeys(const Rider& /*rider*/) const override { return {"rolling", 0.1, "rolling"}; }
};

} // namespace

const RiderKind& Spec::kind() {
    static const ToyCarKind own;
    return own;
}

} // namespace trackyard::toy_car
