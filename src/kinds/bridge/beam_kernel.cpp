#include "kinds/bridge/beam_kernel.h"

#include "kinds/bridge/quad.h"

namespace trackyard::bridge {
namespace {

struct Vectors {
    Quad x;
    Quad y;
};

template <class OfLane>
[[gnu::always_inline]] inline Vectors fromLanes(const OfLane& pairOf) {
    const Quad even = __builtin_shufflevector(pairOf(0), pairOf(2), 0, 1, 2, 3);
    const Quad odd = __builtin_shufflevector(pairOf(1), pairOf(3), 0, 1, 2, 3);
    return {__builtin_shufflevector(even, odd, 0, 4, 2, 6), __builtin_shufflevector(even, odd, 1, 5, 3, 7)};
}

[[gnu::always_inline]] inline Quad sizeOf(Quad quad) {
    return greater(quad, -quad);
}

/// A block's chords.
struct Chords {
    Vectors along;
    Quad length;
    Quad inverse;
};

class BeamKernel {
public:
    BeamKernel(const Masses& nodes, Turning& joints, double stiffnessDamping, double duration)
        : positions_(std::as_bytes(nodes.positions).data()),
          facings_(std::as_bytes(std::span(joints.facings)).data()),
          forces_(std::as_writable_bytes(nodes.forces).data()), torques_(joints.torques.data()),
          stiffnessDamping_(stiffnessDamping), duration_(duration) {}

    [[gnu::always_inline]] Chords measure(const SpringBlock& spring) const {
        const Vectors chord = fromLanes([&](std::size_t lane) {
            return load<Pair>(positions_ + spring.to[lane]) - load<Pair>(positions_ + spring.from[lane]);
        });
        const Quad squares = chord.x * chord.x + chord.y * chord.y + 1e-200; // never 0
        const Quad length{std::sqrt(squares[0]), std::sqrt(squares[1]), std::sqrt(squares[2]),
                          std::sqrt(squares[3])};
        const Quad inverse = 1 / length;
        return {{inverse * chord.x, inverse * chord.y}, length, inverse};
    }

    [[gnu::always_inline]] void stress(SpringBlock& spring, BeamBlock& beam, const Chords& chord) {
        const Vectors rest{load<Quad>(beam.direction[0].data()), load<Quad>(beam.direction[1].data())};
        const Vectors back{chord.along.x * rest.x + chord.along.y * rest.y,
                           chord.along.x * rest.y - chord.along.y * rest.x};
        const auto angleOf = [&](const auto& nodes) { // its cosine and its sine
            const Vectors facing =
                fromLanes([&](std::size_t lane) { return load<Pair>(facings_ + nodes[lane]); });
            return Vectors{facing.x * back.x - facing.y * back.y, facing.x * back.y + facing.y * back.x};
        };
        const Vectors first = angleOf(spring.from);
        const Vectors second = angleOf(spring.to);
        const std::array<Quad, kBendShapes> bend{0.5 * (first.y - second.y), 0.5 * (first.y + second.y),
                                                 load<Quad>(beam.bulge[0].data()),
                                                 load<Quad>(beam.bulge[1].data())};
        const std::array<Quad, kBendShapes> slopes = bowingSlopes(bend);
        const Quad length = load<Quad>(&spring.length);
        const Quad stretch =
            chord.length - length +
            0.5 * length *
                ((bend[0] * slopes[0] + bend[1] * slopes[1]) + (bend[2] * slopes[2] + bend[3] * slopes[3]));

        const Quad stiffness = load<Quad>(&spring.stiffness);
        const Quad least = load<Quad>(&spring.leastForce);
        const Quad change = stretch - load<Quad>(&spring.stretch);
        const Quad elastic = greater(stiffness * stretch, least);
        const Quad force = greater(stiffness * (stretch + stiffnessDamping_ * change), least);
        work_ += (force - elastic + load<Quad>(&spring.damping)) * change;
        store(&spring.stretch, stretch);
        store(&spring.damping, force - elastic);

        const auto resisting = [&](std::size_t k) {
            return momentOn(beam, k, bend[k]) + force * length * slopes[k];
        };
        const Quad bow = resisting(Bow);
        const Quad wave = resisting(Wave);
        moveBulge(beam, 0, resisting(Belly));
        moveBulge(beam, 1, resisting(Ripple));
        const Vectors torques{0.5 * first.x * (wave + bow), 0.5 * second.x * (wave - bow)};
        const Quad middle = 0.5 * (torques.x - torques.y) + load<Quad>(&beam.freeMoment) -
                            elastic * length * (0.25 * bend[Bow] + 0.0988 * bend[Belly]);
        judge(beam, elastic, greater(sizeOf(middle), greater(sizeOf(torques.x), sizeOf(torques.y))));
        const Quad shear = (torques.x + torques.y) * chord.inverse;
        apply(spring,
              {force * chord.along.x + shear * chord.along.y, force * chord.along.y - shear * chord.along.x},
              torques);
    }

