#include "run/lap_log.h"

#include <algorithm>
#include <cmath>

namespace trackyard {
namespace {

constexpr std::int64_t kMarks = 200 * kSectors; ///< in a lap
constexpr double kGrid = 0.05;                  ///< of a lap

std::optional<LapRecord::Sample> sampleWhere(const std::vector<LapRecord::Sample>& samples,
                                             double LapRecord::Sample::* key, double wanted) {
    if (samples.size() < 2 || wanted < samples.front().*key - 1e-9 || wanted > samples.back().*key + 1e-9) {
        return std::nullopt;
    }
    const auto next = std::ranges::lower_bound(samples.begin() + 1, samples.end() - 1, wanted, {}, key);
    const LapRecord::Sample& last = *(next - 1);
    const double share = (wanted - last.*key) / std::max((*next).*key - last.*key, 1e-300);
    return LapRecord::Sample{mix(last.s, next->s, share), mix(last.time, next->time, share),
                             mix(last.value, next->value, share)};
}

const Track& startingTrack(const Model& model, std::size_t rider) {
    return model.surfaces.tracks()[trackOf(model.scene.riders[rider], model.scene)];
}

} // namespace

std::optional<LapRecord::Sample> LapRecord::at(double s) const {
    return sampleWhere(samples, &Sample::s, s);
}

std::optional<LapRecord::Sample> LapRecord::atTime(double time) const {
    return sampleWhere(samples, &Sample::time, time);
}

double LapRecord::valueAt(std::optional<double> s) const {
    return at(s.value_or(-1)).value_or(Sample{.value = std::nan("")}).value;
}

Interval LapRecord::sector(std::size_t index) const {
    return {length * static_cast<double>(index) / kSectors,
            length * static_cast<double>(index + 1) / kSectors};
}

std::optional<double> LapRecord::sectorTime(std::size_t index) const {
    const auto [from, to] = sector(index);
    const Interval own{std::max(from, samples.front().s), ended ? std::min(to, samples.back().s) : to};
    const std::optional<Sample> entry = at(own.least);
    const std::optional<Sample> exit = at(own.most);
    return entry && exit && own.least < own.most ? std::optional(exit->time - entry->time) : std::nullopt;
}

bool LapRecord::covers(Interval stretch) const {
    return samples.front().s <= stretch.least + kGrid * length && samples.back().s >= stretch.most - 1e-9;
}

LapLog::LapLog(const Model& model, std::size_t rider) {
    const Track& track = startingTrack(model, rider);
    closed_ = track.closed();
    length_ = std::max(closed_ ? track.length() : track.finish().value_or(track.length()), 1e-6);
    finish_ = track.lastLap() * track.length() + track.finish().value_or(kInfinity);
}

std::vector<Channel> LapLog::channels(const Model& model, std::size_t rider, Channel logged) {
    const auto progress = [rider,
                           track = trackOf(model.scene.riders[rider], model.scene)](const Instant& now) {
        const BodyState& own = now.state().bodies[rider];
        const Location at = riderKindOf(own).locationOf(own, surroundings(now.model(), now.state()));
        return at.track == track ? now.model().surfaces.progress(at) : std::nan("");
    };
    const auto finishTime = [rider](const Instant& now) {
        const Result& result = resultOf(now.state(), rider);
        return result.outcome == Outcome::Finished ? result.time : kInfinity;
    };
    return {{.read = progress}, {.read = finishTime}, std::move(logged)};
}

void LapLog::take(Tick tick, const double* values) {
    const Point now{values[0], secondsAt(tick), values[2]};
    if (tick == 0) {
        laps_ = {{0, length_, {{now.progress, 0, now.value}}}};
        nextMark_ = static_cast<std::int64_t>(now.progress / length_ * kMarks) + 1;
        last_ = now;
    }
    if (laps_.back().ended || std::isnan(now.progress)) {
        return;
    }
    if (const double finishTime = values[1];
        std::isfinite(finishTime)) { // the value may be that of a car which has been caught
        reach({finish_ - 1e-9 * length_, finishTime, last_.value});
        LapRecord& lap = laps_.back();
        lap.samples.push_back(
            {std::max(lap.samples.back().s, finish_ - length_ * static_cast<double>(laps_.size() - 1)),
             finishTime - lap.began, last_.value});
        lap.ended = true;
    } else {
        reach(now);
    }
}

void LapLog::reach(const Point& point) {
    const auto progressAt = [this](std::int64_t mark) {
        return length_ * static_cast<double>(mark) / kMarks;
    };
    for (; !laps_.back().ended && progressAt(nextMark_) <= point.progress; ++nextMark_) {
        const double share = (progressAt(nextMark_) - last_.progress) / (point.progress - last_.progress);
        const double time = mix(last_.time, point.time, share);
        const double value = mix(last_.value, point.value, share);
        LapRecord& lap = laps_.back();
        lap.samples.push_back(
            {progressAt(nextMark_ - kMarks * (std::ssize(laps_) - 1)), time - lap.began, value});
        lap.ended = nextMark_ % kMarks == 0;
        if (lap.ended && closed_ && laps_.size() < kMostLaps) {
            laps_.push_back({time, length_, {{0, 0, value}}});
        }
    }
    last_ = point;
}

} // namespace trackyard
