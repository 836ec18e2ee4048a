#include "ui/panels/replay_bar.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/units.h"

#include <QHBoxLayout>

namespace trackyard::ui {
namespace {

constexpr double kWatchingTime = 5; ///< s that a replay takes

} // namespace

ReplayBar::ReplayBar(RunController& run, RaceView& view, QAction* slowAgain)
    : QWidget(&view), run_(run), view_(view) {
    setObjectName(QStringLiteral("replays"));
    setCursor(Qt::ArrowCursor);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    const auto add = [&](Highlight::Kind kind, const ActionSpec& spec, const QString& word) {
        QAction* action = newAction(this, spec);
        action->setIcon(icon("reset"));
        action->setData(word);
        connect(action, &QAction::triggered, this, [this, kind] { replay(kind); });
        layout->addWidget(buttons_.emplace_back(newButton(action)));
    };
    add(Highlight::Kind::Finish, {"replay-finish", tr("Replay the &Finish")}, tr("Finish"));
    add(Highlight::Kind::Break, {"replay-break", tr("Replay the &Break")}, tr("Break"));
    add(Highlight::Kind::Crash, {"replay-crash", tr("Replay the &Crash")}, tr("Crash"));
    add(Highlight::Kind::Fall, {"replay-fall", tr("Replay the Fa&ll")}, tr("Fall"));
    add(Highlight::Kind::Drop,
        {"replay-drop", tr("Replay the L&oop"), {}, tr("Where a car dropped out of it")}, tr("Loop"));
    layout->addWidget(buttons_.emplace_back(newButton(slowAgain)));
    view.installEventFilter(this);
    connect(&run, &RunController::snapshotChanged, this, &ReplayBar::follow);
    connect(&view, &RaceView::highlightsChanged, this, &ReplayBar::refresh);
    connect(&view, &RaceView::optionsChanged, this, &ReplayBar::refresh);
    refresh();
}

const Highlight* ReplayBar::find(Highlight::Kind kind) const {
    const std::vector<Highlight>& all = view_.highlights();
    const auto found = std::ranges::find(all, kind, &Highlight::kind);
    return found != all.end() && tickOf(found->event) <= run_.snapshot().end ? &*found : nullptr;
}

void ReplayBar::replay(Highlight::Kind kind) {
    const Highlight highlight = *find(kind);
    const double beat = highlight.event.time - highlight.shown.least; // s
    showing_ = {nearestTick(std::max(0.0, highlight.shown.least)),
                nearestTick(highlight.event.time + 2 * beat),
                std::min(1.0, roundDownNicely(3.4 * beat / kWatchingTime))};

    run_.replay(*showing_);
    view_.feature(highlight);
}

void ReplayBar::follow() {
    if (showing_ && run_.caughtUp()) {
        const Tick tick = run_.snapshot().state.tick;
        if (!view_.featured() || tick < showing_->from || tick > showing_->until) {
            showing_.reset();
            if (view_.featured()) {
                view_.endShot();
            }
        }
    }
    refresh();
}

void ReplayBar::refresh() {
    constexpr int kRoomy = 900; // px
    const bool roomy = view_.width() >= kRoomy;
    for (std::size_t kind = 0; kind + 1 < buttons_.size(); ++kind) {
        QAction* action = buttons_[kind]->defaultAction();
        action->setEnabled(find(static_cast<Highlight::Kind>(kind)) != nullptr);
        action->setIconText(roomy ? QString() : action->data().toString());
        buttons_[kind]->setVisible(action->isEnabled());
    }
    buttons_.back()->setToolButtonStyle(roomy ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    const bool ended = run_.snapshot().status == RunStatus::Over && run_.snapshot().state.tick > 0;
    setVisible(view_.purpose() == Purpose::Watching && !run_.playing() && (ended || showing_) &&
               !view_.shot() && view_.camera().mode != CameraMode::Lanes);
    if (!isHidden()) {
        resize(sizeHint());
        move((view_.width() - width()) / 2, view_.heightOfAnnouncement());
    }
}

bool ReplayBar::eventFilter(QObject* /*view*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        refresh();
    }
    return false;
}

} // namespace trackyard::ui
