#pragma once

// Fills parameter tables from JSON objects. Errors carry a path, which JsonFile::read turns into a place.

#include "core/parameter.h"
#include "core/script.h"
#include "core/variant.h"
#include "io/json_file.h"

#include <functional>
#include <initializer_list>

namespace trackyard {

/// Sets each field that the object names. Any key that is neither a field's nor among `otherKeys`, which the
/// caller reads, is refused, and so is one that comes twice.
void readFields(const JsonNode& object, const Fields& fields,
                std::initializer_list<std::string_view> otherKeys = {});

/// The same for the object at `key`, if there is one.
void readObject(const JsonNode& parent, std::string_view key, const Fields& fields);

/// The same check, for an object whose keys the caller reads all.
void requireKeys(const JsonNode& object, Words keys);

/// Whether the object gives a value for a field's key.
bool mentions(const JsonNode& object, std::string_view key);

/// Calls `readItem` for each item of the list at `key`, if there is one.
void readList(const JsonNode& object, std::string_view key, std::size_t limit,
              const std::function<void(const JsonNode&)>& readItem);

/// Reads a vehicle's script.
template <class Cue>
void readControls(const JsonNode& object, std::vector<Cue>& cues) {
    readList(object, "controls", kMostCues,
             [&](const JsonNode& cue) { readFields(cue, fields(cues.emplace_back())); });
}

/// The index among `keywords` of the word at `key`, or nothing if the object lacks that key.
std::optional<std::size_t> readKeyword(const JsonNode& object, std::string_view key, Words keywords);

/// Checks `format` and `version`. Call it first: a file of another kind or from a newer release is full of
/// keys that are unknown here, and they are not the cause.
void checkHeader(const JsonNode& root, std::string_view format, int newestVersion);

Value toValue(const JsonNode& node);

} // namespace trackyard
