#include "ui/study/gate_log.h"

namespace trackyard::ui {

GateLog::GateLog(const Document& document, RunController& run, QObject* parent)
    : QObject(parent), document_(document), run_(run) {
    run.addSink(this);
    connect(&run, &RunController::snapshotChanged, this, &GateLog::changed);
    connect(&document, &Document::changed, this, [this] {
        if (gates_ != document_.committed().scene.tools.gates) {
            run_.resubscribe();
            emit changed();
        }
    });
}

GateLog::~GateLog() {
    run_.removeSink(this);
}

command::Watch GateLog::subscribe(std::span<const ShownRun> runs) {
    if (const std::vector<Gate>& gates = document_.committed().scene.tools.gates;
        std::exchange(gates_, gates) != gates || !runs.front().continues) {
        timer_ = GateTimer(*runs.front().model, gates_);
        bookmark_ = {};
    }
    return {{{kPresentRun, timer_.channels()}}};
}

void GateLog::take(const Samples& samples) {
    const TickRange fresh = samples.block.run == kPresentRun ? bookmark_.advance(samples) : TickRange();
    for (Tick tick = fresh.from; tick < fresh.to && !gates_.empty(); ++tick) {
        timer_.take(tick, samples.row(tick));
    }
}

} // namespace trackyard::ui
