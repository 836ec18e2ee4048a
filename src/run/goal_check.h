#pragma once

#include "run/formula.h"

#include <span>

namespace trackyard {

enum class Verdict : std::uint8_t { Open, Met, Missed };

/// How one condition of a goal stands.
struct Finding {
    Verdict verdict = Verdict::Open;
    std::optional<double> value; ///< the formula's that decided it, or else its latest
    Unit unit = Unit::None;
};

/// Follows a run through the values of its channels and through its events, and says whether it meets a goal.
class GoalCheck {
public:
    GoalCheck() = default;
    /// Throws an InputError, under the condition's position, for a formula or a body that the model lacks.
    GoalCheck(const Model& model, std::span<const Condition> goal);

    const std::vector<Channel>& channels() const { return channels_; }
    /// Their values at the next tick. Tick 0 starts afresh.
    void take(Tick tick, const double* values);
    /// After the ticks that they belong to.
    void note(std::span<const Event> events);

    std::vector<Finding> findings() const;
    /// Of all conditions together.
    Verdict verdict() const;

private:
    struct Part {
        Condition condition;
        std::optional<std::size_t> body;
        Finding finding;
        std::optional<double> endedAt; ///< s

        void take(Tick tick, double value, bool ended);
    };

    std::vector<Part> parts_;
    std::vector<Channel> channels_; ///< for each part its formula, and whether it has ended
};

} // namespace trackyard
