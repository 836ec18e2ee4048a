#pragma once

#include "physics/bumper.h"
#include "world/kind.h"

#include <deque>

namespace trackyard {

struct GarageEntry;
struct JsonNode;
struct Rider;
struct Vehicle;
namespace edit {
struct Draft;
} // namespace edit

using Garages = std::initializer_list<const std::vector<GarageEntry>*>;

/// The keys that an experiment offers first.
struct UsualKeys {
    std::string scatter = "mass"; ///< for every rider that has it, or else a whole path
    double spread = 0.02;         ///< its standard deviation, as a share
    std::string fit = "mass";
    std::string limit = "s";
    std::string load = "mass"; ///< in place of that, on a bridge
};

/// A kind that starts on a track, can be kept in the garage, and is ranked.
class RiderKind : public Kind {
public:
    using Kind::Kind;

    virtual RiderSpec blank() const = 0;

    // Files. A kind that has lists beside its table reads them, writes them and keeps them.
    virtual void readRider(const JsonNode& node, Rider& rider, Garages garages) const;
    virtual void readEntry(const JsonNode& node, GarageEntry& entry) const;
    /// Adds an object's members, but for the script.
    virtual void writeLists(const RiderSpec& /*spec*/, std::vector<std::string>& /*members*/) const {}
    /// Gives a model's spec the lists that a rider has of its own.
    virtual void keepLists(RiderSpec& /*spec*/, const RiderSpec& /*own*/) const {}
    /// A table for each line of its script. Nothing if the kind has no scripts.
    virtual std::optional<std::vector<Fields>> script(RiderSpec& /*spec*/) const { return std::nullopt; }

    // The garage.
    /// The keys whose sources an entry may give.
    virtual std::vector<std::string_view> sourcedKeys(Vehicle& vehicle) const;
    /// What the garage keeps of the selected rider: no script, and of a row of vehicles only the selected
    /// one.
    virtual Vehicle garageForm(const edit::Draft& draft) const;
    /// Makes it look unlike the `earlier` ones that the user has.
    virtual void vary(RiderSpec& /*spec*/, std::size_t /*earlier*/) const {}
    /// Sets the figures that follow from how it looks, unless they were measured.
    virtual void estimate(GarageEntry& /*entry*/) const {}
    /// After `kept` has taken the value of a key that was fitted for `ridden`.
    virtual void keepFitted(RiderSpec& /*kept*/, const RiderSpec& /*ridden*/,
                            std::string_view /*key*/) const {}
    virtual UsualKeys usualKeys(const Rider& /*rider*/) const { return {}; }

    // Editing.
    /// How much track (m) it needs behind its start.
    virtual double lengthOf(const RiderSpec& /*spec*/) const { return 0; }
    /// Returns false to take the place of whoever is in that lane of the selected track.
    virtual bool joinLane(edit::Draft& /*draft*/, const GarageEntry& /*entry*/, int /*lane*/) const {
        return false;
    }
    /// Gives a rider that is being placed what it should share with one that is on its track already.
    virtual void joinField(Rider& /*rider*/, const Rider& /*other*/) const {}
    /// For a kind that couples, at a place on any track.
    virtual void placeAt(edit::Draft& /*draft*/, const GarageEntry& /*entry*/, std::size_t /*track*/,
                         double /*s*/) const {}

    // The run.
    virtual BodyState startAt(const RiderSpec& spec, const StartingPoint& point) const = 0;
    /// Whether one that runs can change from one to the other.
    virtual bool canRetune(const RiderSpec& /*from*/, const RiderSpec& /*to*/) const { return true; }
    virtual void retuneTo(BodyState& body, const RiderSpec& spec) const = 0;
    virtual Kinematics motionOf(const BodyState& body, const Surroundings& around) const = 0;
    /// The same one's location alone, which costs less.
    virtual Location locationOf(const BodyState& body, const Surroundings& around) const = 0;
    /// The track's normal force over its mass, in m/s².
    virtual double loadOn(const BodyState& body, const Surroundings& around) const = 0;
    virtual double massOf(const BodyState& body) const = 0; ///< kg
    virtual const Result& resultOf(const BodyState& body) const = 0;
    /// Ends a step in which it was a deck's implicit contact.
    virtual void takeBack(BodyState& /*body*/, const ImplicitContact& /*contact*/,
                          StepContext& /*context*/) const {}
    virtual void addColliders(BodyState& /*body*/, std::size_t /*body*/,
                              std::vector<Collider>& /*colliders*/) const {}
    virtual void takeImpact(BodyState& /*body*/, const Impact& /*impact*/, StepContext& /*context*/) const {}
    /// Nothing while it is out of the run.
    virtual std::optional<Bumper> bumperOf(const BodyState& /*body*/) const { return std::nullopt; }
    virtual void takeKnock(BodyState& /*body*/, const Knock& /*knock*/, StepContext& /*context*/) const {}
    /// The marks that it has left in the last `duration` (s).
    virtual void addSkids(const BodyState& /*body*/, double /*duration*/, std::deque<Skid>& /*skids*/) const {
    }
};

std::vector<const RiderKind*> riderKinds();
std::vector<std::string_view> riderKeywords();

/// The body must be a rider.
inline const RiderKind& riderKindOf(const BodyState& body) {
    return static_cast<const RiderKind&>(body.kind());
}

} // namespace trackyard
