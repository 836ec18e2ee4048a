// What a toy track is built in and from at home: a room with its furniture, and a box of pieces.
#pragma once

#include "core/parameter.h"

namespace trackyard {

/// A table, or a flight of steps. It stands square to the walls.
struct Furniture {
    enum class Shape : std::uint8_t { Table, Steps };
    /// As the plan is seen.
    enum class Facing : std::uint8_t { Right, Left, Up, Down };

    Shape shape = Shape::Table;
    Vec2 at;             ///< m: the x and the z of its middle
    double length = 1.2; ///< m, the way that it faces
    double width = 0.8;  ///< m
    double height = 0.75;
    Facing facing = Facing::Right; ///< steps go down this way
    int steps = 4;

    /// The level unit vector that it faces along.
    Vec3 forward() const;
    friend bool operator==(const Furniture&, const Furniture&) = default;
};

struct Room {
    Vec2 at;           ///< m: the x and the z of its middle
    double length = 5; ///< m along x
    double width = 4;  ///< m along z
    double height = 2.5;
    std::vector<Furniture> furniture;

    friend bool operator==(const Room&, const Room&) = default;
};

/// So many like pieces of toy track.
struct OwnedPart {
    enum class Type : std::uint8_t { Straight, Turn, Loop, Booster };

    Type type = Type::Straight;
    double size = 0.3; ///< m: the length of a straight or a booster, and the radius of a turn or a loop
    double angle = 90; ///< degrees, of a turn, which serves either way
    int count = 1;

    friend bool operator==(const OwnedPart&, const OwnedPart&) = default;
};

/// The pieces that someone owns.
struct Inventory {
    std::vector<OwnedPart> parts;
    bool snaps = true; ///< what is built takes the nearest size that they give

    friend bool operator==(const Inventory&, const Inventory&) = default;
};

inline constexpr std::size_t kMostFurniture = 20;
inline constexpr std::size_t kMostOwnedParts = 40;

// Each leaves out its list.
Fields fields(Furniture& furniture);
Fields fields(Room& room);
Fields fields(OwnedPart& part);
Fields fields(Inventory& inventory);

/// Throws an InputError, under the key at fault.
void validate(Room& room);
void validate(Inventory& inventory);

/// The space within its walls. `floor` is the height of its floor, in metres.
Box insideOf(const Room& room, double floor);
/// The box round it.
Box boundsOf(const Furniture& furniture, double floor);
/// Its top and its legs, or each of its steps.
std::vector<Box> solidsOf(const Furniture& furniture, double floor);
/// Those of its furniture, its walls and its ceiling.
std::vector<Box> solidsOf(const Room& room, double floor);
/// The height (m) of the highest furniture that is under a point, or else of the floor.
double levelUnder(const std::optional<Room>& room, double floor, Vec3 point);

} // namespace trackyard
