#include "ui/graphs/curves.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "run/formula.h"
#include "run/splits.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr std::size_t kMostOfEach = 8; ///< that each stands for
constexpr std::size_t kMostCurves = 96;

/// For curves that no car's paint tells apart.
constexpr std::array<QRgb, 8> kInks{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                    0x56b4e9, 0xd55e00, 0x7a5cc4, 0x7d8791};

/// An axis keeps one measure as its curves grow. The derivative of mph is of no use to anyone, so with
/// calculus a speed is in ft/s.
Measure measureOf(const Signal& signal) {
    constexpr double kAxisSize = 10; // which gives feet and pounds
    if (unitSystem() == UnitSystem::Us && signal.unit == Unit::MetrePerSecond && signal.secondsPower != 0) {
        return {"ft/s", shownMeasure(Unit::Metre, kAxisSize).size};
    }
    return shownMeasure(signal.unit, kAxisSize);
}

/// Its label, which for a bridge's channel says whose it is, as in "span.top4: Force".
QString curveNameOf(const Scene& scene, const std::string& source, const QString& label) {
    const QString text = toQString(source).simplified();
    const bool ofBridge = findWord(text.section(u'.', 0, 0).toStdString(), idsOf(scene.bridges)).has_value();
    return ofBridge && label != text && nameIn(source).empty()
               ? text.section(u'.', 0, -2) + QStringLiteral(": ") + label
               : label;
}

/// The one that is least like any in the plot so far.
QColor freeInk(const std::vector<Curve>& curves, std::size_t plot) {
    const auto contrast = [&](QRgb ink) {
        double least = 150; // any that differs this much will do, so they are taken in their order
        for (const Curve& curve : curves) {
            const QColor other = asInk(curve.paint);
            const double apart =
                std::hypot(qRed(ink) - other.red(), qGreen(ink) - other.green(), qBlue(ink) - other.blue());
            least = curve.plot == plot ? std::min(least, apart) : least;
        }
        return least;
    };
    return std::ranges::max(kInks, {}, contrast);
}

/// Notes its unit and its rider.
void describe(Signal& signal, const Model& model) {
    const Formula formula = compileFormula(model, signal.formula);
    signal.unit = formula.channel.info.unit;
    signal.secondsPower = formula.secondsPower;
    signal.rider = formula.rider;
    if (formula.rider && formula.channel.info.key == "s" && !formula.needsPast) {
        const Track& track =
            model.surfaces.tracks()[trackOf(model.scene.riders[*formula.rider], model.scene)];
        signal.period = track.closed() ? std::optional(track.length()) : std::nullopt;
    }
}

/// `rider` is whom each stands for. Otherwise, in x, it stands for the rider that y is about.
Curve curveOf(const Model& model, const GraphSpec& spec, const std::string& source,
              std::optional<std::size_t> rider) {
    const auto filled = [&](const std::string& text, std::optional<std::size_t> who) {
        return who && isForEachRider(model.scene, text) ? forRider(text, model.scene.riders[*who]) : text;
    };
    Curve curve{.source = source, .name = toQString(source), .y = {filled(source, rider)}};
    try {
        describe(curve.y, model);
        curve.rider = rider ? rider : curve.y.rider;
        if (spec.kind == GraphKind::XY) {
            curve.x = {filled(spec.x, model.scene.riders.empty() ? curve.rider : curve.rider.value_or(0))};
            describe(*curve.x, model);
        }
    } catch (const InputError& error) {
        curve.problem = sentence(error.what());
    }
    return curve;
}

QString pinnedName(const QString& name, const ShownRun& run) {
    return QStringLiteral("%1, %2").arg(name, run.name);
}

/// The last curve again, for each pinned run.
void addPinnedCurves(std::vector<Curve>& curves, const GraphSpec& spec, std::span<const ShownRun> runs) {
    const Curve present = curves.back();
    const Scene& scene = runs.front().model->scene;
    const bool each = present.rider && isForEachRider(scene, present.source);
    for (const ShownRun& run : runs.subspan(1)) {
        const Curve own =
            curveOf(*run.model, spec, present.source,
                    each ? counterpartOf(scene, *present.rider, run.model->scene) : std::nullopt);
        if (own.problem.isEmpty()) {
            Curve& curve = curves.emplace_back(present);
            std::tie(curve.y, curve.x, curve.problem, curve.run, curve.look) =
                std::tie(own.y, own.x, own.problem, run.id, run.look);
            curve.name = pinnedName(present.name, run);
        }
    }
}

void addCurves(std::vector<Curve>& curves, const GraphSpec& spec, std::span<const ShownRun> runs,
               const std::string& source, std::size_t plot) {
    const Model& present = *runs.front().model;
    const Scene& scene = present.scene;
    const bool each = isForEachRider(scene, source);
    const bool alone = spec.plots.size() == 1 && spec.plots[0].size() == 1;
    const QString label = labelOf(present, source);
    std::vector<std::size_t> riders = each ? ridersFor(present, source) : std::vector<std::size_t>();
    riders.resize(
        std::min(std::clamp<std::size_t>(riders.size(), each && scene.riders.empty() ? 0 : 1, kMostOfEach),
                 kMostCurves - std::min(kMostCurves, curves.size())));
    for (const std::size_t i : riders) {
        Curve curve = curveOf(present, spec, source, each ? std::optional(i) : std::nullopt);
        curve.plot = plot;
        curve.label = label;
        curve.name = curveNameOf(scene, source, label);
        const auto sharesPaint = [&](const Curve& other) {
            return other.plot == plot && other.rider == curve.rider;
        };
        curve.dotted = each && std::ranges::any_of(curves, sharesPaint);
        curve.paint = curve.rider && (each || std::ranges::none_of(curves, sharesPaint))
                          ? paintOf(scene, *curve.rider)
                          : freeInk(curves, plot);
        if (curve.rider) {
            curve.name = nameOf(scene.riders[*curve.rider]) +
                         (alone && each ? QString() : QStringLiteral(": ") + label);
        }
        curves.push_back(curve);
        addPinnedCurves(curves, spec, runs);
    }
}

