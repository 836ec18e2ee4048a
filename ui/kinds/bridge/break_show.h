#pragma once

#include "ui/document/run_controller.h"
#include "ui/document/run_preview.h"
#include "ui/experiments/job.h"

namespace trackyard::ui {

/// Shows a load test as a run: the load rises for two seconds, and the break then plays slowly.
class BreakShow : public QObject {
    Q_OBJECT

public:
    BreakShow(Document& document, RunPreview& preview, RunController& run, QObject* parent);

    /// On the open bridge, which fails at `load` (N) on the joint with this id, or else at mid-span.
    void start(double load, const std::string& node);

signals:
    void started();
    /// The user has gone back to their own scene.
    void left();

private:
    void followRun();

    Document& document_;
    RunPreview& preview_;
    RunController& run_;
    std::optional<command::Replay> slowPart_; ///< while it is still to come
    bool showing_ = false;
    Job job_{this};
};

} // namespace trackyard::ui
