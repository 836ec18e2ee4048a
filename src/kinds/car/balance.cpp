// A steady turn at the lateral acceleration a. The body rolls about the road's surface until the axles' roll
// stiffnesses K hold it, and each axle moves its share of the load to its outer wheel:
//     φ = m a h / (K_front + K_rear − m g h),   ΔF = K φ / t
// Each axle must push with its own share of m a. The steering that is needed beyond L / R is the front axle's
// slip angle less the rear one's, and what the steering gives way.

#include "kinds/car/balance.h"

namespace trackyard::car {
namespace {

constexpr double kTippingMargin = 0.88;
// These three are estimates from the full model on a skid pad.
constexpr double kLockedUndersteer = 0.033; ///< rad for each g
constexpr double kLockedLoss = 0.13;        ///< of the limit, to a locked axle's scrub
constexpr double kSteadyShare = 0.94; ///< of the tires' limit that is left when the engine holds the speed

double lockedShare(const Setup& setup) {
    const double transmitted = 2 * setup.corners[2].staticLoad * setup.spec.tires.radius;
    return std::clamp(setup.spec.differential.preload / transmitted, 0.0, 1.0);
}

/// The largest value up to `most` for which something holds, if it holds for all below.
template <class Holds>
double largestWith(double most, const Holds& holds) {
    Interval range{0, most};
    for (int i = 0; i < 20; ++i) {
        const double middle = (range.least + range.most) / 2;
        (holds(middle) ? range.least : range.most) = middle;
    }
    return range.least;
}

/// In N·m/rad: its springs and its bar, in series with its tires.
double rollStiffness(const Setup& setup, const Corner& corner) {
    const double compliance = 1 / (corner.spring.stiffness + 2 * corner.antiRoll) +
                              1 / setup.tread.stiffness + 1 / setup.radialWall.stiffness;
    return std::pow(setup.spec.body.trackWidth, 2) / (2 * compliance);
}

/// The load (N) that the front and the rear axle move outwards. A wheel that has lifted leaves the rest to
/// the other axle, which may be more than that has.
Vec2 transferAt(const Setup& setup, double lateral) {
    const Corner& front = setup.corners[0];
    const Corner& rear = setup.corners[2];
    const Body& body = setup.spec.body;
    const Vec2 stiffness{rollStiffness(setup, front), rollStiffness(setup, rear)};
    const double leaning = setup.mass * kStandardGravity * body.comHeight;
    const double both = stiffness.x + stiffness.y;
    // The stops end the roll of a soft car.
    const double roll =
        std::min(lateral * leaning / std::max(both - leaning, 0.1 * both),
                 lateral * leaning / both + 2 * setup.spec.suspension.travel / body.trackWidth);
    const double total = leaning * (lateral + roll) / body.trackWidth;
    const double atFront =
        std::min(front.staticLoad, std::max(total * stiffness.x / both, total - rear.staticLoad));
    return {atFront, total - atFront};
}

AxleGrip axleUnder(const Setup& setup, const Corner& corner, double transfer, double grip) {
    AxleGrip axle;
    axle.add(setup, corner, corner.staticLoad + transfer, grip);
    axle.add(setup, corner, std::max(0.0, corner.staticLoad - transfer), grip);
    return axle;
}

/// In rad, tire by tire, as the inner one starts to slide long before the outer one does.
double slipAngleOf(const Setup& setup, const Corner& corner, double transfer, double force) {
    return largestWith(0.5, [&](double angle) {
        double given = 0;
        for (const double load :
             {corner.staticLoad + transfer, std::max(1.0, corner.staticLoad - transfer)}) {
            AxleGrip tire;
            tire.add(setup, corner, load, 1);
            given +=
                tire.capacity * slipCurve(std::min(kPeakSlip, tire.stiffness * angle / tire.capacity), 0);
        }
        return given < force;
    });
}

struct Turning {
    AxleGrip front;
    AxleGrip rear;
    Vec2 force; ///< N that each must give
    bool upright = true;

