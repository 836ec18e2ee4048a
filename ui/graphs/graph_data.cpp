#include "ui/graphs/graph_data.h"

#include "run/replay.h"

namespace trackyard::ui {
namespace {

/// What the same formula has recorded of a run already, if it has.
const Signal::Record* recordIn(const std::vector<Curve>& curves, std::optional<RunId> run,
                               const std::string& formula) {
    for (const Curve& curve : curves) {
        for (const Signal* signal : {&curve.y, curve.x ? &*curve.x : nullptr}) {
            if (curve.run == run && signal != nullptr && signal->formula == formula) {
                return &signal->record;
            }
        }
    }
    return nullptr;
}

} // namespace

GraphData::GraphData(RunController& run, GraphSpec spec) : run_(run), spec_(std::move(spec)) {}

GraphData::~GraphData() {
    run_.removeSink(this);
}

void GraphData::setSpec(GraphSpec spec) {
    spec_ = std::move(spec);
}

command::Watch GraphData::subscribe(std::span<const ShownRun> runs) {
    stopReplay();
    const std::vector<Curve> earlier = std::exchange(curves_, curvesOf(spec_, runs));
    const Model& present = *runs.front().model;
    onlyRider_ = leaveOutOnlyRider(curves_, present.scene);
    xLabel_ = labelOf(present, spec_.x);
    command::Watch watch;
    for (const ShownRun& run : runs) {
        for (Signal* signal : signalsOf(run.id)) {
            watch.channels[run.id].push_back(compileFormula(*run.model, signal->formula).channel);
            if (const Signal::Record* record = recordIn(earlier, run.continues, signal->formula)) {
                signal->record = *record;
            }
        }
    }
    return watch;
}

std::vector<Signal*> GraphData::signalsOf(RunId run) {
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
    for (std::size_t i = 0; i < all.size(); ++i) {
        auto& [trace, bookmark, finish] = all[i]->record;
        const TickRange fresh = bookmark.advance(samples);
        if (fresh.from == 0) {
            stopReplay();
            trace = {};
            finish.reset();
        }
        trace.shareWith(samples.columnsOfAllRuns);
        for (Tick tick = fresh.from; tick < fresh.to; ++tick) {
            trace.append(samples.row(tick)[i]);
        }
        for (const Event& event : samples.block.events) {
            finish =
                event.type == EventType::Finished && event.body == all[i]->rider ? tickOf(event) : finish;
        }
    }
}

double GraphData::shareFilled() const {
    double share = 1;
    for (const Curve& curve : curves_) {
        if (spec_.kind == GraphKind::Gain) {
            share = std::min({share, run_.shareRead(kPresentRun, run_.comparison().read(kPresentRun)),
                              run_.shareRead(curve.run, run_.comparison().read(curve.run))});
        } else if (curve.problem.isEmpty()) {
            share = std::min(
                share,
                run_.shareRead(curve.run, std::min(curve.y.record.bookmark.read(),
                                                   (curve.x ? *curve.x : curve.y).record.bookmark.read())));
        }
    }
    return share;
}

void GraphData::stopReplay() {
    replayer_ = {};
    replaying_ = false;
    wanted_ = {};
    ++replays_;
}

void GraphData::forgetDetail() {
    stopReplay();
    for (Curve& curve : curves_) {
        curve.y.record.trace.setDetail(std::nullopt);
        if (curve.x) {
            curve.x->record.trace.setDetail(std::nullopt);
        }
    }
}

void GraphData::lookCloselyAt(TickRange range, int columns) {
    const Snapshot& now = run_.snapshot();
    const Tick fineEnough = std::max<Tick>(1, range.size() / std::max(1, columns));
    const auto coarse = [&](const Curve& curve) {
        return curve.y.trace().finest(range).grain() > fineEnough;
    };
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
        RunId run;
        const Model* model;
        std::shared_ptr<const History> history;
        std::vector<Formula> formulas;
        std::vector<Series> answer;
    };
    std::vector<Job> jobs{{kPresentRun, now.model.get(), now.history}};
    for (const Ghost& ghost : now.ghosts) {
        jobs.push_back({ghost.id, ghost.history->timeline().back().model.get(), ghost.history});
    }
    for (Job& job : jobs) {
        for (const Signal* signal : signalsOf(job.run)) {
            job.formulas.push_back(compileFormula(*job.model, signal->formula));
        }
    }
    const auto deliver = [this, number = replays_](std::vector<Job> done) {
        if (number != replays_) {
            return;
        }
        for (Job& job : done) {
            const std::vector<Signal*> all = signalsOf(job.run);
            for (std::size_t i = 0; i < all.size(); ++i) {
                all[i]->record.trace.setDetail(std::move(job.answer[i]));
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
