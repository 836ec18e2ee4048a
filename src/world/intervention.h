#pragma once

// What a user's hand can do to a run. Each is logged with its tick, so that a replay does the same.

#include "world/model.h"
#include <any>

namespace trackyard {

struct Intervention {
    std::size_t rider = 0;
    std::any action; ///< of a type that some kind knows

    template <class Action>
    const Action* is() const {
        return std::any_cast<Action>(&action);
    }
};

/// One type of action, as a file holds it.
struct ActionType {
    std::string_view keyword;
    std::any blank;
    std::function<Fields(std::any&)> fields;
};

/// `table` binds the members of an Action.
template <class Action, class Table>
ActionType actionType(std::string_view keyword, Table table) {
    return {keyword, Action(),
            [table](std::any& action) -> Fields { return table(std::any_cast<Action&>(action)); }};
}

/// The energy that it adds or takes is booked as work put in. One that does not suit its rider does nothing.
void intervene(const Model& model, State& state, const Intervention& intervention);

} // namespace trackyard
