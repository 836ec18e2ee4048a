#include "ui/kinds/bridge/drawable.h"

#include "kinds/bridge/piers.h"
#include "ui/render/solids.h"
#include "ui/widgets/theme.h"

#include <algorithm>

namespace trackyard::ui {
namespace {

/// A bridge of more members has no far side, cross-beams or joints.
constexpr std::size_t kMostDetailed = 600;

constexpr QRgb kBearing = 0xff3d4654;

QRgb idleColour() {
    return theme().kind == ThemeKind::Light ? 0xff8b93a1 : 0xff98a1b0;
}

/// Of a square that is as stiff, in metres.
double depthOf(const bridge::Member& member) {
    return std::sqrt(12 * member.secondMoment.value_or(member.area * member.area / 12) / member.area);
}

/// Its true depth, or enough to read its colour by, unless it is one of a crowd.
Gauge gaugeOf(const bridge::Structure& structure, std::size_t member) {
    const bridge::Member& own = structure.spec.members[member];
    const double length = structure.elements[member].length;
    if (own.kind == bridge::MemberKind::Cable) {
        return {std::sqrt(own.area), {1, 1.8}, length / 12};
    }
    return {std::min(depthOf(own), length / 5), {1, 3.2}, length / 9};
}

} // namespace

QRgb memberColour(double force, double utilisation) {
    const double share = std::min(1.0, 1.15 * std::cbrt(utilisation));
    return blend(idleColour(), force > 0 ? kTensionColour : kCompressionColour, share);
}

double memberWidth(const bridge::Structure& structure, std::size_t member, double scale) {
    return gaugeOf(structure, member).pixelsAt(scale);
}

BridgeDrawable::BridgeDrawable(const Snapshot& snapshot, std::size_t index, double magnification)
    : model_(*snapshot.model), state_(snapshot.state.bridges()[index].as<bridge::State>()),
      deck_(snapshot.state.decks[index]), positions_(state_.positions) {
    halfWidth_ = bridge::trussOffset(deck_, model_.surfaces);
    if (snapshot.lead > 0 &&
        snapshot.previous.bridges()[index].as<bridge::State>().positions.size() == positions_.size()) {
        std::ranges::transform(positions_, snapshot.previous.bridges()[index].as<bridge::State>().positions,
                               positions_.begin(),
                               [&](Vec2 now, Vec2 before) { return mix(now, before, snapshot.lead); });
    }
    const std::vector<bridge::Node>& nodes = state_.structure().spec.nodes;
    if (magnification > 1 && state_.fractures.empty()) {
        double largest = 0;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            largest = std::max(largest, norm(positions_[i] - nodes[i].at));
        }
        const double factor =
            std::clamp(0.2 * state_.structure().size() / (largest + 1e-30), 1.0, magnification);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            positions_[i] = mix(nodes[i].at, positions_[i], factor);
        }
    }
}

Vec3 BridgeDrawable::nearSide(const Projection& projection, Vec2 point) const {
    return deck_.point(
        point, std::copysign(halfWidth_, dot(projection.toEye(deck_.frame.position), deck_.frame.binormal)));
}

Vec3 BridgeDrawable::shiftAt(const Location& at) const {
    const Span& span = model_.surfaces.span(at);
    if (span.kind != SpanKind::Deck || span.deck != deck_.index) {
        return {};
    }
    const auto shift = [&](std::size_t joint) {
        return positions_[state_.setup->road.nodes[joint]] -
               state_.positions[state_.setup->road.nodes[joint]];
    };
    return deck_.direction(
        mix(shift(span.plank), shift(span.plank + 1), (at.station.s - span.begin) / (span.end - span.begin)));
}

/// Each side is paler from the road's side, so that the far one does not confuse the near one's lines.
void BridgeDrawable::addSide(Mesh& mesh, double side) const {
    const bridge::Structure& structure = state_.structure();
    const Vec3 outwards = halfWidth_ > 0 ? side * deck_.frame.binormal : Vec3{};
    const bool crowded = structure.elements.size() > kMostDetailed;
    const QRgb haze = theme().skyBottom.rgb();
    const auto point = [&](std::size_t node) { return deck_.point(positions_[node], side * halfWidth_); };
    const auto rod = [&](const Gauge& gauge, bridge::Ends ends, QRgb colour) {
        mesh.add({point(ends.from), point(ends.to), colour, gauge, outwards,
                  crowded ? 0 : blend(colour, haze, 0.4)});
    };
    for (const bridge::Fracture& fracture : state_.fractures) {
        const auto [from, to] = structure.elements[fracture.member].ends;
        rod(gaugeOf(structure, fracture.member), {from, fracture.tip}, theme().text.rgb());
        rod(gaugeOf(structure, fracture.member), {to, fracture.tip + 1}, theme().text.rgb());
    }
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        const double force = state_.forceIn(i);
        const double utilisation = structure.elements[i].utilisation(force);
        const Gauge gauge = gaugeOf(structure, i);
        if (utilisation >= kNearFailure) { // a glow, which leaves the member's own colour to show
            rod({1.6 * gauge.width, {8, 8}}, structure.elements[i].ends,
                withAlpha(kDangerColour, 130).rgba());
        }
        if (!state_.broken[i]) {
            rod(gauge, structure.elements[i].ends, memberColour(force, utilisation));
        }
    }
    for (std::size_t i = 0; i < structure.masses.size() && !crowded; ++i) {
        mesh.add(Mesh::Sphere{point(i), structure.size() / 320, theme().mutedText.rgb()});
    }
}

