#include "core/input_error.h"

#include <fmt/core.h>

namespace trackyard {

InputError::InputError(const std::string& problem, std::string path)
    : std::runtime_error(problem), path_(std::move(path)) {}

InputError InputError::within(std::string_view key) const {
    return InputError(what(), path_.empty() ? std::string(key) : fmt::format("{}.{}", key, path_));
}

void requireAtMost(std::size_t count, std::size_t limit, std::string_view key) {
    if (count > limit) {
        throw InputError(fmt::format("there are {} {}, and the limit is {}", count, key, limit),
                         std::string(key));
    }
}

} // namespace trackyard
