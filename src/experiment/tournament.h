// A field of vehicles, raced in heats on a scene's track.
#pragma once

#include "experiment/odds.h"

namespace trackyard::experiment {

enum class Format : std::uint8_t {
    League,   ///< each races once in each lane, against different rivals
    Knockout, ///< groups race once in each lane, and the better half go on, with any that tie with them
};
inline constexpr std::array<std::string_view, 2> kFormatWords{"league", "knockout"};

struct TournamentPlan {
    Garage entrants;
    Format format = Format::League;
    Luck luck;       ///< its seed also makes the draw
    int repeats = 1; ///< of the whole tournament, each with its own draw, for the odds
};

struct Heat {
    int round = 1;
    std::vector<std::optional<std::size_t>> lanes; ///< the entrant in each
    std::uint64_t run = 0;                         ///< for its luck
    Trial trial;                                   ///< whose riders are in the order of their lanes

    std::size_t entrantOf(const Standing& standing) const;
};

struct Placing {
    std::size_t entrant = 0;
    int round = 1;  ///< the last that it raced in, which its other figures are of
    int points = 0; ///< for a finish: 4 for first down to 1 for fourth
    int heats = 0;
    int finishes = 0;
    double time = 0; ///< s, of all its finishes
    int place = 1;   ///< those that are exactly tied share one
};

struct Tournament {
    std::vector<Heat> heats;    ///< of the first repeat
    std::vector<Placing> table; ///< of that too: by round, points, finishes and time
    /// For each entrant over all repeats: of the title, and of finishing a heat.
    std::vector<Prospect> prospects;
    std::vector<Failed> failed; ///< heats, each with its repeat
    int repeats = 0;            ///< that were held to their end: fewer than were planned, if it was cancelled
};

/// Those that race each other in one round. A league is one group.
struct Group {
    int round = 1;
    std::size_t firstHeat = 0;
    std::size_t endHeat = 0;
    std::vector<Placing> table;
};

/// How things stand once so many heats have been raced. A round is there once its draw is known.
std::vector<Group> groupsAfter(std::span<const Heat> heats, std::size_t raced, Format format);

inline constexpr int kHeatSize = 4;

/// Those of the same kind as the scene's first rider.
Garage eligible(const Scene& scene, Garage garage);

/// The scene with that heat's entrants in place of its riders, abreast of where its first rider starts.
Scene heatScene(const Scene& scene, const TournamentPlan& plan, const Heat& heat);

/// Throws an InputError if the scene or the field does not suit.
void check(const Scene& scene, const TournamentPlan& plan);

/// Checks that too, and throws an InputError if no heat gives a result. If it is
/// cancelled within the first repeat, the table is of the heats so far.
Tournament holdTournament(const Scene& scene, const TournamentPlan& plan, const ParallelJob& job);

} // namespace trackyard::experiment
