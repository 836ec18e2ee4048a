// What a bridge contest does: hang ever more from one node, until something gives.
#pragma once

#include "kinds/bridge/assessment.h"

namespace trackyard::bridge {

/// The free node of the road that is nearest its middle, or else of the whole bridge.
std::size_t midSpan(const Structure& structure);

/// Puts a weight (N) on the road at this x. Returns false if there is no road there.
bool addOnRoad(Loading& loading, const Structure& structure, double x, double weight);
/// A load (N) on that node, or else at mid-span. With a loading block, the block carries it there.
Loading testLoading(const Structure& structure, std::optional<std::size_t> node, double load, double gravity);

struct LoadTest {
    double load = 0; ///< N held, on top of its own weight and loads
    /// At that load or just past it. It folds if no one member goes first.
    Assessment failure;

    /// The mass that was held on Earth, up to the contest's greatest, over the bridge's own.
    double score(const Structure& structure) const;
};

/// The load is put on slowly, so nothing swings. It is infinite if it goes straight into a support.
LoadTest loadToFailure(const Structure& structure, double gravity, std::optional<std::size_t> node = {});

} // namespace trackyard::bridge
