#pragma once

// All that passes between the simulation and whoever shows it. Each is a value, or shares only what never
// changes.

#include "run/coda.h"
#include "run/history.h"
#include "run/trail.h"
#include "world/channel.h"
#include "world/step.h"
#include "world/tuning.h"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace trackyard {

/// Tells the runs apart that are shown together. Whoever pins one chooses its id.
using RunId = std::uint32_t;
inline constexpr RunId kPresentRun = 0;

namespace command {

/// Starts on a model, paused at tick 0, with no channels watched.
struct Load {
    std::shared_ptr<const Model> model;
    std::optional<Recording> recording; ///< of the same course. It is made again, until a restart
};
/// From this tick on, runs with the parameters of another model of the same course. Replays do the same, and
/// what was tuned at later ticks is forgotten.
struct Tune {
    std::shared_ptr<const Model> model;
};
/// Takes effect at once if the run is paused, and otherwise after the next step. What came later is
/// forgotten.
struct Intervene {
    Intervention intervention;
};

/// Pauses at tick 0 of the model that was loaded or tuned last.
struct Restart {};
struct Play {};
struct Pause {};
/// Pauses, and goes on or back by some steps.
struct Step {
    Tick ticks = 1;
};
/// Pauses, and goes to a tick as fast as possible. One that was reached before is replayed from a checkpoint.
struct Seek {
    Tick tick = 0;
};
/// Plays from one tick to another at a speed of its own, and pauses there.
struct Replay {
    Tick from = 0;
    Tick until = 0;
    double speed = 1;
};
/// Keeps the present run or a recorded one, to be shown beside the runs that follow, of this model or
/// another.
struct Pin {
    RunId id = 1;
    std::optional<Recording> recording;
};
struct Unpin {
    RunId id = 1;
};
/// Turns the Scout on or off.
struct LookAhead {
    bool wanted = true;
};
struct SetSpeed {
    double speed = 1; ///< simulated seconds per second
};
/// Chooses the channels for telemetry, and sends their whole past by a replay that does not move the picture.
struct Watch {
    std::map<RunId, std::vector<Channel>> channels;
};

} // namespace command

using Command =
    std::variant<command::Load, command::Tune, command::Intervene, command::Restart, command::Play,
                 command::Pause, command::Step, command::Seek, command::Replay, command::Pin, command::Unpin,
                 command::LookAhead, command::SetSpeed, command::Watch>;

enum class RunStatus : std::uint8_t { Paused, Playing, Over, Diverged };

/// A pinned run at the same time as the present one.
struct Ghost {
    RunId id = 0;
    std::shared_ptr<const Model> model;
    State state;
    State previous;
    std::shared_ptr<const History> history; ///< as for a snapshot
    Tick end = 0;
};

/// What there is to show at one instant. A newer one replaces it whether or not it was seen.
struct Snapshot {
    std::shared_ptr<const Model> model;
    State state;
    State previous; ///< one tick earlier, when `lead` is not 0
    RunStatus status = RunStatus::Paused;
    std::optional<Divergence> divergence;
    std::vector<Trail> trails;
    std::vector<Ghost> ghosts;
    std::optional<Coda> coda;                           ///< once the run has been played to its end
    std::shared_ptr<const std::vector<Event>> foreseen; ///< by the Scout; it may be null

    Tick end = 0;                                               ///< the furthest that the run has been
    std::shared_ptr<const std::vector<TimelineEntry>> timeline; ///< the same one until the timeline changes
    std::vector<Tick> tunings;              ///< and the start of each run of interventions
    std::shared_ptr<const History> history; ///< for replays on other threads; null while it is playing
    bool recording = false;                 ///< more telemetry is on its way, or the Scout is

    /// How far `state` is ahead of the playback clock, from 0 to 1 step. At 1/100 speed there are only 20
    /// steps a second, and a smooth picture is drawn this far back towards `previous`.
    double lead = 0;
    double speed = 1;         ///< asked for
    double achievedSpeed = 1; ///< less, when the machine cannot keep up
    std::uint64_t commandsDone = 0;

    /// Whether the run can go on with an edited model, or must start again.
    bool takesInItsStride(const Model& edited) const {
        const bool ended = status == RunStatus::Over || status == RunStatus::Diverged;
        return (state.tick > 0 || !tunings.empty()) && !ended && sameCourse(model->scene, edited.scene);
    }
};

/// The watched channels for consecutive ticks, and the events in them. No block is ever dropped, and going
/// back in time sends nothing again.
struct TelemetryBlock {
    RunId run = kPresentRun;
    /// It changes whenever the run's past is rewritten. While it is the same, so are the values at every
    /// tick.
    std::uint64_t edition = 0;
    /// The count of commands up to the last Load or Watch, which tells a reader whose channels these are.
    std::uint64_t subscription = 0;
    Tick firstTick = 0; ///< 0 starts the record afresh
    Tick ticks = 0;
    std::vector<double> samples; ///< for each tick, one value of each channel
    std::vector<Event> events;
};

} // namespace trackyard
