#include "core/event.h"

#include <array>

namespace trackyard {

std::string_view keyword(EventType type) {
    return kEventWords.at(static_cast<std::size_t>(type));
}

std::string_view keyword(Outcome outcome) {
    return kOutcomeWords.at(static_cast<std::size_t>(outcome));
}

std::string_view keyword(Failure failure) {
    constexpr std::array kWords{"tension", "compression", "buckling", "bending", "sideways"};
    return kWords.at(static_cast<std::size_t>(failure));
}

} // namespace trackyard
