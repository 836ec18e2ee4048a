#include "kinds/bridge/edits.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "edit/piece_edits.h"
#include "edit/rail_edits.h"
#include "edit/scene_edits.h"
#include "kinds/bridge/file.h"
#include "kinds/bridge/rules.h"
#include "track/layout.h"
#include "world/crossings.h"

#include <algorithm>

namespace trackyard::edit {
namespace {

Box boundsOf(const bridge::Spec& spec) {
    Box box{{}, {}};
    for (const bridge::Node& node : spec.nodes) {
        box.add({node.at.x, node.at.y, 0});
    }
    return box;
}

void scale(bridge::Spec& spec, double factor) {
    for (bridge::Node& node : spec.nodes) {
        node.at = {tidied(factor * node.at.x), tidied(factor * node.at.y)};
    }
}

/// By how much (m, in round steps) the track over a bridge must rise for it to have just the room to fall.
double riseFor(const Scene& scene, std::size_t bridge) {
    const SurfaceKind surface = surfaceOf(scene, bridge);
    const double depth = -boundsOf(scene.bridges[bridge].as<bridge::Spec>()).low.y;
    const double wanted = std::min(spanOf(scene, bridge), usualBrief(surface).span) / 4 + depth / 2;
    const double step = 10 * floorTolerance(surface);
    return step * std::ceil((std::max(wanted, 1.5 * depth) + floorUnder(scene, bridge)) / step - 1e-6);
}

void raiseBy(Scene& scene, std::size_t bridge, double rise) {
    if (const std::optional<PiecePlace> place = crossingOf(scene, bridge); place && rise != 0) {
        double& height = rootOf(scene, place->track).start.at.y;
        height = tidied(height + rise);
        fitCrossings(scene); // its branches rise with it
    }
}

/// Has `change` alter the open bridge. A track that stood just high enough for it follows it down as well as
/// up.
void reshape(Draft& draft, const std::function<void()>& change) {
    const std::size_t index = draft.selection.parts.value().bridge;
    const bool snug = riseFor(draft.scene, index) == 0;
    change();
    mendBridge(draft);
    const double rise = riseFor(draft.scene, index);
    if (snug && rise < 0 && crossingOf(draft.scene, index)) {
        raiseBy(draft.scene, index, rise);
        liftAboveFloor(draft); // the rest of it may lie lower
    }
    makeRoomUnder(draft.scene, index);
}

bridge::Brief builtLike(const bridge::Spec& spec, bridge::Brief brief) {
    brief.joints = spec.joints;
    brief.width = spec.width;
    brief.topBracing = spec.width ? spec.topBracing : bridge::TopBracing::None;
    return brief;
}

} // namespace

bridge::Brief usualBrief(SurfaceKind surface) {
    switch (surface) {
    case SurfaceKind::Road: return {32, 150e3, "steel", "steel-cable", 130e3};
    case SurfaceKind::Rail: return {48, 2.5e6, "steel", "steel-cable", 500e3};
    case SurfaceKind::Toy:
    case SurfaceKind::Wire: break;
    }
    return {0.48, surface == SurfaceKind::Toy ? 4.0 : 15.0, "balsa", "rope",
            surface == SurfaceKind::Toy ? 2.5 : 15.0};
}

SurfaceKind surfaceOf(const Scene& scene, std::size_t bridge) {
    if (const std::optional<PiecePlace> place = crossingOf(scene, bridge)) {
        return scene.tracks[place->track].surface;
    }
    return spanOf(scene, bridge) < 3 ? SurfaceKind::Toy : SurfaceKind::Road;
}

double spanOf(const Scene& scene, std::size_t bridge) {
    if (const std::optional<PiecePlace> place = crossingOf(scene, bridge)) {
        return std::get<Crossing>(scene.tracks[place->track].pieces[place->piece].shape).road.back().x;
    }
    const Box box = boundsOf(scene.bridges[bridge].as<bridge::Spec>());
    return std::max({box.high.x, box.high.y - box.low.y, 0.1});
}

double floorUnder(const Scene& scene, std::size_t bridge) {
    const std::optional<PiecePlace> place = crossingOf(scene, bridge);
    return scene.world.floor -
           (place ? layOut(scene.tracks[place->track]).pieces[place->piece].start.position.y : 0);
}

void rescale(bridge::Spec& spec, SurfaceKind from, SurfaceKind to) {
    const bridge::Brief brief = usualBrief(to);
    if (usualBrief(from).span == brief.span) {
        return;
    }
    scale(spec, brief.span / usualBrief(from).span);
    if (spec.width) {
        spec.width = tidied(*spec.width * scaleOf(to).laneWidth / scaleOf(from).laneWidth);
    }
    spec.rules = {};
    const std::vector<bridge::Member> usual =
        designed(bridge::Preset::CableStayed, builtLike(spec, brief), shippedCatalogue()).members;
    for (bridge::Member& member : spec.members) {
        const bridge::Member& like = *std::ranges::find_if(usual, [&](const bridge::Member& other) {
            return other.kind == member.kind &&
                   other.road == (member.road && member.kind == bridge::MemberKind::Bar);
        });
        makeOf(member, {"", like.material, like.area, *like.secondMoment, like.kind});
    }
}

void makeRoomUnder(Scene& scene, std::size_t bridge) {
    raiseBy(scene, bridge, std::max(0.0, riseFor(scene, bridge)));
}

void setPreset(Draft& draft, std::optional<bridge::Preset> preset, const PresetMake& stock) {
    const std::size_t index = draft.selection.parts.value().bridge;
    const bridge::Preset shape = preset.value_or(bridge::Preset::Warren);
    bridge::Brief brief = builtLike(openBridge(draft), usualBrief(surfaceOf(draft.scene, index)));
    brief.span = spanOf(draft.scene, index);
    bridge::Spec drawn;
    if (const auto* make = std::get_if<bridge::Make>(&stock)) {
        drawn = presetOf(shape, brief.span, *make);
    } else {
        brief.material = std::get<std::string>(stock);
        drawn = designed(shape, brief, {openBridge(draft).materials, shippedCatalogue().sections});
    }
    if (!preset) {
        std::erase_if(drawn.members, [](const bridge::Member& member) { return !member.road; });
        std::erase_if(drawn.nodes, [](const bridge::Node& node) { return node.at.y != 0; });
    }
    drawn.joints = std::max(drawn.joints, brief.joints);
    drawn.width = brief.width;
    drawn.topBracing = brief.topBracing;
    setDesign(draft, drawn);
}

Scene newContest() {
    const bridge::Rules rules = bridge::usualRules();
    bridge::Spec spec{
        .id = "span",
        .nodes = {{"b0", {}, bridge::Support::Pin}, {"b1", {*rules.span, 0}, bridge::Support::Roller}},
        .members = {{.id = "deck", .nodes = {"b0", "b1"}, .road = true}},
        .materials = shippedCatalogue().materials,
        .joints = bridge::Joints::Rigid,
        .width = rules.width,
        .rules = rules};
    makeOf(spec.members.front(), shippedCatalogue().sectionsOf("balsa").at(2));
    Scene scene{.duration = 10,
                .tracks = {{.id = "track",
                            .lanes = 1,
                            .start = {.at = {0, 0.15, 0}},
                            .pieces = {{Straight{0.1}}, {Crossing{"span"}}, {Straight{0.1}}}}},
                .bridges = {spec}};
    fitCrossings(scene);
    return scene;
}

void setDesign(Draft& draft, const bridge::Spec& design) {
    for (const bridge::Material& material : design.materials) {
        putMaterial(draft, material);
    }
    reshape(draft, [&] {
        openBridge(draft).nodes = design.nodes;
        openBridge(draft).members = design.members;
        openBridge(draft).joints = design.joints;
        openBridge(draft).width = design.width;
        openBridge(draft).topBracing = design.topBracing;
        draft.selection.parts = Parts{draft.selection.parts->bridge};
    });
}

void setSpan(Draft& draft, double span) {
    const std::size_t index = draft.selection.parts.value().bridge;
    reshape(draft, [&] { scale(openBridge(draft), span / spanOf(draft.scene, index)); });
}

void putMaterial(Draft& draft, const bridge::Material& material) {
    std::vector<bridge::Material>& materials = openBridge(draft).materials;
    if (const auto index = findWord(material.id, idsOf(materials))) {
        materials[*index] = material;
    } else {
        requireAtMost(materials.size() + 1, bridge::kMostMaterials, "materials");
        materials.push_back(material);
    }
}

} // namespace trackyard::edit
