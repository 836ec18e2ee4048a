#pragma once

#include "world/kind.h"

namespace trackyard {

struct JsonNode;

/// What a structure holds if it is loaded slowly.
struct LoadReport {
    struct FirstToGo {
        std::string part;
        Failure failure = Failure::Tension;
        Cause cause;
    };

    double load = 0;                   ///< N, beyond its own weight and loads
    double mass = 0;                   ///< kg, its own
    double score = 0;                  ///< the mass held over its own
    double frequency = 0;              ///< Hz, without that load
    std::optional<FirstToGo> first;    ///< unset if it folds as a whole
    std::vector<std::string> breaches; ///< of the rules of its contest, as sentences
};

/// A kind that stands still and carries a deck. A scene lists such bodies as its `bridges`.
class StructureKind : public Kind {
public:
    using Kind::Kind;

    virtual const std::string& idOf(const StructureSpec& spec) const = 0;
    /// Of the part that an event is about.
    virtual const std::string& partId(const StructureSpec& spec, std::size_t part) const = 0;
    virtual StructureSpec read(const JsonNode& node) const = 0;
    virtual std::string write(StructureSpec& spec) const = 0;
    /// Its road in its own plane. While that has a fault, a straight line stands in, which may end where the
    /// one that was `drawn` did.
    virtual std::vector<Vec2> roadLine(const StructureSpec& spec, const std::vector<Vec2>& drawn) const = 0;

    // Editing. `index` is among the scene's bridges.
    virtual StructureSpec usualFor(const TrackSpec& track) const = 0;
    /// Makes one that was drawn for one surface into one of the same shape for another.
    virtual void rescale(StructureSpec& spec, SurfaceKind from, SurfaceKind to) const = 0;
    /// Raises the track that crosses it, if need be, until it has room to fall.
    virtual void makeRoom(Scene& scene, std::size_t index) const = 0;
    virtual bool isUnfinished(const Scene& scene, std::size_t index) const = 0;

    /// At the part with the id `node`, or at mid-span if that is empty. Throws an InputError.
    virtual LoadReport loadTest(const BodyState& body, const std::string& node, double gravity) const = 0;

    // The run.
    /// Brings the deck up to date too. `standing` is what riders put on the decks at time 0.
    virtual BodyState startUnder(const StructureSpec& spec, Deck& deck, const Environment& environment,
                                 std::span<const ContactLoad> standing) const = 0;
    virtual std::size_t brokenParts(const BodyState& body) const = 0;
    /// Those of its piers that stand under its road.
    virtual std::vector<Pier> piersOf(const BodyState& body, const Deck& deck,
                                      const Surroundings& around) const = 0;
};

/// The one that is registered first.
const StructureKind& structureKind();

/// The body must be a structure.
inline const StructureKind& structureKindOf(const BodyState& body) {
    return static_cast<const StructureKind&>(body.kind());
}

} // namespace trackyard
