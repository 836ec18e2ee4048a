#include "core/path_keys.h"
#include "core/quantity.h"
#include "io/reference.h"
#include "kinds/bridge/bridge.h"
#include "kinds/bridge/edits.h"
#include "kinds/bridge/file.h"
#include "kinds/bridge/load_test.h"
#include "kinds/bridge/piers.h"
#include "kinds/bridge/rules.h"
#include "kinds/bridge/survey.h"
#include "world/kind_of.h"

#include <fmt/format.h>

namespace trackyard::bridge {
namespace {

/// Members × sub-steps that an ordinary core gets through in one step's time, at about 4 ns each.
constexpr double kRealTimeWork = 125'000;

/// Over that of a pinned one.
double costOfMember(const State& own) {
    return own.beams.empty() ? 1 : 4;
}

std::optional<std::string> slownessOf(const State& own) {
    const Structure& structure = own.structure();
    // A sub-step costs something even with few members.
    const double work =
        (static_cast<double>(structure.elements.size()) + 20) * own.subSteps * costOfMember(own);
    if (work < 2 * kRealTimeWork) {
        return std::nullopt;
    }
    const auto quickest = std::ranges::max_element(structure.elements, {}, [&](const Element& element) {
        return element.stiffness /
               std::min(structure.masses[element.ends.from], structure.masses[element.ends.to]);
    });
    return fmt::format(
        "the bridge {} runs about {:.0f} times slower than life, as its {} members need {} sub-steps; "
        "longer or softer members need fewer, starting with {}",
        inQuotes(structure.spec.id), work / kRealTimeWork, structure.elements.size(), own.subSteps,
        inQuotes(structure.spec.members[static_cast<std::size_t>(quickest - structure.elements.begin())].id));
}

std::vector<Vec2> roadLineOf(const Spec& spec, const std::vector<Vec2>& drawn) {
    try {
        std::vector<Vec2> line;
        for (const std::size_t node : roadOf(spec, endsOf(spec)).nodes) {
            line.push_back(spec.nodes[node].at);
        }
        return line;
    } catch (const InputError&) { // compile reports it; the line goes to the furthest roller or piece of road
        Vec2 end;
        for (const Node& node : spec.nodes) {
            const auto paves = [&](const Member& member) {
                return member.road && std::ranges::count(member.nodes, node.id) > 0;
            };
            if (node.at.x > end.x &&
                (node.support == Support::Roller || std::ranges::any_of(spec.members, paves))) {
                end = node.at;
            }
        }
        return end.x > 0 ? std::vector<Vec2>{{}, end} : std::vector<Vec2>{{}, drawn.back()};
    }
}

/// A figure of a material that is set for one member makes that material its own.
Field fieldInMember(const Spec& spec, Member& member, Words keys) {
    if (keys.size() < 2 || lowerCase(keys[0]) != "material") {
        return fieldIn(joined(fields(member), {materialField(member)}), keys);
    }
    Material own = materialOf(spec, member);
    own.id.clear();
    member.ownMaterial = own;
    return fieldIn(fields(*member.ownMaterial), keys.subspan(1));
}

/// The members follow a node to its new id.
Fields fieldsOfNode(Spec& spec, Node& node) {
    Fields table = fields(node);
    Field& id = *std::ranges::find(table, "id", [](const Field& field) { return field.parameter.key; });
    id.put = [put = id.put, &spec](const Value& value) {
        const std::vector<Ends> ends = endsOf(spec);
        put(value);
        for (std::size_t i = 0; i < ends.size(); ++i) {
            spec.members[i].nodes = {spec.nodes[ends[i].from].id, spec.nodes[ends[i].to].id};
        }
    };
    return table;
}

void showDecks(trackyard::State& world, StepContext& /*context*/) {
    for (const BodyState& body : world.bridges()) {
        if (const auto* own = body.getIf<State>()) {
            show(*own, world.decks[own->deck]);
        }
    }
}

enum PartTable : std::uint8_t { OfMember, OfNode };

class BridgeKind : public KindOf<StructureKind, Spec, State> {
public:
    BridgeKind()
        : KindOf({"bridge",
                  {Ability::Springs},
                  {Loss::Damping, Loss::Impact, Loss::Fracture},
                  {EventType::Broke},
                  {},
                  {"members", kMostMembers, "joint or member"},
                  1}) {}

