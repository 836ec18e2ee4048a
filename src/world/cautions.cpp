#include "world/cautions.h"

#include <fmt/format.h>

namespace trackyard {

std::vector<std::string> cautionsOf(const Model& model) {
    std::vector<std::string> cautions;
    for (std::size_t i = 0; i < model.scene.tracks.size(); ++i) {
        if (!model.surfaces.tracks()[i].keepsClear()) {
            cautions.push_back(fmt::format("no way home keeps clear of the track {}, so it runs through it; "
                                           "add pieces that lead the end into the open",
                                           inQuotes(model.scene.tracks[i].id)));
        }
    }
    for (const Gate& gate : model.scene.tools.gates) {
        const std::optional<std::size_t> track = findWord(gate.track, idsOf(model.scene.tracks));
        if (!track || gate.s > model.surfaces.tracks()[*track].length()) {
            cautions.push_back(fmt::format("the light gate {} is not on the track {}, so nothing passes it",
                                           inQuotes(gate.id), inQuotes(gate.track)));
        }
    }
    for (const BodyState& body : model.initial.bodies) {
        if (const std::optional<std::string> caution = body.kind().caution(body)) {
            cautions.push_back(*caution);
        }
    }
    return cautions;
}

} // namespace trackyard
