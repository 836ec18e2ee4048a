#pragma once

#include "core/hash.h"
#include "core/parameter.h"
#include "physics/context.h"
#include "world/body.h"

namespace trackyard {

struct ActionType;
struct Channel;
struct Intervention;
struct Model;
struct Scene;
struct State;

/// What shared code may want to know of a kind. It asks this, and never which kind it is.
enum class Ability : std::uint8_t {
    Coasts,     ///< only gravity carries it, so to turn back is to stall
    Springs,    ///< it stores energy in springs
    Driven,     ///< a driver works its engine and its brakes
    SharesLane, ///< several may start in one lane
    Collides,   ///< its colliders are free, and so meet all others
    Bumps,      ///< it has a bumper, and so meets all others that have one
    Couples,    ///< it is a row of vehicles, each of which may couple to another rider's
};

struct Traits {
    /// The surface that a kind needs, and that suits no kind without it.
    struct Home {
        SurfaceKind surface;
        std::string_view advice; ///< for someone who puts it on another
    };
    /// Of the list of parts that a body is made of.
    struct Parts {
        std::string_view key;
        std::size_t most = std::numeric_limits<std::size_t>::max(); ///< in a scene
        std::string_view noun = "part";                             ///< for all that have channels
    };

    std::string_view keyword; ///< in files
    std::vector<Ability> abilities;
    std::vector<Loss> losses;
    std::vector<EventType> events; ///< beyond those of every rider
    std::optional<Home> home;
    Parts parts;
    int prominence = 0; ///< a scene is mainly about the kind in it that has the most
};

/// A part of a body that has channels of its own. The numbers mean what its kind likes.
struct BodyPart {
    std::string name; ///< such as top4 or v1.w2
    std::size_t table = 0;
    std::size_t index = 0;
    std::size_t subIndex = 0;
};

/// Work on all of a kind's bodies together, in each step.
using Stage = void (*)(State&, StepContext&);

struct Stages {
    std::vector<Stage> before; ///< the bodies move
    std::vector<Stage> after;
};

/// Is given each table of a body's parts, and what its keys follow in a path, such as "nodes.a.".
using TableVisitor = std::function<void(const std::string&, const Fields&)>;

/// All that shared code knows of one kind of body. A kind derives from KindOf, which makes the pure functions
/// from its Spec and its State, and overrides those of the others that it needs.
class Kind {
public:
    explicit Kind(Traits traits) : traits_(std::move(traits)) {}
    Kind(const Kind&) = delete;
    Kind& operator=(const Kind&) = delete;
    virtual ~Kind() = default;

    const Traits& traits() const { return traits_; }
    bool can(Ability ability) const { return std::ranges::count(traits_.abilities, ability) > 0; }

    // What people write.
    virtual Fields fieldsOf(BodySpec& spec) const = 0;
    virtual bool equal(const BodySpec& a, const BodySpec& b) const = 0;
    /// Throws an InputError for what its table cannot see.
    virtual void checkSpec(BodySpec& /*spec*/) const {}
    virtual std::size_t partCount(const BodySpec& /*spec*/) const { return 0; }
    /// The parameter of one of its parts, if the keys of a path lead into one of its lists.
    virtual std::optional<Field> partField(BodySpec& /*spec*/, Words /*keys*/) const { return std::nullopt; }
    virtual void forEachPartTable(BodySpec& /*spec*/, const TableVisitor& /*visit*/) const {}
    /// The sections of the reference that its own table and channels do not give.
    virtual std::string reference() const { return {}; }

    // The run.
    /// Whether it takes part in a scene that has none of its bodies.
    virtual bool concerns(const Scene& /*scene*/) const { return false; }
    virtual Stages stages() const { return {}; }
    /// Once every body has been started. It may throw an InputError.
    virtual void finishStart(const Scene& /*scene*/, const Surfaces& /*surfaces*/, State& /*state*/) const {}
    virtual StepHealth move(BodyState& body, StepContext& context) const = 0;
    virtual Energy energyIn(const BodyState& body, const Surroundings& around) const = 0;
    virtual void hash(const BodyState& body, Hasher& hasher) const = 0;
    /// About what a copy takes.
    virtual std::size_t sizeOf(const BodyState& body) const = 0;
    /// What a step of it costs, in sub-steps of one spring. 0 if that is of no account.
    virtual double workOf(const BodyState& /*body*/) const { return 0; }
    /// Whether there is still something to see of it at this time (s), once every rider has its result.
    virtual bool isSettling(const BodyState& /*body*/, double /*time*/) const { return false; }
    /// What people should know of a body that runs all the same.
    virtual std::optional<std::string> caution(const BodyState& /*body*/) const { return std::nullopt; }
    /// Every kind in a scene is shown every intervention.
    virtual void intervene(const Model& /*model*/, State& /*state*/, const Intervention& /*done*/) const {}
    /// Those that it takes.
    virtual std::vector<ActionType> actionTypes() const;

    // What can be plotted. `body` is an index among a scene's.
    virtual std::vector<Channel> ownChannels(std::size_t body) const = 0;
    virtual std::vector<BodyPart> parts(const Model& /*model*/, std::size_t /*body*/) const { return {}; }
    virtual std::vector<Channel> partChannels(std::size_t body, const BodyPart& part) const;

private:
    Traits traits_;
};

/// In the order in which they are listed for people. kinds/registry.cpp has the list.
const std::vector<const Kind*>& kinds();
/// Adds one to it, before any scene is read.
void registerKind(const Kind& kind);

} // namespace trackyard
