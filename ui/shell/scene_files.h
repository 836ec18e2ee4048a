#pragma once

#include "ui/document/garage_store.h"
#include "ui/document/run_preview.h"
#include "ui/shell/new_dialog.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace trackyard::ui {

class Recovery;

/// The File menu, and the questions that keep work from being lost.
class SceneFiles : public QMenu {
    Q_OBJECT

public:
    SceneFiles(const Library& library, GarageStore& garage, Document& document, RunPreview& preview,
               QWidget* window);

    QAction* newAction() const { return new_; }
    /// New offers them in the order in which they are added.
    void addNewScene(NewScene offer);
    QAction* openAction() const { return open_; }
    QAction* saveAction() const { return save_; }

    /// Opens a file or a shipped scene. Throws an InputError, and then leaves the open scene as it was.
    void open(const QString& scene);
    /// The same, but first asks about unsaved changes, and says in a message what is wrong. Returns whether
    /// it opened.
    bool tryToOpen(const QString& scene);
    /// Opens a new scene to be built, once it has asked about unsaved changes. Returns whether it did.
    bool begin(const std::function<Scene()>& make);
    /// Says in a message what is wrong. Returns whether it saved.
    bool tryToSave(const QString& file);
    /// Asks about a running experiment and unsaved changes, if there are any. Returns whether the scene may
    /// go.
    bool mayDiscard();
    /// Asks about each piece of work that a crash left behind, until one is taken back.
    void offerOrphans(Recovery& recovery);

    /// What is remembered between starts.
    struct Memory {
        QString folder; ///< where file dialogs start
        QStringList recent;
        QString last; ///< the file or the shipped scene that was opened or saved last
    };
    Memory memory;

    /// Each is offered a file that is dropped on the window, and returns whether that was one for it.
    std::vector<std::function<bool(const QString&)>> importers;

    /// Whether an experiment is running, which would be dropped with the scene.
    std::function<bool()> experimentIsRunning;

signals:
    /// A new scene is open, to be built.
    void begun();
    void memoryChanged();

private:
    struct Opened {
        Scene scene;
        QString file; ///< empty for a shipped scene, which is never saved over
        QByteArray digest;
        WorkKeeper::Restore restore;
        QString name; ///< by which to open it again
    };

    Opened read(const QString& scene) const;
    void adopt(Opened opened);
    void chooseFile();
    bool save();
    bool saveAs();
    /// Returns whether it was saved, here or elsewhere.
    bool askToSaveOver(const QString& loss, const QString& anyway);
    void remember(const QString& file);
    void listRecent();

    const Library& library_;
    GarageStore& garage_;
    Document& document_;
    RunPreview& preview_;
    QAction* new_;
    QMenu* newMenu_;
    std::vector<NewScene> offers_;
    QAction* open_;
    QMenu* recent_;
    QAction* save_;
    bool handout_ = false; ///< a lesson as it was opened, which others may need too
};

/// The scene's title, or else its file's name.
QString titleOf(const Document& document);

} // namespace trackyard::ui