    bool holds(double rearShare) const {
        return upright && force.x < front.capacity && force.y < rearShare * rear.capacity;
    }
};

Turning turningAt(const Setup& setup, double lateral, double grip) {
    const Vec2 transfer = transferAt(setup, lateral);
    const Vec2 nearTipping = transferAt(setup, lateral / kTippingMargin);
    return {axleUnder(setup, setup.corners[0], transfer.x, grip),
            axleUnder(setup, setup.corners[2], transfer.y, grip),
            2 * lateral * Vec2{setup.corners[0].staticLoad, setup.corners[2].staticLoad},
            nearTipping.x + nearTipping.y < setup.mass * kStandardGravity / 2};
}

/// In g, if the rear tires may use only this share of their grip.
double tireLimit(const Setup& setup, double grip, double rearShare) {
    return largestWith(2 * setup.spec.tires.grip * grip,
                       [&](double lateral) { return turningAt(setup, lateral, grip).holds(rearShare); });
}

bool brakesHold(const Setup& setup, double slowing, double grip) {
    const Spec& spec = setup.spec;
    const double force = slowing * setup.mass * kStandardGravity;
    const double transfer = force * spec.body.comHeight / spec.body.wheelbase / 2;
    const auto holds = [&](const Corner& corner, double load, double share) {
        return load > 0 && share * force / 2 < kPeakFriction.x * spec.tires.grip * grip *
                                                   setup.factorsAt(corner, load).friction * load;
    };
    return holds(setup.corners[0], setup.corners[0].staticLoad + transfer, spec.brakes.frontShare) &&
           holds(setup.corners[2], setup.corners[2].staticLoad - transfer, 1 - spec.brakes.frontShare);
}

} // namespace

void AxleGrip::add(const Setup& setup, const Corner& corner, double load, double grip) {
    const LoadFactors factors = setup.factorsAt(corner, load);
    capacity += kPeakFriction.y * setup.spec.tires.grip * grip * factors.friction * load;
    stiffness += kSlipStiffness.y * factors.stiffness * load;
}

// The inverse of the brush model's F / F_max = 1 − (1 − S/3)³.
double AxleGrip::angleFor(double force) const {
    constexpr double kMostUsed = 0.995;
    if (capacity <= 0) {
        return 0;
    }
    const double used = std::min(kMostUsed, std::abs(force) / capacity);
    return std::copysign(kPeakSlip * capacity / stiffness * (1 - std::cbrt(1 - used)), force);
}

GripLimits gripLimits(const Setup& setup, double grip) {
    constexpr double kRearShare = 0.93; // the rest keeps the tail in line, as braking takes load off it
    return {(1 - kLockedLoss * lockedShare(setup)) * tireLimit(setup, grip, kRearShare),
            largestWith(2 * setup.spec.tires.grip * grip,
                        [&](double slowing) { return brakesHold(setup, slowing, grip); })};
}

double lockedAxleUndersteer(const Setup& setup) {
    return kLockedUndersteer * lockedShare(setup);
}

Balance balanceOf(const Setup& setup) {
    const double limit = tireLimit(setup, 1, 1);
    const auto understeerAt = [&](double lateral) {
        // The side forces act behind the tires' middles, which moves some of the work to the front, until
        // they slide.
        const double shifted = lateral * setup.mass * kStandardGravity * kTrail * setup.spec.tires.radius /
                               setup.spec.body.wheelbase * std::cbrt(1 - lateral / limit);
        const Vec2 force = turningAt(setup, lateral, 1).force + Vec2{shifted, -shifted};
        const Vec2 transfer = transferAt(setup, lateral);
        return degrees(slipAngleOf(setup, setup.corners[0], transfer.x, force.x) -
                       slipAngleOf(setup, setup.corners[2], transfer.y, force.y) +
                       lockedAxleUndersteer(setup) * lateral) +
               setup.spec.steeringCompliance * force.x / (2 * setup.corners[0].staticLoad);
    };
    Balance balance{.limit = kSteadyShare * (1 - kLockedLoss * lockedShare(setup)) * limit};
    const Turning beyond = turningAt(setup, 1.001 * limit, 1);
    if (!beyond.upright) {
        balance.yielding = Yielding::Tips;
    } else if (beyond.force.y >= beyond.rear.capacity) {
        balance.yielding = Yielding::Rear;
    }
    balance.gradient =
        (understeerAt(0.7 * balance.limit) - understeerAt(0.3 * balance.limit)) / (0.4 * balance.limit);
    return balance;
}

} // namespace trackyard::car
