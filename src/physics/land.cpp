#include "physics/land.h"

namespace trackyard {
namespace {

constexpr double kBankGradient = 2.0 / 3; ///< 1 in 1.5, as is usual for earthworks
constexpr double kBerm = 1.5;             ///< m from a bridge's end to the foot of the bank

Valley valleyBetween(Vec3 from, Vec3 to, double floor) {
    from.y = to.y = floor;
    const Vec3 across = normalised(to - from);
    return {{from - kBerm * across, -kBankGradient * across}, {to + kBerm * across, kBankGradient * across}};
}

} // namespace

Land::Land(std::span<const Track> tracks, double floor) {
    double lowest = kInfinity;
    for (const Track& track : tracks) {
        const bool fullSize = track.isFullSize();
        Vec3 abutment;
        for (const Span& span : track.spans()) {
            const auto samples = track.samples(span);
            for (const CurvePoint& sample : samples.first(span.rigid() ? samples.size() : 0)) {
                const double edge =
                    sample.frame.position.y - std::abs(sample.frame.binormal.y) * track.halfWidth();
                lowest = std::min(lowest, edge - (fullSize ? kFormationHeight : 0));
            }
            if (fullSize && span.kind == SpanKind::Deck) {
                if (span.plank == 0) {
                    abutment = samples.front().frame.position;
                    valleys_.emplace_back();
                }
                valleys_.back() = valleyBetween(abutment, samples.back().frame.position, floor);
            }
        }
    }
    if (lowest <= floor || lowest == kInfinity) {
        valleys_.clear();
    }
    plain_ = valleys_.empty() ? -kInfinity : lowest;
}

Slope Land::under(Vec3 place, double floor) const {
    const auto height = [place](const Slope& slope) { return slope.heightAt(place); };
    Slope face{level(floor) * kUp};
    for (const auto& [near, far] : valleys_) {
        face =
            std::ranges::min(face, std::ranges::max({Slope{floor * kUp}, near, far}, {}, height), {}, height);
    }
    return face;
}

} // namespace trackyard
