#pragma once

#include "core/cause.h"
#include "core/vec3.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace trackyard {

enum class EventType : std::uint8_t {
    Takeoff,
    Landed,
    Crashed,
    Floor,
    Stopped,
    Finished,
    Bumped,
    Shifted,
    Spun,
    LeftRoad,
    RolledOver,
    Collided,
    Broke,
    Coupled,
    Uncoupled,
    CouplingBroke,
    Derailed,
    Lap
};
inline constexpr std::array<std::string_view, 18> kEventWords{
    "takeoff", "landed",  "crashed",   "floor",          "stopped",     "finished",
    "bumped",  "shifted", "spun",      "left_road",      "rolled_over", "collided",
    "broke",   "coupled", "uncoupled", "coupling_broke", "derailed",    "lap"};
inline constexpr std::size_t kEventTypeCount = kEventWords.size();

/// How a bridge's member gives way.
enum class Failure : std::uint8_t { Tension, Compression, Buckling, Bending, Sideways };

/// Something that happened to a body, at its own instant within a step.
struct Event {
    double time = 0;      ///< s
    std::size_t body = 0; ///< index among the scene's riders, which its bridges follow
    EventType type = EventType::Takeoff;
    Vec3 position;
    double speed = 0;                  ///< m/s; at a landing or a crash, the part along the track
    std::optional<double> impactSpeed; ///< m/s into the track or the floor
    Cause cause;
    std::size_t part = 0;             ///< the member that broke, or a train's vehicle
    std::optional<std::size_t> other; ///< the rider that a toy car or a ball collided with
    Failure failure = Failure::Tension;
    int lap = 0;        ///< that has ended, counted from 1
    double lapTime = 0; ///< s
};

enum class Outcome : std::uint8_t { Running, Finished, Crashed, Floor, Stopped, Derailed };
inline constexpr std::array<std::string_view, 6> kOutcomeWords{"running", "finished", "crashed",
                                                               "floor",   "stopped",  "derailed"};

/// How a rider's run ended. The first ending stands: a car that finishes and then falls has finished.
struct Result {
    Outcome outcome = Outcome::Running;
    double time = 0;  ///< s
    double speed = 0; ///< m/s, just before
};

std::string_view keyword(EventType type);
std::string_view keyword(Outcome outcome);
std::string_view keyword(Failure failure);

} // namespace trackyard
