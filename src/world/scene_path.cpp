#include "world/scene_path.h"

#include "core/input_error.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace trackyard {
namespace {

std::size_t listPosition(Words keys, std::size_t size, std::string_view list) {
    std::size_t index = size;
    if (!keys.empty()) {
        const std::string digits(keys[0]);
        const char* const end = digits.data() + digits.size();
        if (std::from_chars(digits.data(), end, index).ptr != end) {
            index = size;
        }
    }
    if (index >= size) {
        throw InputError(fmt::format("{} must be followed by a position from 0 to {}", list,
                                     std::max<std::size_t>(size, 1) - 1));
    }
    return index;
}

void setCoordinate(const Field& field, Words keys, const Value& value) {
    Value point = field.get();
    auto* coordinates = std::get_if<std::vector<double>>(&point);
    if (!coordinates || keys.size() > 1) {
        throw InputError(fmt::format("{} has no part {}; it is {}", field.parameter.key,
                                     inQuotes(keys.back()), field.expectation()));
    }
    numberField((*coordinates)[listPosition(keys, coordinates->size(), field.parameter.key)], field.parameter)
        .set(value);
    field.set(point);
}

/// Returns the key of the field that it set.
std::string_view setIn(const Fields& fields, Words keys, const Value& value, Words otherKeys = {}) {
    if (keys.empty()) {
        throw InputError("the path ends too early; expected " + listed(keysOf(fields)));
    }
    const Field& field = findField(fields, keys[0], otherKeys);
    if (keys.size() == 1) {
        field.set(value);
    } else {
        setCoordinate(field, keys.subspan(1), value);
    }
    return field.parameter.key;
}

void setInTrack(TrackSpec& track, Words keys, const Value& value) {
    constexpr std::array<std::string_view, 2> kParts{"start", "pieces"};
    const std::string part = keys.empty() ? "" : lowerCase(keys[0]);
    if (part == "start") {
        setIn(fields(track.start), keys.subspan(1), value);
    } else if (part == "pieces") {
        Piece& piece = track.pieces[listPosition(keys.subspan(1), track.pieces.size(), "pieces")];
        setIn(fields(piece), keys.subspan(2), value);
    } else {
        setIn(fields(track), keys, value, kParts);
    }
}

void setInRider(Rider& target, Words keys, const Value& value, Garage& carried, const Garage& garage) {
    Rider rider = target;
    const std::string_view key = setIn(fields(rider), keys, value);
    if (key == "model") {
        applyModel(rider, carried, garage);
    } else if (key == "s") {
        rider.near.reset();
    } else if (key == "near") {
        rider.s.reset();
    } else if (findWord(key, keysOf(fields(rider.vehicle))) && std::ranges::count(rider.ownKeys, key) == 0) {
        rider.ownKeys.emplace_back(key);
    }
    target = rider;
}

} // namespace

void setParameter(Scene& scene, std::string_view path, const Value& value, const Garage& garage) {
    const std::vector<std::string_view> keys = split(trimmed(path), '.');
    if (keys.size() == 1 && findWord(keys[0], keysOf(fields(scene)))) {
        setIn(fields(scene), keys, value);
        return;
    }
    std::vector<std::string_view> ids = idsOf(scene.riders);
    std::ranges::copy(idsOf(scene.tracks), std::back_inserter(ids));
    ids.emplace_back("world");

    const std::size_t owner = findId(keys[0], ids, "rider or track");
    const Words rest = Words(keys).subspan(1);
    if (owner < scene.riders.size()) {
        setInRider(scene.riders[owner], rest, value, scene.garage, garage);
    } else if (owner + 1 < ids.size()) {
        setInTrack(scene.tracks[owner - scene.riders.size()], rest, value);
    } else {
        setIn(fields(scene.world), rest, value);
    }
}

} // namespace trackyard