    const std::string& idOf(const StructureSpec& spec) const override { return spec.as<Spec>().id; }
    const std::string& partId(const StructureSpec& spec, std::size_t part) const override {
        return spec.as<Spec>().members[part].id;
    }
    std::size_t partCount(const BodySpec& spec) const override { return spec.as<Spec>().members.size(); }
    void checkSpec(BodySpec& spec) const override { validate(spec.as<Spec>()); }
    StructureSpec read(const JsonNode& node) const override { return readBridge(node); }
    std::string write(StructureSpec& spec) const override { return bridgeText(spec.as<Spec>()); }

    std::optional<Field> partField(BodySpec& body, Words keys) const override {
        Spec& spec = body.as<Spec>();
        const std::string list = lowerCase(keys[0]);
        if (list == "nodes") {
            Node& node = itemIn(spec.nodes, keys.subspan(1), list);
            return fieldIn(fieldsOfNode(spec, node), keys.subspan(2));
        }
        if (list == "members") {
            Member& member = itemIn(spec.members, keys.subspan(1), list);
            return fieldInMember(spec, member, keys.subspan(2));
        }
        if (list == "materials") {
            Material& material = itemIn(spec.materials, keys.subspan(1), list);
            return fieldIn(fields(material), keys.subspan(2));
        }
        constexpr std::array<std::string_view, 3> kLists{"nodes", "members", "materials"};
        return fieldIn(fields(spec), keys, kLists);
    }

    void forEachPartTable(BodySpec& body, const TableVisitor& visit) const override {
        Spec& spec = body.as<Spec>();
        for (Material& material : spec.materials) {
            visit("materials." + material.id + '.', fields(material));
        }
        for (Node& node : spec.nodes) {
            visit("nodes." + node.id + '.', fields(node));
        }
        for (Member& member : spec.members) {
            visit("members." + member.id + '.', joined(fields(member), {materialField(member)}));
        }
    }

    std::string reference() const override {
        Spec spec;
        Node node;
        Member member;
        Material material;
        std::string text = section("Bridge", fields(spec));
        text += section("Each of a bridge's `nodes`", fields(node));
        text += section("Each of a bridge's `members`, beside its two `nodes`",
                        joined(fields(member), {materialField(member)}));
        text += section("Each of a bridge's `materials`", joined({bridge::idOf(material)}, fields(material)));
        text += section("Channels of a bridge", ownChannels(0));
        text += section("Channels of a joint, as BRIDGE.NODE.NAME", partChannels(0, {.table = OfNode}));
        text += section("Channels of a member, as BRIDGE.MEMBER.NAME", partChannels(0, {.table = OfMember}));
        return text;
    }

    std::vector<Vec2> roadLine(const StructureSpec& spec, const std::vector<Vec2>& drawn) const override {
        return roadLineOf(spec.as<Spec>(), drawn);
    }
    StructureSpec usualFor(const TrackSpec& track) const override {
        Brief brief = edit::usualBrief(track.surface);
        brief.joints = Joints::Rigid;
        brief.width = tidied((track.lanes + 0.25) * scaleOf(track.surface).laneWidth);
        return designed(Preset::Warren, brief, shippedCatalogue());
    }
    void rescale(StructureSpec& spec, SurfaceKind from, SurfaceKind to) const override {
        edit::rescale(spec.as<Spec>(), from, to);
    }
    void makeRoom(Scene& scene, std::size_t index) const override { edit::makeRoomUnder(scene, index); }
    bool isUnfinished(const Scene& scene, std::size_t index) const override {
        return edit::faultOf(scene, index).has_value();
    }

    BodyState startUnder(const StructureSpec& spec, Deck& deck, const Environment& environment,
                         std::span<const ContactLoad> standing) const override {
        State own = start(spec.as<Spec>(), deck, environment, standing);
        show(own, deck);
        return {*this, std::move(own)};
    }

