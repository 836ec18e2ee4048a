#include "core/arithmetic.h"

#include "core/input_error.h"
#include "core/text.h"

#include <utility>

namespace trackyard {

std::string withCallsClosedUp(std::string text) {
    for (std::size_t at = text.size(); at-- > 1;) {
        if (text[at] == '(' && (text[at - 1] == ' ' || text[at - 1] == '\t')) {
            std::swap(text[at - 1], text[at]);
        }
    }
    return text;
}

std::string plainArithmetic(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (std::string_view("=<>!").find(text[at]) != std::string_view::npos &&
            text.substr(at + 1).starts_with('=')) {
            ++at;
        } else if (text[at] == '=') {
            throw InputError(
                "a single = does not compare; write ==, <= or >=, and leave out any name before the formula");
        }
    }
    return withCallsClosedUp(lowerCase(text));
}

} // namespace trackyard
