#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string_view>

namespace trackyard {

/// Why mechanical energy became heat.
enum class Loss : std::uint8_t { Rolling, Drag, Wall, Slip, Impact, Braking, Damping, Drivetrain, Fracture };
inline constexpr std::size_t kLossCount = 9;

/// The word for each, as in the channel energy.drag.
inline constexpr std::array<std::string_view, kLossCount> kLossKeys{
    "rolling", "drag", "wall", "slip", "impact", "braking", "damping", "drivetrain", "fracture"};

/// The work done on a body since time 0, in J. Each force books its own, and nothing is ever adjusted to make
/// it add up.
struct Ledger {
    double initial = 0; ///< what it held at time 0
    double input = 0;   ///< by motors; it falls when one holds a body back
    std::array<double, kLossCount> losses{};

    void book(Loss cause, double joules) { losses[static_cast<std::size_t>(cause)] += joules; }
    /// For work that can be negative in one step, as when a contact's spring gives back what it took. No more
    /// than that comes back: any rest is energy out of nothing, and shows as numerical error.
    void bookNet(Loss cause, double joules) { book(cause, std::max(joules, -lost(cause))); }
    double lost(Loss cause) const { return losses[static_cast<std::size_t>(cause)]; }
    double dissipated() const { return std::accumulate(losses.begin(), losses.end(), 0.0); }
    /// How much of what is `held` now the books do not explain. It is positive for a gain.
    double unbooked(double held) const { return held - initial - input + dissipated(); }

    void add(const Ledger& other, double share = 1) {
        initial += share * other.initial;
        input += share * other.input;
        for (std::size_t i = 0; i < kLossCount; ++i) {
            losses[i] += share * other.losses[i];
        }
    }
};

/// What a body holds, in J.
struct Energy {
    double kinetic = 0;
    double potential = 0; ///< of gravity, which is zero at y = 0, and of springs
    double elastic = 0;   ///< the springs' part of that
    double spin = 0;      ///< the part of `kinetic` that is in turning: of wheels, engines and bodies

    double total() const { return kinetic + potential; }
    friend Energy operator+(const Energy& a, const Energy& b) {
        return {a.kinetic + b.kinetic, a.potential + b.potential, a.elastic + b.elastic, a.spin + b.spin};
    }
};

} // namespace trackyard
