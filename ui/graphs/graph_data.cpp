#include "ui/graphs/graph_data.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "run/replay.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr std::size_t kMostOfEach = 8; ///< that each stands for
constexpr std::size_t kMostCurves = 96;

/// For curves that no car's paint tells apart.
constexpr std::array<QRgb, 8> kInks{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                    0x56b4e9, 0xd55e00, 0x7a5cc4, 0x7d8791};
/// The channel of each Loss.
constexpr std::array<std::string_view, kLossCount> kLossKeys{
    "rolling", "drag", "wall", "slip", "impact", "braking", "damping", "drivetrain", "fracture"};

/// The parts of the energy that the model's riders can have.
std::vector<std::string_view> layersOf(const Model& model) {
    const bool springs = model.has(Ability::Springs);
    std::vector<std::string_view> layers{"kinetic", springs ? "height" : "potential"};
    layers.resize(springs ? 3 : 2, "elastic");
    for (const Loss loss : lossesOf(model)) {
        layers.push_back(kLossKeys.at(static_cast<std::size_t>(loss)));
    }
    return layers;
}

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
    return ofBridge && label != text ? text.section(u'.', 0, -2) + QStringLiteral(": ") + label : label;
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

/// If the curves are all of one rider, its name goes in the caption and not before each.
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

/// Notes its unit, and returns its rider.
std::optional<std::size_t> describe(Signal& signal, const Model& model) {
    const Formula formula = compileFormula(model, signal.formula);
    signal.unit = formula.channel.info.unit;
    signal.secondsPower = formula.secondsPower;
    return formula.rider;
}

