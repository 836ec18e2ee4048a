#include "world/scene_path.h"

#include "core/input_error.h"
#include "core/path_keys.h"
#include "world/crossings.h"
#include "world/railway.h"

#include <fmt/format.h>

#include <algorithm>

namespace trackyard {
namespace {

/// What a path leads to.
struct Target {
    Field field;
    Rider* rider = nullptr; ///< if it is a rider's
};

Field fieldInTrack(TrackSpec& track, Words keys) {
    constexpr std::array<std::string_view, 5> kParts{"start", "pieces", "curve", "leaves", "joins"};
    const std::string part = keys.empty() ? "" : lowerCase(keys[0]);
    if (part == "start") {
        return fieldIn(fields(track.start), keys.subspan(1));
    }
    if (part == "leaves" || part == "joins") {
        std::optional<SwitchSpec>& end = part == "leaves" ? track.leaves : track.joins;
        if (!end) {
            throw InputError(fmt::format("track {} {} no other", inQuotes(track.id), part));
        }
        return fieldIn(fields(*end), keys.subspan(1));
    }
    if (part != "pieces" && part != "curve") {
        return fieldIn(fields(track), keys, kParts);
    }
    if ((part == "curve") != track.curve.has_value()) {
        throw InputError(
            fmt::format("track {} is made of {}", inQuotes(track.id),
                        track.curve ? "a curve, and has no pieces" : "pieces, and has no curve"));
    }
    if (track.curve) {
        return fieldIn(fields(*track.curve), keys.subspan(1));
    }
    Piece& piece = track.pieces[listPosition(keys.subspan(1), track.pieces.size(), "pieces")];
    return fieldIn(fields(piece), keys.subspan(2));
}

Target targetInBody(BodySpec& spec, Words keys, Rider* rider) {
    if (std::optional<Field> part = keys.empty() ? std::nullopt : spec.kind().partField(spec, keys)) {
        return {*part};
    }
    if (rider == nullptr) {
        return {fieldIn(spec.kind().fieldsOf(spec), keys)};
    }
    if (const auto cues = !keys.empty() && lowerCase(keys[0]) == "controls"
                              ? rider->vehicle.spec.kind().script(rider->vehicle.spec)
                              : std::nullopt) {
        const Fields& cue = (*cues)[listPosition(keys.subspan(1), cues->size(), "controls")];
        return {fieldIn(cue, keys.subspan(2))};
    }
    return {fieldIn(fields(*rider), keys), rider};
}

Target targetOf(Scene& scene, std::string_view path) {
    const std::vector<std::string_view> keys = split(trimmed(path), '.');
    if (keys.size() == 1 && findWord(keys[0], keysOf(fields(scene)))) {
        return {fieldIn(fields(scene), keys)};
    }
    std::vector<std::string_view> ids = idsOf(scene.riders);
    std::ranges::copy(idsOf(scene.tracks), std::back_inserter(ids));
    std::ranges::copy(idsOf(scene.bridges), std::back_inserter(ids));
    ids.emplace_back("world");
    std::size_t owner =
        findId(keys[0], ids, scene.bridges.empty() ? "rider or track" : "rider, track or bridge");
    const Words rest = Words(keys).subspan(1);
    if (owner < scene.riders.size()) {
        return targetInBody(scene.riders[owner].vehicle.spec, rest, &scene.riders[owner]);
    }
    owner -= scene.riders.size();
    if (owner < scene.tracks.size()) {
        return {fieldInTrack(scene.tracks[owner], rest)};
    }
    owner -= scene.tracks.size();
    return owner < scene.bridges.size() ? targetInBody(scene.bridges[owner], rest, nullptr)
                                        : Target{fieldIn(fields(scene.world), rest)};
}

/// Brings along all that names a track or a body whose id has changed.
void followId(Scene& scene, const std::string& from, const std::string& to) {
    std::vector<std::string_view> ids = bodyIds(scene);
    std::ranges::copy(idsOf(scene.tracks), std::back_inserter(ids));
    ids.insert(ids.begin(), from); // a name may differ from it in case, unless that is another's
    const auto follow = [&](std::string& name) { name = findWord(name, ids) == 0 ? to : name; };
    follow(scene.watch);
    std::ranges::for_each(scene.riders, follow, &Rider::track);
    for (const SwitchPlace& place : switchesOf(scene)) {
        follow((scene.tracks[place.track].*place.end)->track);
    }
    for (Gate& gate : scene.tools.gates) {
        follow(gate.track);
    }
    for (TrackSpec& track : scene.tracks) {
        for (Piece& piece : track.pieces) {
            if (auto* crossing = std::get_if<Crossing>(&piece.shape)) {
                follow(crossing->bridge);
            }
        }
    }
}

void assign(const Field& field, const Value& value) {
    const bool takesNull = field.type == ValueType::Switch || findWord("none", field.keywords);
    takesNull ? field.set(value) : field.setOrClear(value);
}

void assignInRider(Scene& scene, Rider& rider, const Field& field, const Value& value, const Garage& garage) {
    const std::string_view key = field.parameter.key;
    const bool ofVehicle = findWord(key, keysOf(fields(rider.vehicle))).has_value();
    std::erase(rider.ownKeys, key);
    if (const GarageEntry* model = findEntry(scene.garage, rider.model);
        ofVehicle && model != nullptr && std::holds_alternative<std::monostate>(value)) {
        Vehicle base = model->vehicle;
        assign(field, findField(fields(base), key).get());
        return;
    }
    if (key == "model") {
        Rider changed = rider; // since there may be no such model
        assign(findField(fields(changed), key), value);
        applyModel(changed, scene.garage, garage);
        rider = std::move(changed);
        return;
    }
    assign(field, value);
    if (ofVehicle) {
        rider.ownKeys.emplace_back(key);
    } else if (key == "s" && rider.s) {
        rider.near.reset();
    } else if (key == "near" && rider.near) {
        rider.s.reset();
    }
}

} // namespace

Field fieldAt(Scene& scene, std::string_view path) {
    return targetOf(scene, path).field;
}

void assignParameter(Scene& scene, std::string_view path, const Value& value, const Garage& garage) {
    const auto [field, rider] = targetOf(scene, path);
    const std::string oldId = field.parameter.key == "id" ? toText(field.get()) : "";
    rider != nullptr ? assignInRider(scene, *rider, field, value, garage) : assign(field, value);
    if (!oldId.empty()) {
        const std::vector<std::string_view> keys = split(trimmed(path), '.');
        const std::string owner = keys.size() > 2 ? std::string(keys[0]) + '.' : ""; // of a part
        if (owner.empty()) {
            followId(scene, oldId, toText(field.get()));
        }
        renameInGraphs(scene.graphs, owner + oldId, owner + toText(field.get()));
        if (scene.lesson) {
            renameInLesson(*scene.lesson, owner + oldId, owner + toText(field.get()));
        }
    }
}

void setParameter(Scene& scene, std::string_view path, const Value& value, const Garage& garage) {
    assignParameter(scene, path, value, garage);
    fitCrossings(scene);
}

std::vector<std::string> parameterPaths(Scene scene) {
    std::vector<std::string> paths;
    const auto add = [&](const std::string& prefix, const Fields& table) {
        for (const Field& field : table) {
            paths.push_back(prefix + std::string(field.parameter.key));
        }
    };
    const auto addParts = [&](const std::string& id, BodySpec& spec) {
        spec.kind().forEachPartTable(
            spec, [&](const std::string& part, const Fields& table) { add(id + '.' + part, table); });
    };
    add("", fields(scene));
    add("world.", fields(scene.world));
    for (Rider& rider : scene.riders) {
        add(rider.id + '.', fields(rider));
        const auto cues =
            rider.vehicle.spec.kind().script(rider.vehicle.spec).value_or(std::vector<Fields>());
        for (std::size_t i = 0; i < cues.size(); ++i) {
            add(fmt::format("{}.controls.{}.", rider.id, i), cues[i]);
        }
        addParts(rider.id, rider.vehicle.spec);
    }
    for (TrackSpec& track : scene.tracks) {
        add(track.id + '.', fields(track));
        add(track.id + ".start.", fields(track.start));
        add(track.id + ".curve.", track.curve ? fields(*track.curve) : Fields());
        add(track.id + ".leaves.", track.leaves ? fields(*track.leaves) : Fields());
        add(track.id + ".joins.", track.joins ? fields(*track.joins) : Fields());
        for (std::size_t i = 0; i < track.pieces.size(); ++i) {
            add(fmt::format("{}.pieces.{}.", track.id, i), fields(track.pieces[i]));
        }
    }
    for (StructureSpec& spec : scene.bridges) {
        add(spec.id() + '.', spec.kind().fieldsOf(spec));
        addParts(spec.id(), spec);
    }
    return paths;
}

std::optional<std::size_t> riderOfPath(const Scene& scene, std::string_view path) {
    return findWord(split(path, '.').front(), idsOf(scene.riders));
}

} // namespace trackyard
