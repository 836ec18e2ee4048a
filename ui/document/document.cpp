#include "ui/document/document.h"

#include "core/input_error.h"
#include "edit/inventory_edits.h"
#include "io/scene_writer.h"
#include "platform/file_writer.h"
#include "platform/text_file.h"
#include "ui/document/files.h"
#include "ui/widgets/wording.h"
#include "world/tuning.h"

#include <QCryptographicHash>
#include <QScopedValueRollback>

#include <utility>

namespace trackyard::ui {
namespace {

void snapIfBuilt(edit::Draft& next, const edit::Draft& before) {
    if (next.scene.inventory &&
        (next.scene.tracks != before.scene.tracks || next.scene.inventory != before.scene.inventory)) {
        edit::snapToInventory(next);
    }
}

} // namespace

using edit::modelOf;

/// Holds the draft on the other side of an edit, and any drive that was there. So undoing and redoing are the
/// same exchange, and are exact.
class Document::Step : public QUndoCommand {
public:
    Step(const QString& name, Document& document, edit::Draft next)
        : QUndoCommand(name), document_(document), other_(std::move(next)), firstModel_(otherModel()),
          slide_(document.slide_) {}
    /// For a drive that is discarded without an edit.
    Step(Document& document, LostDrive lost)
        : QUndoCommand(tr("Discard the Drive")), document_(document), lostAtFirst_(std::move(lost)) {}

    void redo() override {
        if (lostAtFirst_) { // whoever pushes it is discarding it
            drive = std::exchange(lostAtFirst_, std::nullopt);
            return;
        }
        const QScopedValueRollback guard(document_.swapping_, this);
        const std::optional<LostDrive> wanted = std::exchange(drive, std::nullopt);
        if (other_) {
            document_.swapWith(*other_, firstModel_ ? std::exchange(firstModel_, {}) : otherModel());
        }
        if (wanted || !other_) {
            emit document_.driveWanted(wanted);
        }
    }
    void undo() override { redo(); }
    int id() const override { return slide_.value_or(-1); }
    /// It has the draft and the drive from before the slide already.
    bool mergeWith(const QUndoCommand* /*later*/) override { return true; }

    std::optional<LostDrive> drive;

private:
    /// A change to the words or the graphs alone keeps the model, and so leaves the run as it is.
    std::shared_ptr<const Model> otherModel() const {
        return sameRun(other_->scene, document_.committed_.scene)
                   ? document_.model_
                   : modelOf(other_->scene, document_.model_.get());
    }

    Document& document_;
    std::optional<edit::Draft> other_;
    std::shared_ptr<const Model>
        firstModel_; ///< models are large, so the undo stack keeps only those of drives
    std::optional<int> slide_;
    std::optional<LostDrive> lostAtFirst_;
};

Document::Document(Scene scene) {
    open(std::move(scene));
}

void Document::open(Scene scene, const QString& file, const QByteArray& digest,
                    const WorkKeeper::Restore& restore) {
    std::shared_ptr<const Model> model = modelOf(scene);
    cancelDrag();
    model_ = std::move(model);
    committed_ = edit::draftOf(std::move(scene));
    committed_.heights = file.isEmpty() ? edit::Heights::Free : edit::Heights::Typed;
    file_ = file;
    fileDigest_ = digest;
    ++revision_;
    undoStack_.clear();
    workChanged_ = false;
    emit opened();
    emit changed();
    if (restore) {
        restore();
    }
    markSaved();
}

bool Document::modified() const {
    return hasUnsavedWork() ||
           (!file_.isEmpty() &&
            work_.write(committed_.scene, WorkKeeper::Weight::Viewpoint) != savedViewpoint_);
}

void Document::noteWork() {
    workChanged_ = true;
    emit workChanged();
}

void Document::keepLostDrive(const LostDrive& drive) {
    if (swapping_ == nullptr) {
        undoStack_.push(new Step(*this, drive));
    } else if (!swapping_->drive) {
        swapping_->drive = drive;
    }
}

void Document::markSaved() {
    workChanged_ = false;
    savedViewpoint_ = work_.write(committed_.scene, WorkKeeper::Weight::Viewpoint);
    undoStack_.setClean();
    emit saved();
}

void Document::save(const QString& file) {
    const std::string text = sceneText(committed_.scene, work_.write(committed_.scene));
    if (text.size() > kLargestFile) {
        throw InputError("this scene would be too large to open again; remove some of it");
    }
    const JsonFile opensAgain("the scene as it would be saved",
                              DecodedText{text}); // it may have too many values
    writeFile(toPath(file), text);
    file_ = file;
    fileDigest_ = digestOf(text);
    markSaved();
}

void Document::apply(const QString& name, const Change& change) {
    cancelDrag();
    edit::Draft next = committed_;
    change(next);
    snapIfBuilt(next, committed_);
    commit(name, std::move(next));
}

void Document::edit(const QString& name, const Change& change) {
    try {
        apply(name, change);
    } catch (const InputError& error) {
        emit refused(sentence(error.what()));
    }
}

void Document::commit(const QString& name, edit::Draft next) {
    if (next.scene == committed_.scene) {
        committed_.picked = next.picked; // as when a car is picked for the lane that it is in
        select(next.selection);
        return;
    }
    const bool selects = next.selection != committed_.selection;
    undoStack_.push(new Step(name, *this, std::move(next)));
    if (selects) {
        emit selected();
    }
}

void Document::swapWith(edit::Draft& other, std::shared_ptr<const Model> model) {
    std::swap(committed_, other);
    model_ = std::move(model);
    ++revision_;
    emit edited();
    emit changed();
}

void Document::select(const edit::Selection& selection) {
    if (selection != committed_.selection) {
        cancelDrag();
        committed_.selection = selection;
        emit changed();
        emit selected();
    }
}

void Document::predictFor(std::size_t rider) {
    cancelDrag();
    edit::Selection& selection = committed_.selection;
    if (const std::size_t track = trackOf(committed_.scene.riders.at(rider), committed_.scene);
        track != selection.track) {
        selection = {.track = track};
    }
    selection.rider = rider;
    selection.subject = selection.pieces.empty() ? edit::Subject::Rider : selection.subject;
    emit changed();
}

void Document::beginDrag() {
    cancelDrag();
    dragging_ = true;
    emit changed();
}

void Document::preview(const Change& change) {
    if (!dragging_) {
        return;
    }
    try {
        edit::Draft next = committed_;
        change(next);
        snapIfBuilt(next, committed_);
        preview_ = std::move(next);
    } catch (const InputError& error) {
        preview_.reset();
        emit refused(sentence(error.what()));
    }
    ++revision_;
    emit changed();
}

void Document::commitDrag(const QString& name) {
    if (!preview_) {
        cancelDrag();
        return;
    }
    edit(name, [next = *preview_](edit::Draft& draft) { draft = next; });
}

void Document::cancelDrag() {
    if (std::exchange(dragging_, false)) {
        revision_ += preview_ ? 1U : 0U;
        preview_.reset();
        emit dragEnded();
        emit changed();
    }
}

void Document::undo() {
    dragging_ ? cancelDrag() : undoStack_.undo();
}

void Document::redo() {
    dragging_ ? cancelDrag() : undoStack_.redo();
}

QByteArray digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256);
}

} // namespace trackyard::ui
