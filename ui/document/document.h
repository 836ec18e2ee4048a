#pragma once

#include "edit/draft.h"
#include "io/json_file.h"
#include "ui/document/lost_drive.h"
#include "ui/document/work.h"
#include "world/model.h"

#include <QUndoStack>

#include <functional>
#include <memory>

namespace trackyard::ui {

using Change = std::function<void(edit::Draft&)>;

/// The open scene, with its selection, its undo stack and its file. Only a scene that compiles gets into it.
///
/// A drag shows previews, each made afresh from the scene as it was, and ends in one step of the undo stack
/// or in none.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Scene scene);

    /// What to show: a drag's preview, or else the committed draft.
    const edit::Draft& draft() const { return preview_ ? *preview_ : committed_; }
    const edit::Draft& committed() const { return committed_; }
    /// Of the committed draft.
    const std::shared_ptr<const Model>& model() const { return model_; }
    /// Goes up whenever the scene to show changes.
    std::uint64_t revision() const { return revision_; }
    /// Empty for a new or a shipped scene.
    const QString& file() const { return file_; }
    /// Of that file's bytes, as they were last opened or saved here.
    const QByteArray& fileDigest() const { return fileDigest_; }
    /// Whether the scene or the work with it differs from the file.
    bool hasUnsavedWork() const { return !undoStack_.isClean() || workChanged_; }
    /// The same, or that a file of the user's own is looked at otherwise than it was saved.
    bool modified() const;
    Work& work() { return work_; }
    const Work& work() const { return work_; }
    /// For whoever has changed a part of that work.
    void noteWork();
    /// Lets undo bring it back, with the edit that discards it or as a step of its own.
    void keepLostDrive(const LostDrive& drive);
    QUndoStack& undoStack() { return undoStack_; }

    /// These three throw an InputError, and then leave the document as it was.
    void open(Scene scene, const QString& file = {}, const QByteArray& digest = {},
              const WorkKeeper::Restore& restore = {});
    void save(const QString& file);
    void apply(const QString& name, const Change& change);
    /// As `apply`, but says what is wrong through `refused`.
    void edit(const QString& name, const Change& change);
    /// Never a step of the undo stack.
    void select(const edit::Selection& selection);

    /// For a car that was picked in the race. It takes the prediction, and `selected` is not emitted.
    void predictFor(std::size_t rider);

    /// The edits between these two take effect one by one, and are one step of the undo stack.
    void beginSlide() { slide_ = ++slides_; }
    void endSlide() { slide_.reset(); }

    void beginDrag();
    bool dragging() const { return dragging_; }
    bool previewing() const { return preview_.has_value(); }
    void preview(const Change& change);
    void commitDrag(const QString& name);
    void cancelDrag();

    /// During a drag, they cancel it and do nothing else.
    void undo();
    void redo();

signals:
    /// Another scene has taken the place of this one.
    void opened();
    /// The committed scene has changed.
    void edited();
    /// The draft to show has changed in any way, after either of those or on its own.
    void changed();
    /// The user has picked something, or has added it.
    void selected();
    void dragEnded();
    /// It has been saved or opened, and so is as its file is.
    void saved();
    void workChanged();
    /// Undo or redo asks for this drive, or for none.
    void driveWanted(const std::optional<trackyard::ui::LostDrive>& drive);
    void refused(const QString& reason);

private:
    class Step;

    void markSaved();
    void commit(const QString& name, edit::Draft next);
    void swapWith(edit::Draft& other, std::shared_ptr<const Model> model);

    edit::Draft committed_;
    std::optional<edit::Draft> preview_;
    std::shared_ptr<const Model> model_;
    std::uint64_t revision_ = 0;
    bool dragging_ = false;
    std::optional<int> slide_; ///< its number, while there is one
    int slides_ = 0;
    QString file_;
    QByteArray fileDigest_;
    QUndoStack undoStack_;
    Step* swapping_ = nullptr; ///< the one that is being done or undone
    Work work_;
    bool workChanged_ = false;
    JsonParts savedViewpoint_;
};

QByteArray digestOf(std::string_view bytes);

} // namespace trackyard::ui
