#include "run/goal_check.h"

#include "core/input_error.h"
#include "world/step.h"

#include <algorithm>

namespace trackyard {
namespace {

bool holdsFor(const Condition& condition, double value) {
    return value >= condition.atLeast.value_or(-kInfinity) && value <= condition.atMost.value_or(kInfinity);
}

Verdict verdictOf(bool met) {
    return met ? Verdict::Met : Verdict::Missed;
}

/// The one to show, of the value so far and a `later` one. Against one bound that is the best or the worst of
/// the run.
double mostTelling(const Condition& condition, double shown, double later, bool open) {
    if (condition.when <= When::End || (condition.atLeast && condition.atMost)) {
        return open ? later : shown;
    }
    return condition.atLeast.has_value() == (condition.when == When::Always) ? std::min(shown, later)
                                                                             : std::max(shown, later);
}

} // namespace

GoalCheck::GoalCheck(const Model& model, std::span<const Condition> goal) {
    for (const Condition& condition : goal) {
        under("goal", parts_.size(), [&] {
            const Formula formula = compileFormula(model, condition.event ? "0" : condition.formula);
            const std::optional<std::size_t> body =
                condition.body.empty() ? formula.rider : findId(condition.body, bodyIds(model.scene), "body");
            parts_.push_back({condition,
                              body,
                              {.unit = formula.secondsPower == 0 ? formula.channel.info.unit : Unit::None}});
            channels_.push_back(formula.channel);
            channels_.push_back({.read = [body](const Instant& now) {
                const bool hasResult = body && *body < now.state().riders().size() &&
                                       resultOf(now.state(), *body).outcome != Outcome::Running;
                return static_cast<double>(hasResult || isOver(now.model(), now.state()));
            }});
        });
        parts_.back().finding.unit =
            trimmed(condition.formula) == "t" ? Unit::Second : parts_.back().finding.unit;
    }
}

// The step in which a rider gets its result may also stop it dead, so a condition ends with the value before
// that.
void GoalCheck::Part::take(Tick tick, double value, bool ended) {
    if (tick == 0) {
        finding = {.unit = finding.unit};
        endedAt.reset();
    }
    if (ended && tick > 0) {
        endedAt = endedAt.value_or(secondsAt(tick));
    } else if (!endedAt && !condition.event) {
        const bool open = finding.verdict == Verdict::Open;
        finding.value = mostTelling(condition, finding.value.value_or(value), value, open);
        if (!open) {
            return;
        }
        const bool holds = holdsFor(condition, value);
        const bool decides = condition.when == When::Start ||
                             (condition.when != When::End && holds != (condition.when == When::Always));
        finding.verdict = decides ? verdictOf(holds != (condition.when == When::Never)) : Verdict::Open;
    }
}

void GoalCheck::take(Tick tick, const double* values) {
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        parts_[i].take(tick, values[2 * i], values[2 * i + 1] != 0);
    }
}

void GoalCheck::note(std::span<const Event> events) {
    for (const Event& event : events) {
        for (auto& [condition, body, finding, endedAt] : parts_) {
            if (condition.event == event.type && body.value_or(event.body) == event.body &&
                event.time <= endedAt.value_or(kInfinity) + 1e-9) {
                finding.verdict = verdictOf(condition.when == When::Ever);
            }
        }
    }
}

std::vector<Finding> GoalCheck::findings() const {
    std::vector<Finding> all;
    for (const auto& [condition, body, finding, endedAt] : parts_) {
        all.push_back(finding);
        if (finding.verdict == Verdict::Open && endedAt) {
            all.back().verdict =
                verdictOf(condition.when == When::End ? holdsFor(condition, finding.value.value_or(0))
                                                      : condition.when != When::Ever);
        }
    }
    return all;
}

Verdict GoalCheck::verdict() const {
    const std::vector<Finding> all = findings();
    if (std::ranges::count(all, Verdict::Missed, &Finding::verdict) > 0) {
        return Verdict::Missed;
    }
    return all.empty() || std::ranges::count(all, Verdict::Open, &Finding::verdict) > 0 ? Verdict::Open
                                                                                        : Verdict::Met;
}

} // namespace trackyard
