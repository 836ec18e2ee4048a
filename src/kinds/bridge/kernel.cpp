// The compiler's own vector types become AVX2 in the functions that are marked for it, and whatever the
// target has in the others. A force's work is that force times the mean of the moves before and after it:
// that is what closes the ledger of semi-implicit Euler, even for modes that turn through most of a radian in
// a sub-step.

#include "kinds/bridge/kernel.h"

#include "kinds/bridge/quad.h"

namespace trackyard::bridge {
namespace {

/// A block on its way through the four stages.
struct alignas(128) Passing {
    Quad even; ///< lanes 0 and 2, as x y x y: their chords, and then their forces
    Quad odd;
    Quad length; ///< at first its square
};

class SpringKernel {
public:
    SpringKernel(const Masses& nodes, double stiffnessDamping)
        : positions_(std::as_bytes(nodes.positions).data()),
          forces_(std::as_writable_bytes(nodes.forces).data()), stiffnessDamping_(stiffnessDamping) {}

    [[gnu::always_inline]] void measure(const SpringBlock& block, Passing& out) const {
        const auto chord = [&](std::size_t lane) {
            return load<Pair>(positions_ + block.to[lane]) - load<Pair>(positions_ + block.from[lane]);
        };
        const Quad even = __builtin_shufflevector(chord(0), chord(2), 0, 1, 2, 3);
        const Quad odd = __builtin_shufflevector(chord(1), chord(3), 0, 1, 2, 3);
        const Quad squares = __builtin_shufflevector(even * even, odd * odd, 0, 4, 2, 6) +
                             __builtin_shufflevector(even * even, odd * odd, 1, 5, 3, 7) + 1e-200; // never 0
        out = {even, odd, squares};
    }

    [[gnu::always_inline]] static void takeRoots(Passing& own) {
        const Quad squares = own.length;
        own.length =
            Quad{std::sqrt(squares[0]), std::sqrt(squares[1]), std::sqrt(squares[2]), std::sqrt(squares[3])};
    }

    [[gnu::always_inline]] void stress(SpringBlock& block, Passing& own) {
        const Quad stiffness = load<Quad>(&block.stiffness);
        const Quad least = load<Quad>(&block.leastForce);
        const Quad stretch = own.length - load<Quad>(&block.length);
        const Quad change = stretch - load<Quad>(&block.stretch);
        const Quad elastic = greater(stiffness * stretch, least);
        const Quad force = greater(stiffness * (stretch + stiffnessDamping_ * change), least);
        work_ += (force - elastic + load<Quad>(&block.damping)) * change;
        excess_ = greater(
            greater(load<Quad>(&block.leastSafe) - elastic, elastic - load<Quad>(&block.mostSafe)), excess_);
        store(&block.stretch, stretch);
        store(&block.damping, force - elastic);
        const Quad perMetre = force / own.length;
        own.even *= __builtin_shufflevector(perMetre, perMetre, 0, 0, 2, 2);
        own.odd *= __builtin_shufflevector(perMetre, perMetre, 1, 1, 3, 3);
    }

    [[gnu::always_inline]] void apply(const SpringBlock& block, const Passing& own) const {
        const auto add = [&](std::size_t lane, Pair force) {
            std::byte* const from = forces_ + block.from[lane];
            std::byte* const to = forces_ + block.to[lane];
            store(from, load<Pair>(from) + force);
            store(to, load<Pair>(to) - force);
        };
        add(0, Pair{own.even[0], own.even[1]});
        add(1, Pair{own.odd[0], own.odd[1]});
        add(2, Pair{own.even[2], own.even[3]});
        add(3, Pair{own.odd[2], own.odd[3]});
    }

    [[gnu::always_inline]] SpringWork result() const { return {sum(work_) / 2, sum(excess_) > 0}; }

private:
    const std::byte* positions_;
    std::byte* forces_;
    double stiffnessDamping_;
    Quad work_{};
    Quad excess_{}; ///< N past what is safe
};

/// A root and a division each keep the next stage waiting. So each stage works a few blocks behind the one
/// before, and the processor always has something to do.
[[gnu::always_inline]] inline SpringWork addAllSpringForces(std::span<SpringBlock> springs,
                                                            const Masses& nodes, double stiffnessDamping) {
    constexpr std::size_t kBehind = 2;
    std::array<Passing, 8> ring{};
    SpringKernel springKernel(nodes, stiffnessDamping);
    for (std::size_t i = 0; i < springs.size() + 3 * kBehind;
         ++i) { // an index before 0 wraps round, and is too large
        if (i < springs.size()) {
            springKernel.measure(springs[i], ring[i % ring.size()]);
        }
        if (const std::size_t k = i - kBehind; k < springs.size()) {
            SpringKernel::takeRoots(ring[k % ring.size()]);
        }
        if (const std::size_t k = i - 2 * kBehind; k < springs.size()) {
            springKernel.stress(springs[k], ring[k % ring.size()]);
        }
        if (const std::size_t k = i - 3 * kBehind; k < springs.size()) {
            springKernel.apply(springs[k], ring[k % ring.size()]);
        }
    }
    return springKernel.result();
}

[[gnu::always_inline]] inline Moved moveAll(const Masses nodes, const SubStep subStep) {
    const Quad gravity{0, subStep.gravity, 0, subStep.gravity};
    const double kept = 1 - subStep.massDamping;
    Quad work{};
    Quad lowest = Quad{} + kInfinity;
    for (std::size_t i = 0; i < nodes.positions.size(); i += 2) {
        const Quad mass = load<Quad>(&nodes.masses[i]);
        const Quad before = load<Quad>(&nodes.velocities[i]);
        const Quad after = kept * before + subStep.duration * load<Quad>(&nodes.inverseMasses[i]) *
                                               (load<Quad>(&nodes.forces[i]) - mass * gravity);
        const Quad place = load<Quad>(&nodes.positions[i]) + subStep.duration * after;
        work += mass * before * (before + after);
        lowest = place < lowest ? place : lowest;
        store(&nodes.velocities[i], after);
        store(&nodes.positions[i], place);
        store(&nodes.forces[i], Quad{});
    }
    return {subStep.massDamping * sum(work) / 2, std::min(lowest[1], lowest[3])};
}

[[TRACKYARD_AVX2 gnu::flatten]] SpringWork addSpringForcesWide(std::span<SpringBlock> springs,
                                                               const Masses& nodes, double stiffnessDamping) {
    return addAllSpringForces(springs, nodes, stiffnessDamping);
}

[[TRACKYARD_AVX2 gnu::flatten]] Moved moveWide(const Masses& nodes, const SubStep& subStep) {
    return moveAll(nodes, subStep);
}

} // namespace

Kernel fastestKernel() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") ? Kernel::Avx2 : Kernel::Portable;
#else
    return Kernel::Portable;
#endif
}

SpringWork addSpringForces(Kernel kernel, std::span<SpringBlock> springs, const Masses& nodes,
                           double stiffnessDamping) {
    return kernel == Kernel::Avx2 ? addSpringForcesWide(springs, nodes, stiffnessDamping)
                                  : addAllSpringForces(springs, nodes, stiffnessDamping);
}

Moved move(Kernel kernel, const Masses& nodes, const SubStep& subStep) {
    return kernel == Kernel::Avx2 ? moveWide(nodes, subStep) : moveAll(nodes, subStep);
}

} // namespace trackyard::bridge
