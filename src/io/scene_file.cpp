#include "io/scene_file.h"

#include "io/garage_file.h"
#include "io/home_file.h"
#include "io/json_fields.h"
#include "io/json_patch.h"
#include "io/study_file.h"
#include "platform/file_writer.h"
#include "world/crossings.h"
#include "world/scene_path.h"

#include <fmt/core.h>

namespace trackyard {
namespace {

Piece readPiece(const JsonNode& node) {
    const auto type = readKeyword(node, "type", kKeywordsOf<PieceShape>);
    if (!type) {
        throw InputError("type is missing; expected " + listed(kKeywordsOf<PieceShape>));
    }
    Piece piece{.shape = alternativeAt<PieceShape>(*type)};
    readFields(node, fields(piece), {"type"});
    return piece;
}

TrackSpec readTrack(const JsonNode& node) {
    TrackSpec track;
    readFields(node, fields(track), {"start", "pieces", "curve", "leaves", "joins"});
    for (const auto& [key, end] : {std::pair{"leaves", &track.leaves}, {"joins", &track.joins}}) {
        if (node.find(key) != nullptr) {
            const Fields table = fields(end->emplace());
            readObject(node, key, table);
            under(key, [&table] { validate(table); });
        }
    }
    if (node.find("curve") != nullptr) {
        readObject(node, "curve", fields(track.curve.emplace()));
    }
    readObject(node, "start", fields(track.start));
    readList(node, "pieces", kMostPieces,
             [&](const JsonNode& piece) { track.pieces.push_back(readPiece(piece)); });
    return track;
}

/// If it names none, that of its model, or else the one whose list of parts it has.
const RiderKind& kindIn(const JsonNode& rider, const Garage& carried, const Garage& garage) {
    const std::optional<std::size_t> named = readKeyword(rider, "kind", riderKeywords());
    const JsonNode* model = rider.find("model");
    for (const Garage* entries : {&carried, &garage}) {
        if (const auto index =
                !named && model != nullptr ? findWord(model->text, idsOf(*entries)) : std::nullopt) {
            return (*entries)[*index].vehicle.spec.kind();
        }
    }
    for (const RiderKind* kind : riderKinds()) {
        if (const std::string_view parts = kind->traits().parts.key;
            !named && !parts.empty() && rider.find(parts) != nullptr) {
            return *kind;
        }
    }
    return *riderKinds()[named.value_or(0)];
}

Rider readRider(const JsonNode& node, Garage& carried, const Garage& garage) {
    Rider rider;
    rider.vehicle.spec = kindIn(node, carried, garage).blank();
    rider.vehicle.spec.kind().readRider(node, rider, {&carried, &garage});
    for (const std::string_view key : keysOf(fields(rider.vehicle))) {
        if (mentions(node, key)) {
            rider.ownKeys.emplace_back(key);
        }
    }
    if (!rider.model.empty()) {
        applyModel(rider, carried, garage);
    }
    return rider;
}

void applySetting(Scene& scene, std::string_view setting, const Garage& garage) {
    try {
        const std::size_t equals = setting.find('=');
        if (equals == std::string_view::npos) {
            throw InputError("expected PATH=VALUE, such as world.gravity=1.62");
        }
        setParameter(scene, setting.substr(0, equals), settingValue(setting.substr(equals + 1)), garage);
    } catch (const InputError& error) {
        throw InputError(fmt::format("--set {}: {}", oneLine(setting), error.what()));
    }
}

bool holdsJsonObject(const std::filesystem::path& file) {
    try {
        return JsonFile(file.string(), readBytes(file)).read([](const JsonNode& root) {
            return root.type == JsonNode::Type::Object;
        });
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

void requireNoScene(const std::filesystem::path& file) {
    if (lowerCase(file.extension().string()) == ".trackyard" ||
        (isPlainFile(file) && holdsJsonObject(file))) {
        throw InputError(fmt::format(
            "{} is a scene's own file or a garage, and would be lost; choose another name", file.string()));
    }
}

void RiderKind::readRider(const JsonNode& node, Rider& rider, Garages /*garages*/) const {
    readFields(node, fields(rider), {"kind"});
}

Value settingValue(std::string_view text) {
    if (trimmed(text).starts_with('[')) {
        return JsonFile("the value", DecodedText{std::string(text)}).read(toValue);
    }
    return lowerCase(trimmed(text)) == "null" ? Value() : Value(std::string(text));
}

Scene readScene(const JsonFile& file, const Garage& garage) {
    return file.read([&](const JsonNode& root) {
        checkHeader(root, kSceneFormat, kSceneVersion);
        Scene scene;
        readFields(root, fields(scene),
                   {"format", "version", "world", "tracks", "riders", "bridges", "garage", "graphs", "tools",
                    "lesson", "room", "inventory", "work"});
        scene.garage = readEntries(root, "garage");
        readObject(root, "world", fields(scene.world));
        readList(root, "tracks", kMostTracks,
                 [&](const JsonNode& node) { scene.tracks.push_back(readTrack(node)); });
        readList(root, "riders", kMostRiders, [&](const JsonNode& node) {
            scene.riders.push_back(readRider(node, scene.garage, garage));
        });

        readList(root, "bridges", kMostBridges,
                 [&](const JsonNode& node) { scene.bridges.push_back(structureKind().read(node)); });
        fitCrossings(scene);
        readHome(root, scene);
        readStudy(root, scene);
        return scene;
    });
}

Scene readInnerScene(const JsonNode& object) {
    const JsonNode* node = object.find("scene");
    if (node == nullptr) {
        throw InputError("scene is missing; expected the scene that this was made with");
    }
    return under("scene",
                 [&] { return readScene(JsonFile("this copy of a scene", DecodedText{jsonOf(*node)}), {}); });
}

Model loadModel(const JsonFile& file, const Garage& garage, std::span<const std::string> settings) {
    Scene scene = readScene(file, garage);
    for (const std::string& setting : settings) {
        applySetting(scene, setting, garage);
    }
    return file.read([&](const JsonNode& /*root*/) {
        try {
            return compile(std::move(scene));
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}{}", settings.empty() ? "" : "after --set, ", error.what()),
                             error.path());
        }
    });
}

} // namespace trackyard
