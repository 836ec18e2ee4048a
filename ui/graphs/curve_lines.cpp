#include "ui/graphs/curve_lines.h"

namespace trackyard::ui {
namespace {

/// Whether a distance round a circuit starts again within a slice, or has done so since the one before.
bool wraps(const Signal& signal, const Summary& slice) {
    return signal.period && slice.most - slice.least > *signal.period / 2;
}

bool wraps(const Signal& signal, const Summary& before, const Summary& slice) {
    return signal.period && std::abs(slice.first - before.last) > *signal.period / 2;
}

/// Call it after a slice's first point.
void noteFinish(Line& line, const Signal& signal, Tick sliceEnd) {
    if (signal.record.finish && sliceEnd > *signal.record.finish) {
        line.racing = std::min(line.racing, line.points.size() - 1);
    }
}

} // namespace

int pathColumns(TickRange ticks) {
    constexpr Tick kUsual = 2000;
    constexpr Tick kLongestSlice = 256;
    return static_cast<int>(std::max(kUsual, ticks.size() / kLongestSlice));
}

// For each column, its first value, and then its least and greatest unless the line to the next passes them.
void traceAgainstTime(Line& line, const Signal& y, TickRange ticks, int columns) {
    const std::vector<Slice> parts = slicesOf(y.trace().finest(ticks), ticks, columns);
    const double scale = y.scale();
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Summary& part = parts[i].summary;
        const auto add = [&](double value) {
            line.points << QPointF(secondsAt(parts[i].tick), scale * value);
        };
        const double next = i + 1 < parts.size() ? parts[i + 1].summary.first : part.first;
        if (i > 0 && (wraps(y, parts[i - 1].summary) || wraps(y, parts[i - 1].summary, part))) {
            line.breaks.push_back(line.points.size());
        }
        add(part.first);
        noteFinish(line, y, parts[i].tick + part.count);
        if (part.least < std::min(part.first, next) && !wraps(y, part)) {
            add(part.least);
        }
        if (part.most > std::max(part.first, next) && !wraps(y, part)) {
            add(part.most);
        }
    }
}

// The same in both directions.
void tracePath(Line& line, const Signal& x, const Signal& y, TickRange ticks) {
    const Series& xs = x.trace().finest(ticks);
    const std::vector<Slice> parts = slicesOf(y.trace().finest(ticks), ticks, pathColumns(ticks));
    const QPointF scale(x.scale(), y.scale());
    std::pair<Summary, Summary> last;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Summary& up = parts[i].summary;
        const Summary across = xs.over({parts[i].tick, i + 1 < parts.size() ? parts[i + 1].tick : ticks.to});
        const auto add = [&](double right, double high, bool wanted = true) {
            if (wanted) {
                line.points << QPointF(scale.x() * right, scale.y() * high);
            }
        };
        if (across.count == 0) {
            continue;
        }
        if (i > 0 && (wraps(x, last.first, across) || wraps(y, last.second, up))) {
            add(last.first.last, last.second.last);
            line.breaks.push_back(line.points.size());
        }
        last = {across, up};
        add(across.first, up.first);
        noteFinish(line, y, parts[i].tick + up.count);
        if (wraps(x, across) || wraps(y, up)) {
            line.breaks.push_back(line.points.size());
            continue;
        }
        add(across.first, up.least, up.least < std::min(up.first, up.last));
        add(across.first, up.most, up.most > std::max(up.first, up.last));
        add(across.least, up.last, across.least < std::min(across.first, across.last));
        add(across.most, up.last, across.most > std::max(across.first, across.last));
        add(across.last, up.last, i + 1 == parts.size());
    }
}

std::optional<Sample> sampleOf(const Signal& signal, TickRange shown, Tick tick) {
    const Series& series = signal.trace().finest({std::min(shown.from, tick), std::max(shown.to, tick + 1)});
    if (tick < series.ticks().from || tick >= series.ticks().to) {
        return std::nullopt;
    }
    const Tick start = series.snapped(tick);
    const Summary bucket = series.over({start, start + 1});
    const bool newest = tick + 1 == series.ticks().to;
    return bucket.count > 0 ? std::optional(Sample{newest ? tick : start,
                                                   signal.scale() * (newest ? bucket.last : bucket.first)})
                            : std::nullopt;
}

} // namespace trackyard::ui
