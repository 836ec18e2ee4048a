#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace trackyard {

/// Something is wrong with what a user gave us. The message says what, and what was expected.
///
/// Code that finds a fault knows only its own part of the scene. Each caller on the way out adds its key with
/// `under`, and the file reader turns the finished path, such as tracks.0.pieces.2.radius, into a line
/// number.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& problem, std::string path = {});

    const std::string& path() const { return path_; }
    InputError within(std::string_view key) const;

private:
    std::string path_;
};

/// Calls `work`, and puts `key` in front of the path of any InputError that it throws.
template <class Work>
decltype(auto) under(std::string_view key, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const InputError& error) {
        throw error.within(key);
    }
}

/// The same for an item of the list at `key`.
template <class Work>
decltype(auto) under(std::string_view key, std::size_t index, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const InputError& error) {
        throw error.within(std::to_string(index)).within(key);
    }
}

/// Refuses a list at `key` that has more items than `limit`.
void requireAtMost(std::size_t count, std::size_t limit, std::string_view key);

} // namespace trackyard
