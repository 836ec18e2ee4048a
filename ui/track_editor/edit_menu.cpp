#include "ui/track_editor/edit_menu.h"

#include "edit/piece_edits.h"
#include "edit/plan_edits.h"
#include "ui/track_editor/gestures.h"
#include "ui/viewport/kind_ui.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"

#include <QClipboard>
#include <QGuiApplication>

namespace trackyard::ui {
namespace {

bool isAboutRider(const edit::Selection& selection) {
    return selection.subject == edit::Subject::Rider && selection.rider;
}

} // namespace

EditMenu::EditMenu(Document& document, QWidget* parent)
    : QMenu(tr("&Edit"), parent), document_(document),
      undo_(newAction(this, {"undo", tr("&Undo"), Qt::CTRL | Qt::Key_Z})),
      redo_(newAction(this, {"redo", tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z})) {
    redo_->setShortcuts({redo_->shortcut(), Qt::CTRL | Qt::Key_Y});
    connect(undo_, &QAction::triggered, &document, &Document::undo);
    connect(redo_, &QAction::triggered, &document, &Document::redo);
    const auto add = [this](const ActionSpec& spec, const std::function<void()>& work) {
        QAction* action = newAction(this, spec);
        connect(action, &QAction::triggered, this, work);
        return action;
    };
    addSeparator();
    needPieces_ << add({"cut", tr("Cu&t"), Qt::CTRL | Qt::Key_X}, [this] {
        copy();
        document_.edit(tr("Cut Pieces"), edit::removePieces);
    });
    needPieces_ << add({"copy", tr("&Copy"), Qt::CTRL | Qt::Key_C}, [this] { copy(); });
    add({"paste", tr("&Paste"), Qt::CTRL | Qt::Key_V}, [this] {
        const std::string text = QGuiApplication::clipboard()->text().toStdString();
        document_.edit(tr("Paste Pieces"), [&](edit::Draft& draft) { edit::pastePieces(draft, text); });
    });
    needPieces_ << add({"duplicate", tr("D&uplicate"), Qt::CTRL | Qt::SHIFT | Qt::Key_D}, [this] {
        document_.edit(tr("Duplicate Pieces"),
                       [](edit::Draft& draft) { edit::pastePieces(draft, edit::copyPieces(draft)); });
    });
    delete_ = add({"delete", tr("&Delete"), Qt::Key_Delete,
                   tr("Delete the selected pieces or members, or take the selected car out")},
                  [this] { remove(); });
    addSeparator();
    needPieces_ << add({"earlier", tr("Move &Earlier"), Qt::CTRL | Qt::Key_Left}, [this] { move(-1); });
    needPieces_ << add({"later", tr("Move &Later"), Qt::CTRL | Qt::Key_Right}, [this] { move(1); });
    selectAll_ = add({"select-all", tr("Select &All"), Qt::CTRL | Qt::Key_A}, [this] {
        edit::Draft draft = document_.committed();
        if (draft.selection.parts) {
            uiOf(draft.scene.bridges[draft.selection.parts->bridge].kind()).selectAllParts(draft);
            draft.selection.subject = edit::Subject::Pieces;
        } else {
            draft.selection =
                selecting(draft.selection, edit::PieceRange{0, draft.track().pieces.size()}.indices());
        }
        document_.select(draft.selection);
    });
    connect(&document, &Document::changed, this, &EditMenu::refresh);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &EditMenu::refresh);
    refresh();
}

void EditMenu::refresh() {
    const QUndoStack& history = document_.undoStack();
    const auto describe = [](QAction* action, const QString& verb, const QString& step) {
        action->setText((verb + u' ' + plainMenuText(step.left(60))).trimmed());
        action->setToolTip(plainToolTip(QStringLiteral("%1 %2 (%3)")
                                            .arg(QString(verb).remove(u'&'), step,
                                                 action->shortcut().toString(QKeySequence::NativeText))));
    };
    describe(undo_, tr("&Undo"), history.undoText());
    describe(redo_, tr("&Redo"), history.redoText());
    undo_->setEnabled(history.canUndo() || document_.dragging());
    redo_->setEnabled(history.canRedo());
    const edit::Draft& draft = document_.committed();
    for (QAction* action : needPieces_) {
        action->setEnabled(!draft.selection.pieces.empty());
    }
    delete_->setEnabled(!draft.selection.pieces.empty() || edit::selectedPoint(draft) ||
                        isAboutRider(draft.selection) ||
                        (draft.selection.parts && !draft.selection.parts->empty()));
    selectAll_->setEnabled(draft.hasTrack() || draft.selection.parts);
}

void EditMenu::copy() const {
    QGuiApplication::clipboard()->setText(toQString(edit::copyPieces(document_.committed())));
}

void EditMenu::remove() {
    const edit::Draft& now = document_.committed();
    if (isAboutRider(now.selection)) {
        document_.edit(tr("Take Out %1").arg(nameOf(now.scene.riders[*now.selection.rider])),
                       [](edit::Draft& draft) {
                           edit::removeRiders(draft, {*draft.selection.rider});
                           draft.selection = selecting(draft.selection, {});
                       });
    } else if (const std::optional<std::size_t> point = edit::selectedPoint(now)) {
        document_.edit(tr("Delete a Point"),
                       [&](edit::Draft& draft) { edit::removePlanPoint(draft, *point); });
    } else if (now.selection.parts) {
        document_.edit(tr("Delete Members"), [](edit::Draft& draft) {
            uiOf(draft.scene.bridges[draft.selection.parts->bridge].kind()).removeSelectedParts(draft);
        });
    } else {
        document_.edit(tr("Delete Pieces"), edit::removePieces);
    }
}

/// Past the neighbouring section, or past one piece from within a section.
void EditMenu::move(int direction) {
    document_.edit(tr("Move Pieces"), [direction](edit::Draft& draft) {
        const edit::Drawing drawing(draft.track(), edit::View::Plan);
        const std::size_t edge =
            direction > 0 ? draft.selection.pieces.back() + 1 : draft.selection.pieces.front();
        if (edge != (direction > 0 ? drawing.ownLayout().size() : 0)) {
            const std::size_t neighbour = direction > 0 ? edge : edge - 1;
            const edit::PieceRange passed = edit::isLevel(drawing.joint(edge))
                                                ? edit::sectionAt(drawing.ownLayout(), neighbour)
                                                : edit::PieceRange{neighbour, neighbour + 1};
            edit::movePieces(draft, direction > 0 ? passed.end : passed.first);
        }
    });
}

} // namespace trackyard::ui
