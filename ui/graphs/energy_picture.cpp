#include "ui/graphs/energy_picture.h"

#include "ui/graphs/curve_lines.h"
#include "ui/widgets/theme.h"

namespace trackyard::ui {
namespace {

struct ShownKind {
    const Curve* curve = nullptr;
    double reach = 0; ///< J
};

/// J per N of weight that the reference height takes off it.
double dropOf(const Composition& graph, const Curve& curve) {
    return curve.source.ends_with(".height") ? graph.viewpoint.referenceHeight : 0;
}

const Signal& weightIn(const Composition& graph) {
    return graph.data.curves().back().y;
}

std::vector<ShownKind> kindsShown(const Composition& graph) {
    const auto summaryOf = [](const Signal& signal) {
        return signal.trace().whole().over(signal.trace().whole().ticks());
    };
    std::vector<ShownKind> kinds;
    double scale = 0;
    for (const Curve& curve : graph.data.curves()) {
        if (curve.energy) {
            const Summary all = summaryOf(curve.y);
            const double zero = dropOf(graph, curve) * summaryOf(weightIn(graph)).first;
            kinds.push_back({&curve, std::max(all.most - zero, zero - all.least)});
            scale = std::max(scale, kinds.back().reach);
        }
    }
    std::erase_if(kinds, [&](const ShownKind& kind) {
        return kind.curve != &graph.data.curves().front() && !matters(*kind.curve->energy, kind.reach, scale);
    });
    return kinds;
}

} // namespace

void addEnergyLines(Picture& picture, const Composition& graph, int columns) {
    const TickRange ticks = graph.ticks();
    const auto slices = [&](const Signal& signal) {
        return slicesOf(signal.trace().finest(ticks), ticks, columns / 2);
    };
    const std::vector<Slice> weights = slices(weightIn(graph));
    std::vector<Interval> stacked(weights.size());
    const double scale = graph.data.curves().front().y.scale();
    const auto pointAt = [&](std::size_t i, double joules) {
        return QPointF(secondsAt(weights[i].tick), scale * joules);
    };
    std::vector<Line> others;
    std::vector<ShownKind> kinds = kindsShown(graph);
    // It may change its sign, which it can do smoothly only next to the axis.
    std::ranges::stable_partition(
        kinds, [](const ShownKind& kind) { return kind.curve->source.ends_with(".height"); });
    for (const auto& [curve, reach] : kinds) {
        if (curve->energy != EnergyKind::Role::Share) {
            traceAgainstTime(others.emplace_back(Line{
                                 .ink = asInk(curve->paint), .stroke = Stroke::Dashed, .name = curve->name}),
                             curve->y, ticks, columns);
            continue;
        }
        const std::vector<Slice> own = slices(curve->y);
        Line band{.ink = curve->paint, .stroke = Stroke::Filled, .name = curve->name};
        QPolygonF base;
        for (std::size_t i = 0; i < std::min(own.size(), weights.size()); ++i) {
            const double joules = own[i].summary.first - dropOf(graph, *curve) * weights[i].summary.first;
            base << pointAt(i, joules < 0 ? stacked[i].least + joules : stacked[i].most);
            band.points << pointAt(i, joules < 0 ? stacked[i].least : stacked[i].most + joules);
            (joules < 0 ? stacked[i].least : stacked[i].most) += joules;
        }
        std::ranges::reverse_copy(base, std::back_inserter(band.points));
        picture.lines.push_back(band);
    }
    Line& total = picture.lines.emplace_back(Line{.ink = theme().text, .name = GraphData::tr("Total")});
    for (std::size_t i = 0; i < stacked.size(); ++i) {
        total.points << pointAt(i, stacked[i].least + stacked[i].most);
    }
    std::ranges::move(others, std::back_inserter(picture.lines));
}

std::vector<EnergyBar> energyBarsAt(const Composition& graph, Tick tick) {
    const auto valueOf = [&](const Signal& signal) {
        return sampleOf(signal, graph.ticks(), tick).value_or(Sample()).value / signal.scale();
    };
    std::vector<EnergyBar> bars;
    for (const auto& [curve, reach] : kindsShown(graph)) {
        bars.push_back({curve->name, curve->paint, *curve->energy,
                        valueOf(curve->y) - dropOf(graph, *curve) * valueOf(weightIn(graph)), reach});
    }
    return bars;
}

} // namespace trackyard::ui
