#pragma once

#include "io/json_file.h"

namespace trackyard {

/// A value as the text of a document of its own.
std::string jsonOf(const JsonNode& node);

/// The JSON Patch (RFC 6902) that makes one document into another, on one line.
std::string jsonDifference(std::string_view from, std::string_view to);
/// Takes a patch that only adds, replaces and removes. Throws an InputError if it does not fit.
std::string jsonPatched(std::string_view document, const JsonNode& patch);

} // namespace trackyard
