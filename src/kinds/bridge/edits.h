// Edits to bridges as wholes.
#pragma once

#include "edit/crossing_edits.h"
#include "kinds/bridge/presets.h"

namespace trackyard::edit {

/// The span, the load and the materials that suit a surface.
bridge::Brief usualBrief(SurfaceKind surface);
/// That of the track which crosses a bridge. For one on its own, whichever suits its size.
SurfaceKind surfaceOf(const Scene& scene, std::size_t bridge);
/// How far (m) its road runs, or else how long it is.
double spanOf(const Scene& scene, std::size_t bridge);
/// Where the floor is, in metres above its origin.
double floorUnder(const Scene& scene, std::size_t bridge);

/// Makes a bridge that was drawn for one surface into one of the same shape for another.
void rescale(bridge::Spec& spec, SurfaceKind from, SurfaceKind to);
/// Raises the track that crosses a bridge, if need be, until the bridge has room to fall.
void makeRoomUnder(Scene& scene, std::size_t bridge);

/// A bare span of glued balsa under the rules of a usual contest, with no cars.
Scene newContest();

// These change the bridge that is open.
inline bridge::Spec& openBridge(Draft& draft) {
    return draft.scene.bridges.at(draft.selection.parts.value().bridge).as<bridge::Spec>();
}
inline const bridge::Spec& openBridge(const Draft& draft) {
    return draft.scene.bridges.at(draft.selection.parts.value().bridge).as<bridge::Spec>();
}

/// A material, of which the lightest sections that will do are taken, or else the very sections.
using PresetMake = std::variant<std::string, bridge::Make>;

/// Draws it afresh over the same span. Without a preset, only the road and its supports.
void setPreset(Draft& draft, std::optional<bridge::Preset> preset, const PresetMake& stock);
/// Takes the nodes, the members, the joints and the bracing of another bridge, and any materials that they
/// need.
void setDesign(Draft& draft, const bridge::Spec& design);
/// Scales it in both directions.
void setSpan(Draft& draft, double span);
/// Adds a material, or changes the one with its id.
void putMaterial(Draft& draft, const bridge::Material& material);

} // namespace trackyard::edit
