#include "kinds/bridge/state.h"

namespace trackyard::bridge {

Spring springAt(const State& bridge, std::size_t index) {
    const SpringBlock& block = bridge.springs[index / kLanes];
    const std::size_t lane = index % kLanes;
    return {{block.from[lane] / sizeof(Vec2), block.to[lane] / sizeof(Vec2)},
            block.length[lane],
            block.stiffness[lane],
            block.leastForce[lane] == 0 ? MemberKind::Cable : MemberKind::Bar,
            {block.leastSafe[lane], block.mostSafe[lane]}};
}

void putSpring(State& bridge, std::size_t index, const Spring& spring) {
    if (index / kLanes == bridge.springs.size()) {
        bridge.springs.emplace_back();
    }
    SpringBlock& block = bridge.springs[index / kLanes];
    const std::size_t lane = index % kLanes;
    block.from[lane] = static_cast<std::uint32_t>(spring.ends.from * sizeof(Vec2));
    block.to[lane] = static_cast<std::uint32_t>(spring.ends.to * sizeof(Vec2));
    block.length[lane] = spring.length;
    block.stiffness[lane] = spring.stiffness;
    block.leastForce[lane] = spring.kind == MemberKind::Cable ? 0 : -kInfinity;
    block.leastSafe[lane] = spring.safe.least;
    block.mostSafe[lane] = spring.safe.most;
    block.stretch[lane] =
        norm(bridge.positions[spring.ends.to] - bridge.positions[spring.ends.from]) - spring.length;
    block.damping[lane] = 0;
}

Flexure State::flexureOf(std::size_t spring) const {
    const Ends ends = springAt(*this, spring).ends;
    const bool whole = spring < broken.size() && !broken[spring];
    const std::size_t lane = spring % kLanes;
    const BeamBlock* beam = beams.empty() ? nullptr : &beams[spring / kLanes];
    Element half;
    if (!whole) {
        half.length = springs[spring / kLanes].length[lane];
        half.stiffness = springs[spring / kLanes].stiffness[lane];
    }
    if (!whole && beam != nullptr && beam->rigidity[lane] > 0) {
        half.joints = Joints::Rigid;
        half.direction = {beam->direction[0][lane], beam->direction[1][lane]};
        half.rigidity = beam->rigidity[lane];
    }
    const Element& element = whole ? structure().elements[spring] : half;
    const Vec2 chord = positions[ends.to] - positions[ends.from];
    Flexure flexure = beam == nullptr
                          ? element.flexure(chord)
                          : element.flexure(chord, {turning.facings[ends.from], turning.facings[ends.to]},
                                            {beam->bulge[0][lane], beam->bulge[1][lane]});
    if (whole) {
        const bool carries = structure().spec.members[spring].road;
        element.load(flexure, spring, std::span(standing).first(carries ? standing.size() : 0), gravity);
    }
    return flexure;
}

// A belly or a ripple has three times its true inertia, or more if it would set the sub-step. It swings far
// faster than anything that is watched.
void putBeam(State& bridge, std::size_t index, const Element& element, Vec2 bulge) {
    constexpr std::array kInertias{3 * 0.00397, 3 * 0.000505}; // over m L²
    bridge.beams.resize(bridge.springs.size());
    BeamBlock& beam = bridge.beams[index / kLanes];
    const std::size_t lane = index % kLanes;
    const double rigid = element.isRigid() ? 1 : 0;
    const auto inverseOf = [](double limit) { return limit > 0 ? 1 / limit : 0; };
    beam.direction[0][lane] = rigid * element.direction.x;
    beam.direction[1][lane] = rigid * element.direction.y;
    beam.rigidity[lane] = rigid * element.rigidity;
    for (std::size_t k = 0; k < 2; ++k) {
        const double least = kBendStiffness.at(k + 2) * element.rigidity / bridge.setup->bendingSquare;
        beam.bulge.at(k)[lane] = k == 0 ? bulge.x : bulge.y;
        beam.bulgeRate.at(k)[lane] = 0;
        beam.inverseInertia.at(k)[lane] =
            element.mass > 0
                ? rigid / std::max(least, kInertias.at(k) * element.mass * element.length * element.length)
                : 0;
    }
    beam.perTension[lane] = inverseOf(element.breaking);
    beam.perCompression[lane] = inverseOf(element.crushing);
    beam.perBuckling[lane] = inverseOf(element.euler);
    beam.perTearing[lane] = inverseOf(element.tearingMoment);
    beam.perCrushing[lane] = inverseOf(element.crushingMoment);
    beam.freeMoment[lane] = beam.utilisation[lane] = 0;
    const Flexure now = bridge.flexureOf(index);
    for (std::size_t k = 0; k < kBendShapes; ++k) {
        beam.bend.at(k)[lane] = now.bend.at(k);
        beam.damping.at(k)[lane] = beam.load.at(k)[lane] = 0;
    }
    bridge.springs[index / kLanes].stretch[lane] = now.stretch;
}

void loadBeam(State& bridge, std::size_t member) {
    if (bridge.broken[member] || !bridge.structure().elements[member].isRigid()) {
        return;
    }
    BeamBlock& beam = bridge.beams[member / kLanes];
    const Flexure now = bridge.flexureOf(member);
    const Bend loads = now.loads();
    for (std::size_t k = 0; k < kBendShapes; ++k) {
        beam.load.at(k)[member % kLanes] = loads.at(k);
    }
    beam.freeMoment[member % kLanes] = now.freeMomentAt(0.5);
}

} // namespace trackyard::bridge