    LoadReport loadTest(const BodyState& body, const std::string& node, double gravity) const override {
        const Setup& setup = *body.as<State>().setup;
        const Structure& structure = setup.structure;
        const LoadTest test = loadToFailure(
            structure, gravity,
            node.empty() ? std::nullopt : std::optional(findId(node, idsOf(structure.spec.nodes), "joint")));
        if (std::isinf(test.load)) {
            throw InputError("that load would go straight into a support; choose a joint that is free");
        }
        const std::optional<Equilibrium> rest = settle(structure, {.gravity = gravity});
        LoadReport report{.load = test.load,
                          .mass = structure.ownMass,
                          .score = test.score(structure),
                          .frequency =
                              rest && rest->stable ? lowestMode(structure, *rest).frequency / (2 * kPi) : 0};
        if (!test.failure.folds()) {
            const std::size_t member = test.failure.weakest();
            const Stress& stress = test.failure.stresses[member];
            report.first = {structure.spec.members[member].id, stress.failure,
                            whyItBreaks(structure.elements[member], stress)};
        }
        for (const auto& [cause, member] : breachesOf(structure)) {
            report.breaches.push_back((member ? structure.spec.members[*member].id + ": " : "") +
                                      explain(cause));
        }
        return report;
    }

    Stages stages() const override { return {.after = {showDecks}}; }
    std::size_t brokenParts(const BodyState& body) const override {
        return body.as<State>().fractures.size();
    }
    std::vector<Pier> piersOf(const BodyState& body, const Deck& deck,
                              const Surroundings& around) const override {
        const Structure& structure = body.as<State>().structure();
        std::vector<Pier> piers =
            deck.planks() > 0 ? sidesOf(structure, deck, around.surfaces) : std::vector<Pier>();
        for (std::size_t i = 0; deck.planks() > 0 && i < structure.spec.nodes.size(); ++i) {
            if (const Node& node = structure.spec.nodes[i];
                node.support != Support::None && node.at.y <= deck.lowest + bearingSize(structure)) {
                piers.push_back(pierUnder(structure, i, deck, around.surfaces, around.environment.floor));
            }
        }
        return piers;
    }
    bool isSettling(const BodyState& body, double time) const override {
        return isFalling(body.as<State>(), time);
    }
    double workOf(const BodyState& body) const override {
        return static_cast<double>(body.as<State>().springCount()) * body.as<State>().subSteps *
               costOfMember(body.as<State>());
    }
    std::optional<std::string> caution(const BodyState& body) const override {
        return slownessOf(body.as<State>());
    }

    std::vector<Channel> ownChannels(std::size_t body) const override {
        return channelsOf(wholeChannels(), body, 0);
    }

    std::vector<BodyPart> parts(const Model& model, std::size_t body) const override {
        const auto& spec = model.scene.specOf(body).as<Spec>();
        std::vector<BodyPart> all;
        for (const auto& [table, ids] :
             {std::pair{OfMember, idsOf(spec.members)}, {OfNode, idsOf(spec.nodes)}}) {
            for (std::size_t i = 0; i < ids.size(); ++i) {
                all.push_back({std::string(ids[i]), table, i});
            }
        }
        return all;
    }

    std::vector<Channel> partChannels(std::size_t body, const BodyPart& part) const override {
        return channelsOf(part.table == OfNode ? nodeChannels() : memberChannels(), body, part.index);
    }

private:
    static std::vector<Channel> channelsOf(std::span<const PartChannel> table, std::size_t body,
                                           std::size_t part) {
        std::vector<Channel> list;
        for (const PartChannel& row : table) {
            list.push_back({row.info, [read = row.read, body, part](const Instant& now) {
                                return read(now.state().bodies[body].as<State>(), part,
                                            now.state().environment);
                            }});
        }
        return list;
    }
};

} // namespace

const StructureKind& Spec::kind() {
    static const BridgeKind own;
    return own;
}

} // namespace trackyard::bridge
