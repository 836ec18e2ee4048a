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

/// Its true depth, or enough to read its colour by, unless it is one of a crowd.
Gauge gaugeOf(const bridge::Structure& structure, std::size_t member) {
    const bridge::Member& own = structure.spec.members[member];
    const double length = structure.elements[member].length;
    if (own.kind == bridge::MemberKind::Cable) {
        return {std::sqrt(own.area), {1, 1.8}, length / 12};
    }
    return {std::min(own.depthOrSquare(), length / 5), {1, 3.2}, length / 9};
}

} // namespace

QRgb memberColour(const bridge::Stress& stress) {
    const double share = std::min(1.0, 1.15 * std::cbrt(stress.utilisation));
    return blend(idleColour(), stress.force > 0 ? kTensionColour : kCompressionColour, share);
}

double memberWidth(const bridge::Structure& structure, std::size_t member, double scale) {
    return gaugeOf(structure, member).pixelsAt(scale);
}

BridgeDrawable::BridgeDrawable(const Snapshot& snapshot, std::size_t index, double magnification)
    : model_(*snapshot.model), state_(snapshot.state.bridges()[index].as<bridge::State>()),
      deck_(snapshot.state.decks[index]), positions_(state_.positions) {
    halfWidth_ = bridge::trussOffset(state_.structure().spec, deck_, model_.surfaces);
    members_.resize(state_.broken.size());
    for (std::size_t i = 0; i < members_.size(); ++i) {
        members_[i] = state_.broken[i] ? bridge::Flexure() : state_.flexureOf(i);
    }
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
        magnification_ = std::clamp(0.2 * state_.structure().size() / (largest + 1e-30), 1.0, magnification);
        for (const bridge::Flexure& member : members_) {
            magnification_ = std::clamp(
                0.2 * (member.length + 1e-9) / (std::abs(member.offsetAt(0.4)) + 1e-30), 1.0, magnification_);
        }
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            positions_[i] = mix(nodes[i].at, positions_[i], magnification_);
        }
    }
}

Vec3 BridgeDrawable::nearSide(const Projection& projection, Vec2 point) const {
    return deck_.point(
        point, std::copysign(halfWidth_, dot(projection.toEye(deck_.frame.position), deck_.frame.binormal)));
}

Vec2 BridgeDrawable::pointOn(std::size_t member, double fraction) const {
    const auto [from, to] = state_.structure().elements[member].ends;
    const bridge::Flexure& own = members_[member];
    return mix(positions_[from], positions_[to], fraction) + magnification_ * own.offsetAt(fraction) /
                                                                 (own.length + 1e-30) *
                                                                 leftOf(positions_[to] - positions_[from]);
}

Vec2 BridgeDrawable::pointOnPlank(std::size_t plank, double fraction) const {
    const auto& [joints, members] = state_.setup->road;
    const bool forwards = state_.structure().elements[members[plank]].ends.from == joints[plank];
    return pointOn(members[plank], forwards ? fraction : 1 - fraction);
}

int BridgeDrawable::piecesOf(std::size_t member) const {
    const auto shows = [this](double bend) { return magnification_ * std::abs(bend) > 0.008; };
    return members_.size() <= kMostDetailed && std::ranges::any_of(members_[member].bend, shows) ? 8 : 1;
}

Vec3 BridgeDrawable::shiftAt(const Location& at) const {
    const Span& span = model_.surfaces.span(at);
    if (span.kind != SpanKind::Deck || span.deck != deck_.index) {
        return {};
    }
    const double fraction = (at.station.s - span.begin) / (span.end - span.begin);
    return deck_.direction(pointOnPlank(span.plank, fraction) - deck_.plank(span.plank).pointAt(fraction));
}

