#include "kinds/car/tire.h"

#include "core/tick.h"

namespace trackyard::car {
namespace {

constexpr double kSlidingShare = 0.72; ///< of the peak, in a fast slide
constexpr double kFallSpeed = 2.5;     ///< m/s of sliding past the peak, by which half of that fall is done
constexpr double kDampingTime = 1e-3;  ///< s: the contact spring's damping over its stiffness

/// Solves slipCurve(S) + z S = trial before the peak, by Newton's method from the `last` step's answer. The
/// left side rises and is concave, so after one step it closes in from below. That is usually the only step.
double slipBeforePeak(double trial, double z, double last) {
    constexpr double kClose = 3e-5; // what is left after such a step is about its square
    double slip = std::min(last, 0.95 * kPeakSlip);
    for (int i = 0; i < 40; ++i) {
        const double sticking = 1 - slip * (1 / kPeakSlip);
        const double change =
            (trial - 1 + sticking * sticking * sticking - z * slip) / (sticking * sticking + z + 1e-30);
        slip = std::clamp(slip + change, 0.0, kPeakSlip);
        if (std::abs(change) < kClose) {
            break;
        }
    }
    return slip;
}

/// Past the peak there may be several answers. A patch that was sliding goes on sliding if it can.
double slipFor(double trial, double z, double unitSpeed, double last) {
    if (last > kPeakSlip || trial > 1 + kPeakSlip * z) {
        double slip = std::max(last, kPeakSlip);
        for (int i = 0; i < 3 && slip >= kPeakSlip; ++i) {
            slip = (trial - slipCurve(slip, unitSpeed)) / std::max(z, 1e-9);
        }
        if (slip >= kPeakSlip) {
            return slip;
        }
    }
    return slipBeforePeak(std::min(trial, 1 + kPeakSlip * z), z, last);
}

} // namespace

double slipCurve(double slip, double unitSpeed) {
    if (slip <= kPeakSlip) {
        const double sticking = 1 - slip / kPeakSlip; // the share of the patch's length
        return 1 - sticking * sticking * sticking;
    }
    const double past = (slip - kPeakSlip) * unitSpeed / kFallSpeed;
    return mix(1.0, kSlidingShare, past * past / (1 + past * past));
}

ContactSpring::ContactSpring(Vec2 springs)
    : stiffness(springs),
      damping{kDampingTime * springs.x,
              (kDampingTime + kStep) * springs.x * kSlipStiffness.y / kSlipStiffness.x - kStep * springs.y} {}

// If the patch slides at w, the spring pulls it with k (q + h (v − w)) + c (v − w) = trial − Z w, where Z = k
// h + c. That must equal the road's friction at the slip w / V. Over the peak force, and with slip in the
// curve's units, it reads slipCurve(S) + z S = |trial|, where z = Z V / (slip stiffness × load).
Traction slide(Patch& patch, const ContactSpring& spring, const Tread& tread) {
    const Vec2 impedance{kStep * spring.stiffness.x + spring.damping.x,
                         kStep * spring.stiffness.y + spring.damping.y};
    const Vec2 trial{spring.stiffness.x * patch.deflection.x + impedance.x * tread.velocity.x,
                     spring.stiffness.y * patch.deflection.y + impedance.y * tread.velocity.y};
    const double limit = tread.grip * tread.load;
    double held = 0; // the share of the trial force
    if (const Vec2 asked{trial.x * (1 / kPeakFriction.x), trial.y * (1 / kPeakFriction.y)}; limit > 1e-6) {
        const double size = std::sqrt(asked.x * asked.x + asked.y * asked.y) / limit;
        const double z = impedance.x * tread.speed / (kSlipStiffness.x * tread.firmness * tread.load);
        const double unitSpeed =
            tread.speed * tread.grip * (kPeakFriction.x / kSlipStiffness.x) / tread.firmness;
        patch.slip = slipFor(size, z, unitSpeed, patch.slip);
        const double force =
            patch.slip > kPeakSlip || z > 1 ? slipCurve(patch.slip, unitSpeed) : size - z * patch.slip;
        held = size > 0 ? std::clamp(force / size, 0.0, 1.0) : 1;
    } else {
        patch.slip = 0;
    }
    const Vec2 pull{held * trial.x, held * trial.y};
    const Vec2 sliding{(trial.x - pull.x) / impedance.x, (trial.y - pull.y) / impedance.y};
    const Vec2 rate{tread.velocity.x - sliding.x, tread.velocity.y - sliding.y};
    // Below this (m), a deflection is dropped. In the air it would decay into subnormal numbers, which are
    // very slow.
    const auto flushed = [](double deflection) { return std::abs(deflection) < 1e-30 ? 0 : deflection; };
    patch.deflection = {flushed(patch.deflection.x + kStep * rate.x),
                        flushed(patch.deflection.y + kStep * rate.y)};
    return {{-pull.x, -pull.y},
            sliding,
            kStep * (pull.x * sliding.x + pull.y * sliding.y),
            kStep * (spring.damping.x * rate.x * rate.x + spring.damping.y * rate.y * rate.y)};
}

} // namespace trackyard::car
