#pragma once

// Exact values, set through the parameter tables.

#include "edit/draft.h"

namespace trackyard::edit {

/// One parameter table of a draft. Tracks, riders, bridges and their parts are the selected ones.
struct Owner {
    enum class Kind : std::uint8_t {
        Scene,
        World,
        Track,
        Start,
        Piece,
        Placement,
        Vehicle,
        Bridge,
        Members,
        Nodes,
        Leaves,
        Joins,
        Stock,
        Ramp
    };
    Kind kind = Kind::Scene;
    std::size_t piece = 0;

    friend bool operator==(Owner, Owner) = default;
};

Fields fieldsOf(Draft& draft, Owner owner);
/// The path of one of those parameters. For several members or nodes, it is the first one's.
std::string pathOf(const Draft& draft, Owner owner, std::string_view key);

/// Sets a parameter, and brings what refers to it along: riders follow their track's new id, and leave with
/// their lane. Without a value, it is no longer set, and a vehicle's goes back to its model's.
void setProperty(Draft& draft, Owner owner, std::string_view key, const Value& value);

} // namespace trackyard::edit
