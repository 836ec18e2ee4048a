#include "core/script.h"

#include <fmt/core.h>

namespace trackyard {

void checkCueOrder(double previous, double time) {
    if (time < previous) {
        throw InputError(
            fmt::format("controls must be in order of time, but {:g} s follows {:g} s", time, previous),
            "time");
    }
}

} // namespace trackyard