/// A bearing on each side of the road, on a pier if the floor is near.
void BridgeDrawable::addPier(Mesh& mesh, std::size_t node) const {
    const bridge::Structure& structure = state_.structure();
    const bridge::Node& own = structure.spec.nodes[node];
    const double size = bridge::bearingSize(structure);
    const auto [axes, pier] =
        bridge::pierUnder(structure, node, deck_, model_.surfaces, model_.scene.world.floor);
    const double top = pier.high.y;
    mesh.addBox(axes, pier, kConcrete);
    const double slid = std::clamp(positions_[node].x - own.at.x, -size, size);
    const Profile profile = own.support == bridge::Support::Pin ? Profile{{-size, top}, {0, 0}, {size, top}}
                                                                : circle({slid, top / 2}, -top / 2, 12);
    for (const double z : {-halfWidth_, halfWidth_}) {
        CarPart bearing = extruded(profile, z - 0.3 * size, z + 0.3 * size, kBearing);
        for (CarFace& face : bearing.faces) {
            for (Vec3& corner : face.corners) {
                corner = axes.point(1 / kMillimetre * corner);
            }
            mesh.addFace(face.corners, axes.direction(face.normal), face.colour);
        }
    }
}

/// Under the road, and over it where there is headroom.
void BridgeDrawable::addCrossBeams(Mesh& mesh) const {
    const std::vector<bridge::Node>& nodes = state_.structure().spec.nodes;
    const double headroom = 0.8 * model_.surfaces.tracks()[deck_.start.track].laneWidth();
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (nodes[i].at.y > headroom || nodes[i].at.y < 0) {
            mesh.add({deck_.point(positions_[i], -halfWidth_),
                      deck_.point(positions_[i], halfWidth_),
                      blend(idleColour(), theme().skyBottom.rgb(), 0.3),
                      {state_.structure().size() / 600, {1.2, 1.2}}});
        }
    }
}

std::vector<Chunk> BridgeDrawable::deckChunks() const {
    std::vector<Chunk> chunks;
    const auto& [joints, members] = state_.setup->road;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const Plank plank{{positions_[joints[i]]}, {positions_[joints[i + 1]]}};
        const auto frameAt = [&](Vec2 at) {
            return Frame{deck_.point(at), deck_.direction(plank.tangent()), deck_.direction(plank.normal()),
                         deck_.frame.binormal};
        };
        const Track& track = model_.surfaces.tracks()[deck_.start.track];
        if (!state_.broken[members[i]] && plank.length() > 0) {
            chunks.push_back({&track, SpanKind::Deck, frameAt(plank.from.at), frameAt(plank.to.at),
                              track.spans()[deck_.start.station.span].grip});
        }
    }
    return chunks;
}

void BridgeDrawable::addTo(Mesh& mesh) const {
    const bridge::Structure& structure = state_.structure();
    const bool detailed = structure.elements.size() <= kMostDetailed;
    addSide(mesh, 1);
    if (halfWidth_ > 0) {
        addSide(mesh, -1);
    }
    if (halfWidth_ > 0 && detailed) {
        addCrossBeams(mesh);
    }
    for (std::size_t i = 0; i < structure.masses.size(); ++i) {
        if (structure.spec.nodes[i].support != bridge::Support::None && (detailed || halfWidth_ == 0)) {
            addPier(mesh, i);
        }
    }
}

std::vector<Vec3> outlineOf(const Model& model, std::size_t bridge) {
    const Deck& deck = model.initial.decks[bridge];
    const bridge::Structure& structure = model.initial.bridges()[bridge].as<bridge::State>().structure();
    const double size = structure.size();
    const double half = deck.planks() > 0 ? model.surfaces.tracks()[deck.start.track].halfWidth() : 0;
    const double foot = std::max(model.scene.world.floor - deck.frame.position.y - 0.03 * size,
                                 structure.bounds.low.y - 0.35 * size);
    std::vector<Vec3> points;
    for (const double x : {structure.bounds.low.x - 0.2 * size, structure.bounds.high.x + 0.2 * size}) {
        points.push_back(deck.point({x, foot}, half));
        points.push_back(deck.point({x, structure.bounds.high.y + 0.02 * size}, -half));
    }
    return points;
}

} // namespace trackyard::ui
