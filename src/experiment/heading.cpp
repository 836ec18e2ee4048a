#include "experiment/heading.h"

#include "core/quantity.h"

namespace trackyard::experiment {
namespace {

constexpr std::size_t kLongestHeading = 200; ///< bytes
constexpr std::string_view kNumberMarks = "#0123456789";

/// A name alone, or with its unit after it, as in t/s or time in ms.
std::optional<Heading> nameAndUnit(std::string_view text, const Measurables& among) {
    text = trimmed(text);
    for (std::size_t end = text.size(); end != std::string_view::npos && end > 0;
         end = text.find_last_of(" /,_:", end - 1)) {
        const Measurable* what = findMeasurable(text.substr(0, end), among);
        std::string_view unit = bareUnit(text.substr(end));
        unit.remove_prefix(unit.starts_with("in ") ? 3 : 0);
        if (what != nullptr && (unit.empty() || findMeasure(unit, what->unit))) {
            return Heading{what, lowerCase(trimmed(text.substr(0, end))), std::string(unit)};
        }
    }
    return std::nullopt;
}

/// The text, and what is left of it without each thing that may be the name of a run or of a body.
std::vector<std::string> readingsOf(std::string_view text) {
    std::vector<std::string> all{std::string(text)};
    if (const std::size_t mark = text.find_last_of(":."); mark != std::string_view::npos) {
        text = text.substr(mark + 1);
        all.emplace_back(text);
    }
    all.emplace_back(text.substr(0, text.find(',')));
    if (const std::size_t number = text.find_first_of(kNumberMarks); number != std::string_view::npos) {
        const std::string_view before = trimmed(text.substr(0, number));
        const std::string_view after =
            text.substr(std::min(text.find_first_not_of(kNumberMarks, number), text.size()));
        all.push_back(std::string(before).append(after));
        all.emplace_back(after);
        if (const std::size_t word = before.find_last_of(" _"); word != std::string_view::npos) {
            all.push_back(std::string(before.substr(0, word)).append(after));
        }
    }
    return all;
}

} // namespace

std::string_view bareUnit(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" ([/,_:");
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(" )]") + 1 - first);
}

Heading readHeading(std::string_view cell, const Measurables& among) {
    std::string_view text = trimmed(cell.starts_with('#') ? cell.substr(1) : cell).substr(0, kLongestHeading);
    const std::size_t colon = text.rfind(':');
    std::size_t open = text.find_first_of("([", colon == std::string_view::npos ? 0 : colon);
    open = open == std::string_view::npos ? text.find_first_of("([") : open;
    const std::string unit(open == std::string_view::npos
                               ? ""
                               : bareUnit(text.substr(open, text.find_first_of(")]", open) - open)));
    text = text.substr(0, open);
    for (const std::string& reading : readingsOf(text)) {
        if (std::optional<Heading> heading = nameAndUnit(reading, among)) {
            heading->unit = unit.empty() ? heading->unit : unit;
            return *heading;
        }
    }
    const std::size_t slash = text.find('/');
    const std::string_view name = text.substr(0, std::min(slash, text.find_first_of(kNumberMarks)));
    return {nullptr, lowerCase(trimmed(name)),
            unit.empty() && slash != std::string_view::npos ? std::string(bareUnit(text.substr(slash)))
                                                            : unit};
}

} // namespace trackyard::experiment