/// `rider` is whom each stands for. Otherwise, in x, it stands for the rider that y is about.
Curve curveOf(const Model& model, const GraphSpec& spec, const std::string& source,
              std::optional<std::size_t> rider) {
    const auto filled = [&](const std::string& text, std::optional<std::size_t> who) {
        return who && isForEachRider(model.scene, text) ? forRider(text, model.scene.riders[*who]) : text;
    };
    Curve curve{.source = source, .name = toQString(source), .y = {filled(source, rider)}};
    try {
        curve.rider = describe(curve.y, model);
        curve.rider = rider ? rider : curve.rider;
        if (spec.kind == GraphKind::XY) {
            curve.x = {filled(spec.x, model.scene.riders.empty() ? curve.rider : curve.rider.value_or(0))};
            describe(*curve.x, model);
        }
    } catch (const InputError& error) {
        curve.problem = sentence(error.what());
    }
    return curve;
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

GraphData::GraphData(RunController& run, GraphSpec spec) : run_(run), spec_(std::move(spec)) {}

GraphData::~GraphData() {
    run_.removeSink(this);
}

void GraphData::setSpec(GraphSpec spec) {
    spec_ = std::move(spec);
}

void GraphData::addCurves(const Model& present, const Model* pinned, const std::string& source,
                          std::size_t plot) {
    const Scene& scene = present.scene;
    const bool each = isForEachRider(scene, source);
    const bool alone = spec_.plots.size() == 1 && spec_.plots[0].size() == 1;
    const QString label = labelOf(present, source);
    std::vector<std::size_t> riders = each ? ridersFor(present, source) : std::vector<std::size_t>();
    riders.resize(
        std::min(std::clamp<std::size_t>(riders.size(), each && scene.riders.empty() ? 0 : 1, kMostOfEach),
                 kMostCurves - std::min(kMostCurves, curves_.size())));
    for (const std::size_t i : riders) {
        Curve curve = curveOf(present, spec_, source, each ? std::optional(i) : std::nullopt);
        curve.plot = plot;
        curve.label = label;
        curve.name = curveNameOf(scene, source, label);
        const auto sharesPaint = [&](const Curve& other) {
            return other.plot == plot && other.rider == curve.rider;
        };
        curve.dotted = each && std::ranges::any_of(curves_, sharesPaint);
        curve.paint = curve.rider && (each || std::ranges::none_of(curves_, sharesPaint))
                          ? paintOf(scene, *curve.rider)
                          : freeInk(curves_, plot);
        if (curve.rider) {
            curve.name = nameOf(scene.riders[*curve.rider]) +
                         (alone && each ? QString() : QStringLiteral(": ") + label);
        }
        curves_.push_back(curve);
        if (pinned != nullptr) {
            addGhostOf(curve, *pinned, each ? counterpartOf(scene, i, pinned->scene) : std::nullopt);
        }
    }
}

void GraphData::addGhostOf(const Curve& curve, const Model& pinned, std::optional<std::size_t> rider) {
    if (const Curve ghost = curveOf(pinned, spec_, curve.source, rider); ghost.problem.isEmpty()) {
        curves_.push_back({curve.source,
                           tr("%1, pinned").arg(curve.name),
                           curve.label,
                           {},
                           curve.paint,
                           Run::Pinned,
                           curve.plot,
                           curve.rider,
                           false,
                           ghost.y,
                           ghost.x});
    }
}

void GraphData::addEnergyCurves() {
    const auto add = [this](std::string_view key, const std::string& formula, const QColor& paint,
                            bool layer) {
        const std::string source = "energy." + std::string(key);
        curves_.push_back({.source = source,
                           .name = labelOf(run_.model(), source),
                           .label = labelOf(run_.model(), source),
                           .paint = paint,
                           .layer = layer,
                           .y = {formula, Unit::Joule}});
    };
    std::string sum;
    for (const std::string_view layer : layersOf(run_.model())) {
        sum.append(sum.empty() ? "" : "+").append("energy.").append(layer);
        add(layer, sum,
            QColor(kInks.at(curves_.size() % kInks.size())).darker(curves_.size() < kInks.size() ? 100 : 170),
            true);
    }
    add("input", "energy.input", QColor(0x2b303a), false);
    add("error", "energy.error", QColor(0xd7263d), false);
}

command::Watch GraphData::subscribe(const Model& present, const Model* pinned) {
    stopReplay();
    curves_.clear();
    if (spec_.kind == GraphKind::Energy) {
        addEnergyCurves();
    } else if (spec_.kind == GraphKind::Gain) {
        for (std::size_t i = 0; i < std::min(present.scene.riders.size(), kMostOfEach); ++i) {
            curves_.push_back({.name = nameOf(present.scene.riders[i]),
                               .label = tr("Time gained"),
                               .paint = paintOf(present.scene, i),
                               .rider = i,
                               .y = {{}, Unit::Second},
                               .x = Signal{{}, Unit::Metre}});
        }
    } else {
        for (std::size_t plot = 0; plot < spec_.plots.size(); ++plot) {
            for (const std::string& source : spec_.plots[plot]) {
                addCurves(present, pinned, source, spec_.kind == GraphKind::Stack ? plot : 0);
            }
        }
    }
    onlyRider_ = leaveOutOnlyRider(curves_, present.scene);
    command::Watch watch;
    for (const Signal* signal : signalsOf(Run::Present)) {
        watch.channels.push_back(compileFormula(present, signal->formula).channel);
    }
    for (const Signal* signal : pinned != nullptr ? signalsOf(Run::Pinned) : std::vector<Signal*>()) {
        watch.pinnedChannels.push_back(compileFormula(*pinned, signal->formula).channel);
    }
    xLabel_ = labelOf(present, spec_.x);
    return watch;
}

std::vector<Signal*> GraphData::signalsOf(Run run) {
    std::vector<Signal*> all;
    for (Curve& curve : curves_) {
        if (curve.run == run && curve.problem.isEmpty() && !curve.y.formula.empty()) {
            all.push_back(&curve.y);
            if (curve.x) {
                all.push_back(&*curve.x);
            }
        }
    }
    return all;
}

void GraphData::take(const Samples& samples) {
    const std::vector<Signal*> all = signalsOf(samples.block.run);
    if (samples.begin() == 0) {
        stopReplay();
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        Trace& trace = all[i]->trace;
        if (samples.begin() == 0) {
            trace = Trace(samples.columnsInBlock);
        }
        for (Tick tick = samples.begin(); tick < samples.end(); ++tick) {
            trace.append(samples.row(tick)[i]);
        }
    }
}

void GraphData::stopReplay() {
    replayer_ = {};
    replaying_ = false;
    wanted_ = {};
    ++replays_;
}

void GraphData::forgetDetail() {
    stopReplay();
    for (const Run run : {Run::Present, Run::Pinned}) {
        for (Signal* signal : signalsOf(run)) {
            signal->trace.setDetail(std::nullopt);
        }
    }
}

void GraphData::lookCloselyAt(TickRange range, int columns) {
    const Snapshot& now = run_.snapshot();
    const Tick fineEnough = std::max<Tick>(1, range.size() / std::max(1, columns));
    const auto coarse = [&](const Curve& curve) { return curve.y.trace.finest(range).grain() > fineEnough; };
    const bool underWay = replaying_ && wanted_.from <= range.from && range.to <= wanted_.to &&
                          wanted_.size() <= 4 * range.size();
    if (!now.history || now.recording || underWay || std::ranges::none_of(curves_, coarse)) {
        return;
    }
    stopReplay();
    replaying_ = true;
    const Tick margin = std::max<Tick>(range.size() / 4, 100); // so that a small pan needs no other
    wanted_ = {range.from - margin, range.to + margin};
    struct Job {
        Run run;
        std::shared_ptr<const History> history;
        std::vector<Formula> formulas;
        std::vector<Series> answer;
    };
    std::vector<Job> jobs{{Run::Present, now.history}};
    if (now.ghost && now.ghost->history && run_.pinned() != nullptr) {
        jobs.push_back({Run::Pinned, now.ghost->history});
    }
    for (Job& job : jobs) {
        for (const Signal* signal : signalsOf(job.run)) {
            job.formulas.push_back(
                compileFormula(job.run == Run::Present ? run_.model() : *run_.pinned(), signal->formula));
        }
    }
    const auto deliver = [this, number = replays_](std::vector<Job> done) {
        if (number != replays_) {
            return;
        }
        for (Job& job : done) {
            const std::vector<Signal*> all = signalsOf(job.run);
            for (std::size_t i = 0; i < all.size(); ++i) {
                all[i]->trace.setDetail(std::move(job.answer[i]));
            }
        }
        replaying_ = false;
        emit detailArrived();
    };
    replayer_ = std::jthread([this, jobs, deliver, stretch = wanted_](const std::stop_token& stop) mutable {
        for (Job& job : jobs) {
            job.answer = sample(*job.history, job.formulas, stretch, stop);
        }
        QMetaObject::invokeMethod(
            this, [deliver, done = std::move(jobs)] { deliver(done); }, Qt::QueuedConnection);
    });
}

} // namespace trackyard::ui
