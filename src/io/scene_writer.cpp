#include "io/scene_writer.h"

#include "core/variant.h"
#include "io/garage_file.h"
#include "io/home_file.h"
#include "io/json_writer.h"
#include "io/scene_file.h"
#include "io/study_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace trackyard {
namespace {

std::string trackText(TrackSpec& track) {
    JsonParts pieces;
    for (Piece& piece : track.pieces) {
        pieces.push_back(objectText(
            fields(piece), {jsonMember("type", jsonText(kKeywordsOf<PieceShape>.at(piece.shape.index())))}));
    }
    JsonParts members;
    Fields own = fields(track);
    std::erase_if(own, [&](const Field& field) {
        const std::string_view key = field.parameter.key;
        return (key == "buffer_stops" && track.bufferStops == BufferStops::None) ||
               (key == "rolling" && track.rolling == 0) ||
               (key == "judged_by" && track.judging == Judging::Middle);
    });
    addMembers(members, own);
    members.push_back(track.leaves ? jsonMember("leaves", objectText(fields(*track.leaves)))
                                   : jsonMember("start", objectText(fields(track.start))));
    if (track.joins) {
        members.push_back(jsonMember("joins", objectText(fields(*track.joins))));
    }
    members.push_back(track.curve ? jsonMember("curve", objectText(fields(*track.curve)))
                                  : jsonMember("pieces", listOnLines(pieces)));
    return objectOnLines(members);
}

/// A rider without a model gets every value, so that it owes nothing to a release's defaults.
std::string riderText(Rider& rider, const GarageEntry* model) {
    JsonParts members;
    addMembers(members, placementFields(rider));
    members.insert(members.begin() + 1, jsonMember("kind", jsonText(kindOf(rider.vehicle))));
    Fields own = fields(rider.vehicle);
    const RiderKind& kind = rider.vehicle.spec.kind();
    const auto controls = kind.script(rider.vehicle.spec).value_or(std::vector<Fields>());
    const bool scripted = !controls.empty();
    if (model != nullptr) {
        Vehicle base = model->vehicle;
        const Fields inherited = fields(base);
        std::erase_if(own, [&](const Field& field) {
            // Without its driver, a car that has a script would be read as following it.
            const bool needed = field.parameter.key == "driver" && scripted;
            return !needed && std::ranges::count(rider.ownKeys, field.parameter.key) == 0 &&
                   field.get() == findField(inherited, field.parameter.key).get();
        });
    }
    addMembers(members, own);
    kind.writeLists(rider.vehicle.spec, members);
    if (scripted) {
        JsonParts cues;
        std::ranges::transform(controls, std::back_inserter(cues),
                               [](const Fields& cue) { return objectText(cue); });
        members.push_back(jsonMember("controls", listOnLines(cues)));
    }
    return objectOnOneLine(members);
}

} // namespace

std::string sceneText(Scene scene, const JsonParts& work) {
    JsonParts tracks;
    std::ranges::transform(scene.tracks, std::back_inserter(tracks), trackText);
    JsonParts riders;
    Garage used;
    for (Rider& rider : scene.riders) {
        const GarageEntry* model = findEntry(scene.garage, rider.model);
        riders.push_back(riderText(rider, model));
        if (model != nullptr) {
            putEntry(used, *model);
        }
    }
    JsonParts members = headerMembers(kSceneFormat, kSceneVersion);
    addMembers(members, fields(scene));
    members.push_back(jsonMember("world", objectText(fields(scene.world))));
    members.push_back(jsonMember("tracks", listOnLines(tracks)));
    members.push_back(jsonMember("riders", listOnLines(riders)));
    if (!scene.bridges.empty()) {
        JsonParts bridges;
        std::ranges::transform(scene.bridges, std::back_inserter(bridges),
                               [](StructureSpec& spec) { return spec.kind().write(spec); });
        members.push_back(jsonMember("bridges", listOnLines(bridges)));
    }
    addHome(members, scene);
    addStudy(members, scene);
    if (!used.empty()) {
        members.push_back(jsonMember("garage", entriesText(used)));
    }
    if (!work.empty()) {
        members.push_back(jsonMember("work", objectOnLines(work)));
    }
    return objectOnLines(members) + '\n';
}

std::string innerSceneText(Scene scene) {
    scene.title.clear();
    scene.description.clear();
    copyStudy(scene, {});
    return std::string(trimmed(sceneText(std::move(scene))));
}

} // namespace trackyard
