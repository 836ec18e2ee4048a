#pragma once

// Arithmetic as people type it, made fit for the parser.

#include <string>
#include <string_view>

namespace trackyard {

/// Moves any spaces before an opening bracket behind it, so that sin (t) is a call. No other character moves.
std::string withCallsClosedUp(std::string text);

/// The same, in lower case. Throws an InputError for a single =, which would assign and not compare.
std::string plainArithmetic(std::string_view text);

} // namespace trackyard
