#pragma once

#include "track/track.h"

#include <span>
#include <vector>

namespace trackyard {

/// A sloping or level plane, as a height over x and z.
struct Slope {
    Vec3 point;
    Vec3 rise; ///< level; the height that it gains for each metre along x and along z

    double heightAt(Vec3 place) const { return point.y + dot(rise, place - point); }
    Vec3 normal() const { return normalised(kUp - rise); }
};

/// It runs straight across a bridge, from horizon to horizon. Its bottom is as wide as the bridge is long.
struct Valley {
    Slope near; ///< the bank under the track that leads to the bridge, from its foot
    Slope far;
};

/// A plain with valleys in it. Its height is
///     min(plain, max(floor, near bank, far bank) for each valley)
class Land {
public:
    /// Nothing but the floor, at any height.
    Land() = default;
    /// The plain is just under the lowest of the tracks, if a road or a railway among them has a bridge.
    Land(std::span<const Track> tracks, double floor);

    /// The height (m) of the plain.
    double level(double floor) const { return std::max(floor, plain_); }
    const std::vector<Valley>& valleys() const { return valleys_; }
    /// The face that a place is over or under.
    Slope under(Vec3 place, double floor) const;
    double heightAt(Vec3 place, double floor) const {
        return valleys_.empty() ? floor : under(place, floor).heightAt(place);
    }

private:
    double plain_ = -kInfinity;
    std::vector<Valley> valleys_;
};

/// How far (m) a road or a railway stands over level ground that its verges just reach.
inline constexpr double kFormationHeight = 0.8;
/// In metres. One that is higher over the ground stands on piers.
inline constexpr double kHighestEmbankment = 4.5;

/// Whether it stands on an embankment at a place on its centre line.
inline bool isEmbanked(const Frame& place, const Land& land, double floor) {
    return place.normal.y >= 0.5 &&
           place.position.y - land.heightAt(place.position, floor) <= kHighestEmbankment;
}

} // namespace trackyard
