#pragma once

#include "core/environment.h"
#include "core/ids.h"
#include "track/track_spec.h"
#include "world/garage.h"
#include "world/graph_spec.h"
#include "world/home.h"
#include "world/lesson.h"
#include "world/measuring_tools.h"
#include "world/structure_kind.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace trackyard {

struct Rider {
    std::string id;
    std::string model; ///< the garage entry that `vehicle` was filled from, if any
    Vehicle vehicle;
    std::vector<std::string> ownKeys; ///< the vehicle's keys that the rider sets itself, and so overrides

    std::string track;
    int lane = 1;
    std::optional<double> s;  ///< m
    std::optional<Vec2> near; ///< m
    double speed = 0;         ///< m/s; negative is backwards

    friend bool operator==(const Rider&, const Rider&) = default;
};

/// What people edit and save. It is compiled to a Model before it runs.
struct Scene {
    std::string title;
    std::string description;
    std::string watch;    ///< the id of the rider that the description is about, if any
    double duration = 60; ///< s
    Environment world;
    std::vector<TrackSpec> tracks;
    std::vector<Rider> riders;
    std::vector<StructureSpec> bridges;
    Garage garage; ///< its own copies of its riders' models, so that it does not change when a garage does
    std::vector<GraphSpec> graphs;
    MeasuringTools tools;
    std::optional<Lesson> lesson;
    std::optional<Room> room;
    std::optional<Inventory> inventory;

    /// Its bodies are its riders and then its bridges, which is how states and events count them.
    std::size_t bodyCount() const { return riders.size() + bridges.size(); }
    const BodySpec& specOf(std::size_t body) const {
        return body < riders.size() ? static_cast<const BodySpec&>(riders[body].vehicle.spec)
                                    : bridges[body - riders.size()];
    }

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// Paths and channel names start with an id or with one of these.
inline constexpr std::array<std::string_view, 2> kReservedIds{"world", "energy"};

inline constexpr std::size_t kMostTracks = 100;
inline constexpr std::size_t kMostRiders = 500;
inline constexpr std::size_t kMostBridges = 100;

Fields fields(Scene& scene);

/// The rider's own parameters, without its vehicle's.
Fields placementFields(Rider& rider);
Fields fields(Rider& rider);

/// Fills the rider's vehicle from its model's entry, and keeps the values of its own keys. The entry is the
/// one in `carried`, a scene's garage, to which it is first copied from `garage` if need be.
void applyModel(Rider& rider, Garage& carried, const Garage& garage);

/// The index of the track that the rider starts on. Throws an InputError if it names none, or none that
/// exists.
std::size_t trackOf(const Rider& rider, const Scene& scene);

/// Checks every parameter and count, and that no id is used twice. It fits the crossings and the switches.
void validate(Scene& scene);

/// Gives one scene the graphs, the tools, the lesson and the inventory of another, none of which has an
/// effect on a run.
void copyStudy(Scene& to, const Scene& from);

/// Its name, or its id if it has none.
const std::string& displayName(const Rider& rider);

std::vector<std::string_view> bodyIds(const Scene& scene);

} // namespace trackyard