    [[gnu::always_inline]] SpringWork result() const {
        const double worst = std::max({worst_[0], worst_[1], worst_[2], worst_[3]});
        return {sum(work_) / 2, worst > 1, sum(input_), worst};
    }

private:
    /// Of its bending, its dashpot and its loads.
    [[gnu::always_inline]] Quad momentOn(BeamBlock& beam, std::size_t shape, Quad amount) {
        const Quad stiffness = kBendStiffness[shape] * load<Quad>(&beam.rigidity);
        const Quad change = amount - load<Quad>(&beam.bend[shape]);
        const Quad damping = stiffnessDamping_ * stiffness * change;
        const Quad applied = load<Quad>(&beam.load[shape]);
        work_ += (damping + load<Quad>(&beam.damping[shape])) * change;
        input_ += applied * change;
        store(&beam.bend[shape], amount);
        store(&beam.damping[shape], damping);
        return stiffness * amount + damping - applied;
    }

    [[gnu::always_inline]] void moveBulge(BeamBlock& beam, std::size_t k, Quad resisting) const {
        const Quad rate =
            load<Quad>(&beam.bulgeRate[k]) - duration_ * load<Quad>(&beam.inverseInertia[k]) * resisting;
        store(&beam.bulgeRate[k], rate);
        store(&beam.bulge[k], load<Quad>(&beam.bulge[k]) + duration_ * rate);
    }

    [[gnu::always_inline]] void judge(BeamBlock& beam, Quad force, Quad moment) {
        const Quad utilisation = greater(
            greater(force * load<Quad>(&beam.perTension) + moment * load<Quad>(&beam.perTearing),
                    moment * load<Quad>(&beam.perCrushing) - force * load<Quad>(&beam.perCompression)),
            -force * load<Quad>(&beam.perBuckling));
        store(&beam.utilisation, utilisation);
        worst_ = greater(utilisation, worst_);
    }

    [[gnu::always_inline]] void apply(const SpringBlock& spring, const Vectors& pull,
                                      const Vectors& torques) const {
        const auto add = [&](std::size_t lane) {
            const Pair force{pull.x[lane], pull.y[lane]};
            std::byte* const from = forces_ + spring.from[lane];
            std::byte* const to = forces_ + spring.to[lane];
            store(from, load<Pair>(from) + force);
            store(to, load<Pair>(to) - force);
            torques_[spring.from[lane] / sizeof(Vec2)] -= torques.x[lane];
            torques_[spring.to[lane] / sizeof(Vec2)] -= torques.y[lane];
        };
        add(0);
        add(1);
        add(2);
        add(3);
    }

    const std::byte* positions_;
    const std::byte* facings_;
    std::byte* forces_;
    double* torques_;
    double stiffnessDamping_;
    double duration_;
    Quad work_{};
    Quad input_{};
    Quad worst_{};
};

/// The next block's roots and divisions are under way while this one is worked on.
[[gnu::always_inline]] inline SpringWork addAllBeamForces(std::span<SpringBlock> springs,
                                                          std::span<BeamBlock> beams, BeamKernel kernel) {
    Chords next = kernel.measure(springs.front());
    for (std::size_t i = 0; i < springs.size(); ++i) {
        const Chords own = next;
        next = kernel.measure(springs[std::min(i + 1, springs.size() - 1)]);
        kernel.stress(springs[i], beams[i], own);
    }
    return kernel.result();
}

[[TRACKYARD_AVX2 gnu::flatten]] SpringWork
addBeamForcesWide(std::span<SpringBlock> springs, std::span<BeamBlock> beams, const BeamKernel& kernel) {
    return addAllBeamForces(springs, beams, kernel);
}

} // namespace

SpringWork addBeamForces(Kernel kernel, std::span<SpringBlock> springs, std::span<BeamBlock> beams,
                         const Masses& nodes, Turning& joints, double stiffnessDamping, double duration) {
    const BeamKernel own(nodes, joints, stiffnessDamping, duration);
    return kernel == Kernel::Avx2 ? addBeamForcesWide(springs, beams, own)
                                  : addAllBeamForces(springs, beams, own);
}

// Cayley's form of a rotation keeps a facing's length without any trigonometry.
double turn(Turning& joints, const SubStep& subStep) {
    double work = 0;
    for (std::size_t i = 0; i < joints.spins.size(); ++i) {
        const double before = joints.spins[i];
        const double after = (1 - subStep.massDamping) * before +
                             subStep.duration * joints.inverseInertias[i] * joints.torques[i];
        const double half = subStep.duration * after / 2;
        const double sine = 2 * half / (1 + half * half);
        Vec2& facing = joints.facings[i];
        facing = facing + sine * (leftOf(facing) - half * facing);
        work += joints.inertias[i] * before * (before + after);
        joints.spins[i] = after;
        joints.torques[i] = 0;
    }
    return subStep.massDamping * work / 2;
}

} // namespace trackyard::bridge
