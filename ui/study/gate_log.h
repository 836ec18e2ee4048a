#pragma once

#include "run/gate_timer.h"
#include "ui/document/document.h"
#include "ui/document/run_controller.h"

namespace trackyard::ui {

/// What the scene's light gates have read in the present run.
class GateLog : public QObject, public TelemetrySink {
    Q_OBJECT

public:
    GateLog(const Document& document, RunController& run, QObject* parent);
    ~GateLog() override;

    const std::vector<Gate>& gates() const { return gates_; }
    /// As far as the run has ever been played.
    const std::vector<Passage>& passages() const { return timer_.passages(); }
    double shareFilled() const { return gates_.empty() ? 1 : run_.shareRead(kPresentRun, bookmark_.read()); }

    command::Watch subscribe(std::span<const ShownRun> runs) override;
    void take(const Samples& samples) override;

signals:
    void changed();

private:
    const Document& document_;
    RunController& run_;
    std::vector<Gate> gates_;
    GateTimer timer_;
    Bookmark bookmark_;
};

} // namespace trackyard::ui
