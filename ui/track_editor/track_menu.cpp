#include "ui/track_editor/track_menu.h"

#include "edit/piece_edits.h"
#include "edit/plan_edits.h"
#include "edit/scene_edits.h"
#include "ui/track_editor/drag_and_drop.h"
#include "ui/track_editor/editor_wording.h"
#include "ui/widgets/controls.h"

namespace trackyard::ui {
namespace {

constexpr int kUsualLaps = 3;

} // namespace

TrackMenu::TrackMenu(Document& document, QWidget* parent)
    : QMenu(tr("&Track"), parent), document_(document),
      circuit_(newAction(this, {"circuit", tr("&Circuit"), Qt::CTRL | Qt::Key_L,
                                tr("Lead the end back to the start, and race for laps")})),
      lift_(newAction(this, {"lift", tr("Rest on the F&loor"), Qt::CTRL | Qt::Key_U})),
      add_(newAction(this, {"add", tr("&Add a Track"), Qt::CTRL | Qt::Key_T})),
      remove_(newAction(this, {"remove-track", tr("&Remove This Track"), Qt::CTRL | Qt::SHIFT | Qt::Key_T})) {
    blocks_ = new QMenu(tr("Add a &Piece"), this);
    for (std::size_t i = 0; i < edit::kBlockCount; ++i) {
        const auto block = static_cast<edit::Block>(i);
        blocks_->addAction(textOf(block).name, this, [this, block] { addBlock(document_, block); });
    }
    insertMenu(circuit_, blocks_);
    insertSeparator(add_);
    patches_ = new QMenu(tr("Road &Surface"), this);
    patches_->setObjectName(QStringLiteral("patches"));
    using Grip = std::optional<Vec2>;
    for (const auto& [name, grip] : {std::pair{tr("&Dry"), Grip()},
                                     {tr("&Wet"), Grip({0.6, 0.6})},
                                     {tr("&Ice"), Grip({0.15, 0.15})},
                                     {tr("Ice on the &Left"), Grip({0.15, 1})},
                                     {tr("Ice on the &Right"), Grip({1, 0.15})},
                                     {tr("Wet on the Left"), Grip({0.6, 1})},
                                     {tr("Wet on the Right"), Grip({1, 0.6})},
                                     {tr("&Sticky"), Grip({1.5, 1.5})},
                                     {tr("Sticky on the Left"), Grip({1.5, 1})},
                                     {tr("Sticky on the Right"), Grip({1, 1.5})}}) {
        patches_->addAction(name, this, [this, chosen = grip] {
            document_.edit(tr("Change the Surface"),
                           [&](edit::Draft& draft) { edit::setGrip(draft, chosen); });
        });
    }
    insertMenu(circuit_, patches_);
    circuit_->setCheckable(true);
    lift_->setIconText(tr("Lift It"));
    connect(circuit_, &QAction::triggered, this, [this](bool closed) {
        document_.edit(closed ? tr("Close the Circuit") : tr("Open the Circuit"),
                       [closed](edit::Draft& draft) {
                           edit::hasPlan(draft) ? edit::setPlanClosed(draft, closed)
                                                : edit::setLaps(draft, closed ? kUsualLaps : 0);
                       });
        refresh();
    });
    connect(lift_, &QAction::triggered, this,
            [this] { document_.edit(tr("Rest on the Floor"), edit::restOnFloor); });
    connect(add_, &QAction::triggered, this, [this] { document_.edit(tr("Add a Track"), edit::addTrack); });
    connect(remove_, &QAction::triggered, this,
            [this] { document_.edit(tr("Remove a Track"), edit::removeTrack); });
    connect(&document, &Document::changed, this, &TrackMenu::refresh);
    refresh();
}

QList<QMenu*> TrackMenu::pieceMenus() const {
    return patches_->isEnabled() ? QList{blocks_, patches_} : QList{blocks_};
}

void TrackMenu::refresh() {
    const edit::Draft& draft = document_.committed();
    for (int block = 0; QAction * action : blocks_->actions()) {
        action->setVisible(edit::suits(static_cast<edit::Block>(block++),
                                       draft.hasTrack() ? draft.track().surface : SurfaceKind::Toy));
    }
    for (QAction* action : {circuit_, lift_, remove_}) {
        action->setEnabled(draft.hasTrack());
    }
    patches_->setEnabled(!draft.selection.pieces.empty() && draft.track().surface == SurfaceKind::Road);
    circuit_->setChecked(draft.hasTrack() && draft.track().laps > 0);
}

} // namespace trackyard::ui
