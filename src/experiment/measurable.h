#pragma once

#include "world/model.h"

namespace trackyard::experiment {

/// Something that a column of a table may hold.
struct Measurable {
    std::string key; ///< as for --columns
    std::string label;
    Unit unit = Unit::None;
    std::string formula; ///< `each` in it stands for the body that was measured

    friend bool operator==(const Measurable&, const Measurable&) = default;
};

using Measurables = std::vector<Measurable>;

/// Time comes first, and then the positions, speeds and accelerations that any rider has.
const Measurables& usualMeasurables();
inline const Measurable& measurableTime() {
    return usualMeasurables().front();
}
/// Those, if the body is a rider, and all of its other channels.
Measurables measurablesOf(const Model& model, std::size_t body);

/// The one that goes by this key, label or everyday name, such as "distance" or "v_x", in any case. It may be
/// null.
const Measurable* findMeasurable(std::string_view name, const Measurables& among);
bool isPosition(const Measurable& what);

} // namespace trackyard::experiment
