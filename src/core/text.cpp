#include "core/text.h"

#include <algorithm>
#include <numeric>

namespace trackyard {
namespace {

constexpr std::size_t kLongestQuote = 60;
constexpr std::size_t kLongestList = 24;

/// Edits needed to turn `a` into `b`, where swapping two neighbours counts as one.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> twoAbove = above;
        above = row;
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return result;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kBlanks = " \t\r\n";
    constexpr std::string_view kNoBreakSpace = "\u00a0";
    for (std::size_t size = 0; size != text.size();) {
        size = text.size();
        text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
        text = text.substr(0, text.find_last_not_of(kBlanks) + 1);
        text.remove_prefix(text.starts_with(kNoBreakSpace) ? kNoBreakSpace.size() : 0);
        text.remove_suffix(text.ends_with(kNoBreakSpace) ? kNoBreakSpace.size() : 0);
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<std::size_t> findWord(std::string_view word, Words words) {
    auto found = std::ranges::find(words, word);
    if (found == words.end()) {
        found = std::ranges::find(words, lowerCase(trimmed(word)), lowerCase);
    }
    if (found == words.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - words.begin());
}

std::string oneLine(std::string_view text) {
    std::size_t size = std::min(text.size(), kLongestQuote);
    while (size > 0 && size < text.size() && continuesCharacter(text[size])) {
        --size;
    }
    std::string result;
    for (const char c : text.substr(0, size)) {
        result += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    return size < text.size() ? result + "…" : result;
}

std::string inQuotes(std::string_view text) {
    return '"' + oneLine(text) + '"';
}

std::string listed(Words words) {
    std::string result;
    for (std::size_t i = 0; i < std::min(words.size(), kLongestList); ++i) {
        if (i > 0) {
            result += i + 1 == words.size() ? " or " : ", ";
        }
        result += words[i];
    }
    return words.size() > kLongestList ? result + ", …" : result;
}

std::string suggestion(std::string_view word, Words words) {
    if (words.empty()) {
        return "there are none";
    }
    const std::string typed = lowerCase(word.substr(0, kLongestQuote));
    const auto distance = [&](std::string_view other) { return editDistance(typed, lowerCase(other)); };
    const std::string_view nearest = std::ranges::min(words, {}, distance);
    if (distance(nearest) <= std::max(typed.size(), nearest.size()) / 3) {
        return "did you mean " + std::string(nearest) + "?";
    }
    return "expected " + listed(words);
}

} // namespace trackyard