std::vector<Curve> energyCurves(const GraphSpec& spec, const Model& model) {
    const std::optional<std::size_t> body = energyBodyOf(spec, model.scene);
    const std::vector<Loss> losses = lossesOf(model);
    std::vector<Curve> curves;
    const auto add = [&](std::string_view key, const QColor& paint, std::optional<EnergyKind::Role> role) {
        const std::string source =
            (body ? std::string(bodyIds(model.scene)[*body]) + '.' : "") + "energy." + std::string(key);
        const QString label = translated(findChannel(model, source).info.label);
        curves.push_back({.source = source,
                          .name = label,
                          .label = label,
                          .paint = paint,
                          .energy = role,
                          .y = {source, role ? Unit::Joule : Unit::Newton}});
    };
    for (const auto& [key, paint, role] : energyKinds(body)) {
        if (const std::optional<std::size_t> loss = findWord(key, kLossKeys);
            !loss || std::ranges::count(losses, static_cast<Loss>(*loss)) > 0) {
            add(key, paint, role);
        }
    }
    add("weight", {}, std::nullopt);
    return curves;
}

std::vector<Curve> gainCurves(std::span<const ShownRun> runs) {
    const Scene& scene = runs.front().model->scene;
    std::vector<Curve> curves;
    for (std::size_t i = 0; i < std::min(scene.riders.size(), kMostOfEach); ++i) {
        for (const ShownRun& run : runs.subspan(1)) {
            curves.push_back({.name = Text::tr("%1, on %2").arg(nameOf(scene.riders[i]), run.name),
                              .label = Text::tr("Time gained"),
                              .paint = paintOf(scene, i),
                              .run = run.id,
                              .look = run.look,
                              .rider = i,
                              .y = {{}, Unit::Second},
                              .x = Signal{{}, Unit::Metre}});
        }
    }
    return curves;
}

/// Where a plot has one curve of the present run, colour is free to tell the runs apart.
void paintPinnedRuns(std::vector<Curve>& curves) {
    for (Curve& curve : curves) {
        const auto isAlongside = [&](const Curve& other) {
            return other.plot == curve.plot && other.run == curve.run;
        };
        if (curve.run != kPresentRun && std::ranges::count_if(curves, isAlongside) == 1) {
            curve.paint = pinnedPaint(curve.look);
        }
    }
}

} // namespace

double Signal::scale() const {
    return 1 / measureOf(*this).size;
}

QString Signal::symbol() const {
    return toQString(timesSeconds(measureOf(*this).symbol, secondsPower));
}

QString labelOf(const Model& model, const std::string& formula) {
    if (const std::string_view name = nameIn(formula); !name.empty()) {
        return toQString(name).simplified();
    }
    try {
        const std::string_view label =
            compileFormula(model, spelledOut(model, formula).front()).channel.info.label;
        return label.empty() ? toQString(formula).simplified() : translated(label);
    } catch (const InputError&) {
        return toQString(formula).simplified();
    }
}

QString leaveOutOnlyRider(std::vector<Curve>& curves, const Scene& scene) {
    const auto isOfFirst = [&](const Curve& curve) {
        return curve.rider && curve.rider == curves.front().rider;
    };
    if (curves.empty() || !std::ranges::all_of(curves, isOfFirst)) {
        return {};
    }
    QString name = nameOf(scene.riders[*curves.front().rider]);
    for (Curve& curve : curves) {
        curve.name =
            curve.name.startsWith(name + QStringLiteral(": ")) ? curve.name.mid(name.size() + 2) : curve.name;
    }
    return name;
}

std::optional<std::size_t> energyBodyOf(const GraphSpec& spec, const Scene& scene) {
    return scene.bodyCount() > 1 ? findWord(spec.body.empty() ? scene.watch : spec.body, bodyIds(scene))
                                 : std::nullopt;
}

std::vector<Curve> curvesOf(const GraphSpec& spec, std::span<const ShownRun> runs) {
    if (spec.kind == GraphKind::Energy) {
        return energyCurves(spec, *runs.front().model);
    }
    std::vector<Curve> curves = spec.kind == GraphKind::Gain ? gainCurves(runs) : std::vector<Curve>();
    for (std::size_t plot = 0; plot < spec.plots.size() && spec.kind != GraphKind::Gain; ++plot) {
        for (const std::string& source : spec.plots[plot]) {
            addCurves(curves, spec, runs, source, spec.kind == GraphKind::Stack ? plot : 0);
        }
    }
    paintPinnedRuns(curves);
    return curves;
}

} // namespace trackyard::ui
