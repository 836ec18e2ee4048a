#include "ui/kinds/bridge/break_show.h"

#include "core/quantity.h"
#include "edit/crossing_edits.h"
#include "kinds/bridge/edits.h"
#include "ui/kinds/bridge/marks.h"
#include "world/step.h"
#include <numeric>

namespace trackyard::ui {
namespace {

constexpr double kRisingTime = 2; ///< s

/// Nothing if it has not broken by the time that the load has risen by half again.
std::optional<Tick> firstBreakIn(const Scene& scene, const experiment::ParallelJob& job) {
    const std::shared_ptr<const Model> model = edit::modelOf(scene);
    State state = model->initial;
    std::vector<Event> events;
    while (events.empty() && state.time() < 1.5 * kRisingTime && !step(*model, state, events)) {
        job.check();
    }
    return events.empty() ? std::nullopt : std::optional(state.tick);
}

} // namespace

BreakShow::BreakShow(Document& document, RunPreview& preview, RunController& run, QObject* parent)
    : QObject(parent), document_(document), preview_(preview), run_(run) {
    connect(&run, &RunController::snapshotChanged, this, &BreakShow::followRun);
    connect(&preview, &RunPreview::changed, this, [this] {
        const edit::Draft& draft = document_.committed();
        if (!preview_.active() && std::exchange(showing_, false) && draft.selection.parts &&
            !edit::openBridge(draft).test.rate) {
            emit left();
        }
    });
    connect(&document, &Document::opened, this, [this] { showing_ = false; });
    connect(&document, &Document::edited, &job_, &Job::abandon);
    connect(&document, &Document::opened, &job_, &Job::abandon);
}

void BreakShow::start(double load, const std::string& node) {
    edit::Draft draft = document_.committed();
    edit::openBridge(draft).test = {tidied(load / kRisingTime), node};
    const std::size_t index = draft.selection.parts.value().bridge;
    const double span = edit::spanOf(draft.scene, index);
    // What is shown slowly is the start of the fall, which the load makes far quicker than gravity alone
    // would.
    const double pull = std::max(1.0, draft.scene.world.gravity) +
                        load / bridge::Structure(edit::openBridge(draft)).ownMass; // m/s²
    const double falling = std::max(0.02, 1.5 * std::sqrt(span / pull));           // s
    std::vector<std::size_t> riders(draft.scene.riders.size());
    std::iota(riders.begin(), riders.end(), 0);
    edit::removeRiders(draft, riders);
    draft.scene.duration = 1.5 * kRisingTime + std::ceil(3 * falling);
    job_.start(
        [this, scene = draft.scene, index, falling](const experiment::ParallelJob& job) -> Job::Showing {
            return [this, scene, index, falling, broke = firstBreakIn(scene, job)] {
                preview_.start(scene, tr("the bridge under a rising load"));
                document_.select(edit::selectingBridge(document_.committed(), index));
                showing_ = preview_.active();
                emit started();
                if (broke && preview_.active()) {
                    slowPart_ = {std::max<Tick>(1, *broke - nearestTick(falling / 6)),
                                 *broke + nearestTick(falling), std::min(1.0, falling / 5)};
                    run_.replay({0, slowPart_->from, 1});
                }
            };
        });
}

void BreakShow::followRun() {
    if (slowPart_ && run_.caughtUp() && !run_.playing()) {
        const command::Replay slow = *std::exchange(slowPart_, std::nullopt);
        if (preview_.active() && run_.snapshot().state.tick == slow.from) {
            run_.replay(slow);
        }
    }
}

} // namespace trackyard::ui
