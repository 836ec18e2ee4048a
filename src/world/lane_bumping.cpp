// Riders in one lane. Two that would meet in the next step, at the closing speed u, get the impulse
//     P = (1 + e) u / (1/m₁ + 1/m₂)
// Those that then still press on each other move as one. The least change of speeds that lets none run into
// the next is an isotonic regression, which pooling adjacent violators solves exactly and in linear time. So
// a long queue is as firm as a short one. The same pooling undoes what they overlap by.

#include "world/blows.h"
#include "world/rider_kind.h"
#include <numeric>

namespace trackyard {
namespace {

constexpr double kTouching = 1e-3;  ///< m
constexpr double kMostShift = 1e-4; ///< m in a step
constexpr int kMostBounces = 16;    ///< passes over a row in a step
constexpr Tick kTicksToSettle = 500;

/// One of a row of riders that touch, from the last to the first.
struct InRow : Bumping {
    double gap = kInfinity; ///< m to the next
};

/// Changes `values` as little as it can, by weight, so that none exceeds the next by more than its `allowed`.
void pool(std::span<const InRow> row, std::vector<double>& values, const std::vector<double>& allowed) {
    struct Block {
        double mass = 0;
        double mean = 0;
        std::size_t end = 0;
    };
    std::vector<double> offsets(row.size());
    std::exclusive_scan(allowed.begin(), allowed.end(), offsets.begin(), 0.0);
    std::vector<Block> blocks;
    for (std::size_t i = 0; i < row.size(); ++i) {
        Block block{row[i].bumper.mass, values[i] + offsets[i], i + 1};
        for (; !blocks.empty() && blocks.back().mean > block.mean; blocks.pop_back()) {
            block.mass += blocks.back().mass;
            block.mean = mix(block.mean, blocks.back().mean, blocks.back().mass / block.mass);
        }
        blocks.push_back(block);
    }
    std::size_t i = 0;
    for (const Block& block : blocks) {
        for (const bool alone = block.end == i + 1; i < block.end; ++i) {
            values[i] = alone ? values[i] : block.mean - offsets[i];
        }
    }
}

/// One pair at a time, so that a blow runs down the row as it does in Newton's cradle.
void bounce(const State& state, StepContext& context, std::span<const InRow> row,
            std::vector<double>& speeds) {
    bool any = true;
    for (int pass = 0; pass < kMostBounces && std::exchange(any, false); ++pass) {
        for (std::size_t k = 0; k + 1 < row.size(); ++k) {
            const std::size_t i = pass % 2 == 0 ? k : row.size() - 2 - k;
            const InRow& behind = row[i];
            const InRow& ahead = row[i + 1];
            const double closing = speeds[i] - speeds[i + 1];
            if (closing > kLeastBounce && behind.gap < closing * kStep) {
                const double impulse = (1 + restitutionOf(behind, ahead)) * closing /
                                       (1 / behind.bumper.mass + 1 / ahead.bumper.mass);
                const Blow back{closing, speeds[i], speeds[i] - impulse / behind.bumper.mass};
                const Blow on{closing, speeds[i + 1], speeds[i + 1] + impulse / ahead.bumper.mass};
                reportBlow(state, context, behind.rider, ahead.rider, back);
                reportBlow(state, context, ahead.rider, behind.rider, on);
                speeds[i] = back.after;
                speeds[i + 1] = on.after;
                any = true;
            }
        }
    }
}

/// Whether all of them have been still for a while.
bool hasSettled(State& state, std::span<const InRow> row, const std::vector<double>& speeds) {
    Tick since = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
        Encounters::Stillness& own = state.encounters.stillness[row[i].rider];
        const bool stays = std::exchange(own.touched, state.tick) == state.tick - 1;
        own.since = stays && std::abs(speeds[i]) < kStillInARow ? own.since : state.tick;
        since = std::max(since, own.since);
    }
    return state.tick - since >= kTicksToSettle;
}

void bumpInRow(State& state, StepContext& context, std::span<const InRow> row) {
    if (std::ranges::all_of(
            row, [](const InRow& own) { return own.bumper.footing == Bumper::Footing::Resting; })) {
        return;
    }
    std::vector<double> speeds;
    std::vector<double> closing;
    std::vector<double> room;
    for (const InRow& own : row) {
        speeds.push_back(own.bumper.velocity);
        closing.push_back(std::max(0.0, own.gap) / kStep);
        room.push_back(std::max(-kMostShift, own.gap));
    }
    std::vector<double> shifts(row.size());
    bounce(state, context, row, speeds);
    pool(row, speeds, closing);
    pool(row, shifts, room);
    const bool settles = hasSettled(state, row, speeds);
    std::vector<Knocked> knocks;
    knocks.reserve(row.size());
    for (std::size_t i = 0; i < row.size(); ++i) {
        knocks.push_back({row[i].rider, {speeds[i] - row[i].bumper.velocity, {}, shifts[i], settles}});
    }
    deliver(state, context, knocks);
}

} // namespace

Tick bumpInLane(State& state, StepContext& context, std::vector<std::size_t>& lane) {
    thread_local std::vector<InRow> queue; // kept only for its memory
    queue.clear();
    for (const std::size_t rider : lane) {
        const BodyState& body = state.bodies[rider];
        if (const std::optional<Bumper> own = riderKindOf(body).bumperOf(body);
            own && !own->flies() &&
            (queue.empty() || own->location.track == queue.front().bumper.location.track)) {
            queue.push_back({{rider, *own}});
        }
    }
    if (queue.size() < 2) {
        return 0;
    }
    if (const auto place = [](const InRow& own) { return own.bumper.location.station.s; };
        !std::ranges::is_sorted(queue, {}, place)) {
        std::ranges::stable_sort(queue, {}, place);
        lane.resize(queue.size());
        std::ranges::transform(queue, lane.begin(), &InRow::rider);
    }
    const Track& track = context.around.surfaces.tracks()[queue.front().bumper.location.track];
    double leastGap = kInfinity;
    double fastest = 0;
    const auto link = [&](InRow& behind, const InRow& ahead, double lap) {
        const Bumper& a = behind.bumper;
        const Bumper& b = ahead.bumper;
        const double gap = lap + b.location.station.s - a.location.station.s - a.reach - b.reach;
        leastGap = std::min(leastGap, gap);
        fastest = a.sprung || b.sprung ? kInfinity
                                       : std::max({fastest, std::abs(a.velocity), std::abs(b.velocity)});
        if (gap < kTouching + std::max(0.0, a.velocity - b.velocity) * kStep &&
            areSolid(state.encounters, behind.rider, ahead.rider, gap)) {
            behind.gap = gap;
        }
    };
    for (std::size_t i = 0; i + 1 < queue.size(); ++i) {
        link(queue[i], queue[i + 1], 0);
    }
    if (track.closed()) { // a row may lie across the join, so the list is turned to end where a row does
        link(queue.back(), queue.front(), track.length());
        const auto last = std::ranges::max_element(queue.rbegin(), queue.rend(), {}, &InRow::gap);
        last->gap = kInfinity;
        std::ranges::rotate(queue, last.base());
    }
    for (auto first = queue.begin(); first != queue.end();) {
        const auto end = std::ranges::find(first, queue.end(), kInfinity, &InRow::gap) + 1;
        if (end - first > 1) {
            bumpInRow(state, context, {first, end});
        }
        first = end;
    }
    return state.tick + static_cast<Tick>((leastGap - kTouching) / (kStep * (2 * fastest + kMostGain)));
}

} // namespace trackyard
