#pragma once

#include "io/json_file.h"

#include <stdexcept>

namespace trackyard {

class SyntaxError : public std::runtime_error {
public:
    SyntaxError(const std::string& problem, std::size_t offset)
        : std::runtime_error(problem), offset_(offset) {}
    std::size_t offset() const { return offset_; }

private:
    std::size_t offset_;
};

/// Parses UTF-8 JSON that may hold comments and trailing commas. It stops at once at a limit on size or
/// nesting.
JsonNode parseJson(std::string text);

} // namespace trackyard
