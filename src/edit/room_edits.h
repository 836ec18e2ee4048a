// The room that a toy track is to stand in.
#pragma once

#include "edit/draft.h"

namespace trackyard::edit {

/// A post under a track.
struct Post {
    Vec3 top;
    double s = 0;      ///< m along its track
    double height = 0; ///< m over the floor, or over the furniture that it stands on
};

/// The stretch past a finish in which the cars stop.
struct RunOut {
    Vec3 from;
    Vec3 to;
    double width = 0; ///< m
};

/// The space that a scene's toy tracks take.
struct Footprint {
    Box box;
    std::vector<Vec3> outside;   ///< points of them that are beyond a wall or the ceiling
    std::vector<Vec3> blocked;   ///< and those that are in furniture
    double overrun = 0;          ///< m by which the worst is outside
    std::vector<RunOut> runOuts; ///< which are part of all these

    bool furnitureOutside = false;

    bool fits() const { return outside.empty() && blocked.empty() && !furnitureOutside; }
};

Footprint footprintOf(const Scene& scene);
/// One at each end of a stretch, and between them at the spacing that sectional track can span. A loop stands
/// by itself.
std::vector<Post> postsOf(const Scene& scene);

/// Of a usual size, round the tracks.
void addRoom(Draft& draft);
void centreRoom(Draft& draft);
/// Of a usual size, behind the selected track's start. If it would stand in a wall, the room is centred anew.
void addFurniture(Draft& draft, Furniture::Shape shape);
/// Moves the selected track's start to the top edge of a piece of furniture. A starting ramp grows or shrinks
/// to reach it.
void startOn(Draft& draft, std::size_t furniture);

/// To the x and z of its middle. A track that starts on it goes with it.
void moveFurniture(Draft& draft, std::size_t furniture, Vec2 to);

} // namespace trackyard::edit
