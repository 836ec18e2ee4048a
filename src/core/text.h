#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace trackyard {

using Words = std::span<const std::string_view>;

/// Whether this byte of UTF-8 is any but the first of its character.
constexpr bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// ASCII letters in lower case, whatever the locale.
std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

/// The position of `word` in `words`. An exact match wins over one that differs in case.
std::optional<std::size_t> findWord(std::string_view word, Words words);

/// A user's text, made fit for a one-line message: shortened, and without control characters.
std::string oneLine(std::string_view text);
std::string inQuotes(std::string_view text);

/// "a, b or c", cut short if there are many.
std::string listed(Words words);

/// What to say of a `word` that is not among `words`: "did you mean radius?" or "expected a, b or c".
std::string suggestion(std::string_view word, Words words);

} // namespace trackyard
