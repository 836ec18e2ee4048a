#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace trackyard {

inline constexpr std::size_t kLargestFile = std::size_t{16} << 20U; ///< bytes

/// Throws an InputError that names the file if it cannot be read or is too large.
std::string readBytes(const std::filesystem::path& file);

/// UTF-8 without a byte-order mark, from UTF-8, UTF-16 or UTF-32 in either byte order, with or without one.
/// UTF-8 is passed through unchecked, so that the parser can give the place of a bad byte.
std::string toUtf8(std::string_view bytes);

} // namespace trackyard
