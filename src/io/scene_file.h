#pragma once

#include "io/json_file.h"
#include "world/garage.h"
#include "world/model.h"

#include <span>
#include <string>

namespace trackyard {

inline constexpr std::string_view kSceneFormat = "trackyard-scene";
inline constexpr int kSceneVersion = 1;

/// Reads a trackyard-scene file, and checks each value on its own. A model that the file does not carry is
/// taken from `garage`.
Scene readScene(const JsonFile& file, const Garage& garage);

/// The whole scene that a part of a file's `work` holds as its `scene`.
Scene readInnerScene(const JsonNode& object);

/// Reads a scene, applies `settings` of the form PATH=VALUE in their order, and compiles it. Throws an
/// InputError whose message gives the place of the fault: a line in the file, or a setting.
Model loadModel(const JsonFile& file, const Garage& garage, std::span<const std::string> settings = {});

/// A setting's value is plain text, which each field converts as it would quoted text in a file, or null, or
/// a list.
Value settingValue(std::string_view text);

/// Throws an InputError if a table or a picture written to this file would take the place of a scene or a
/// garage.
void requireNoScene(const std::filesystem::path& file);

} // namespace trackyard