/// Each side is paler from the road's side, so that the far one does not confuse the near one's lines.
void BridgeDrawable::addSide(Mesh& mesh, double side, std::span<const bridge::Stress> stresses) const {
    const bridge::Structure& structure = state_.structure();
    const Vec3 outwards = halfWidth_ > 0 ? side * deck_.frame.binormal : Vec3{};
    const bool crowded = structure.elements.size() > kMostDetailed;
    const QRgb haze = theme().skyBottom.rgb();
    const auto point = [&](std::size_t node) { return deck_.point(positions_[node], side * halfWidth_); };
    const auto rod = [&](const Gauge& gauge, Vec2 from, Vec2 to, QRgb colour) {
        mesh.add({deck_.point(from, side * halfWidth_), deck_.point(to, side * halfWidth_), colour, gauge,
                  outwards, crowded ? 0 : blend(colour, haze, 0.4)});
    };
    for (const bridge::Fracture& fracture : state_.fractures) {
        const auto [from, to] = structure.elements[fracture.member].ends;
        rod(gaugeOf(structure, fracture.member), positions_[from], positions_[fracture.tip],
            theme().text.rgb());
        rod(gaugeOf(structure, fracture.member), positions_[to], positions_[fracture.tip + 1],
            theme().text.rgb());
    }
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        const Gauge gauge = gaugeOf(structure, i);
        const int pieces = state_.broken[i] ? 0 : piecesOf(i);
        for (int k = 0; k < pieces; ++k) {
            const Vec2 from = pointOn(i, 1.0 * k / pieces);
            const Vec2 to = pointOn(i, (k + 1.0) / pieces);
            if (stresses[i].utilisation >=
                kNearFailure) { // a glow, which leaves the member's own colour to show
                rod({1.6 * gauge.width, {8, 8}}, from, to, withAlpha(kDangerColour, 130).rgba());
            }
            rod(gauge, from, to, memberColour(stresses[i]));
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
    const auto [axes, pier, standsWith] =
        bridge::pierUnder(structure, node, deck_, model_.surfaces, model_.scene.world.floor);
    const double top = pier.high.y;
    mesh.addBox(axes, pier, kConcrete);
    const double slid = std::clamp(positions_[node].x - own.at.x, -size, size);
    const Profile profile = holdsStill(own.support) ? Profile{{-size, top}, {0, 0}, {size, top}}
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

/// The floor's lie just under the road. One whose joints have parted is gone.
void BridgeDrawable::addCrossSticks(Mesh& mesh) const {
    const bridge::Structure& structure = state_.structure();
    for (const bridge::CrossStick& stick : structure.crossSticks) {
        const auto [from, to] = stick.ends;
        const Gauge gauge = gaugeOf(structure, stick.like);
        const Vec2 drop{0, stick.role <= bridge::CrossStick::Role::FloorDiagonal
                               ? -std::max(gauge.width, structure.size() / 150)
                               : 0};
        if (from == to || !state_.broken[stick.beside]) {
            mesh.add({deck_.point(positions_[from] + drop, -halfWidth_),
                      deck_.point(positions_[to] + drop, halfWidth_),
                      blend(idleColour(), theme().skyBottom.rgb(), 0.2),
                      {0.6 * gauge.width, {1.2, 2.2}}});
        }
    }
}

/// Of one without a width, these are only drawn: under the road, and over it where there is headroom.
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
    const std::vector<std::size_t>& members = state_.setup->road.members;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const Track& track = model_.surfaces.tracks()[deck_.start.track];
        const int pieces = state_.broken[members[i]] ? 0 : piecesOf(members[i]);
        for (int k = 0; k < pieces; ++k) {
            const Plank plank{{pointOnPlank(i, 1.0 * k / pieces)}, {pointOnPlank(i, (k + 1.0) / pieces)}};
            const auto frameAt = [&](Vec2 at) {
                return Frame{deck_.point(at), deck_.direction(plank.tangent()),
                             deck_.direction(plank.normal()), deck_.frame.binormal};
            };
            if (plank.length() > 0) {
                chunks.push_back({&track, SpanKind::Deck, frameAt(plank.from.at), frameAt(plank.to.at),
                                  track.spans()[deck_.start.station.span].grip});
            }
        }
    }
    return chunks;
}

void BridgeDrawable::addTo(Mesh& mesh) const {
    const bridge::Structure& structure = state_.structure();
    const bool detailed = structure.elements.size() <= kMostDetailed;
    std::vector<bridge::Stress> stresses(members_.size());
    for (std::size_t i = 0; i < stresses.size(); ++i) {
        stresses[i] = structure.elements[i].stressUnder(members_[i]);
    }
    addSide(mesh, 1, stresses);
    if (halfWidth_ > 0) {
        addSide(mesh, -1, stresses);
    }
    if (halfWidth_ > 0 && detailed) {
        structure.spec.width ? addCrossSticks(mesh) : addCrossBeams(mesh);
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
    const double half = bridge::trussOffset(structure.spec, deck, model.surfaces);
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
