#pragma once

#include <string>

namespace trackyard {

/// Every parameter and channel, from their tables, in Markdown. A test keeps docs/reference.md equal to it.
std::string referenceText();

} // namespace trackyard
