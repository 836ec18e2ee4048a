#include "ui/shell/scene_files.h"

#include "io/scene_file.h"
#include "ui/document/files.h"
#include "ui/document/recovery.h"
#include "ui/document/save_dialog.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/wording.h"

#include <QFileDialog>

namespace trackyard::ui {
namespace {

constexpr qsizetype kMostRecent = 9;

} // namespace

QString titleOf(const Document& document) {
    if (const QString title = toQString(document.committed().scene.title).simplified(); !title.isEmpty()) {
        return title;
    }
    return document.file().isEmpty() ? SceneFiles::tr("Untitled")
                                     : QFileInfo(document.file()).completeBaseName();
}

SceneFiles::SceneFiles(const Library& library, GarageStore& garage, Document& document, RunPreview& preview,
                       QWidget* window)
    : QMenu(tr("&File"), window), library_(library), garage_(garage), document_(document), preview_(preview),
      new_(ui::newAction(this, {"new", tr("&New…"), Qt::CTRL | Qt::Key_N, tr("Build something new")})),
      newMenu_(addMenu(tr("New at On&ce"))),
      open_(ui::newAction(this, {"open", tr("&Open…"), Qt::CTRL | Qt::Key_O, tr("Open a scene file")})),
      recent_(addMenu(tr("Open &Recent"))),
      save_(ui::newAction(this, {"save", tr("Sa&ve"), Qt::CTRL | Qt::Key_S})) {
    recent_->setObjectName(QStringLiteral("recent"));
    recent_->setToolTipsVisible(true);
    insertSeparator(save_);
    connect(new_, &QAction::triggered, this, [this] {
        if (const std::optional<std::size_t> chosen = chooseNewScene(parentWidget(), library_, offers_)) {
            begin(offers_[*chosen].make);
        }
    });
    connect(open_, &QAction::triggered, this, &SceneFiles::chooseFile);
    connect(recent_, &QMenu::aboutToShow, this, &SceneFiles::listRecent);
    connect(save_, &QAction::triggered, this, &SceneFiles::save);
    connect(ui::newAction(this, {"save-as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S}),
            &QAction::triggered, this, &SceneFiles::saveAs);
    addSeparator();
    addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close);
}

SceneFiles::Opened SceneFiles::read(const QString& scene) const {
    const std::filesystem::path path = library_.locate(QFile::encodeName(scene).toStdString());
    const std::string bytes = readBytes(path);
    const JsonFile file(path.string(), bytes);
    Opened opened{readScene(file, garage_.all()), QFileInfo(path).absoluteFilePath(), digestOf(bytes)};
    opened.name = opened.file;
    const auto model = file.read(
        [&](const JsonNode& /*root*/) { return edit::modelOf(opened.scene); }); // for the line of any fault
    opened.restore = document_.work().read(file, model);
    const auto isIt = [&](const ShippedScene& shipped) { return QFileInfo(shipped.file) == QFileInfo(path); };
    if (std::ranges::any_of(library_.scenes(), isIt)) {
        opened.file.clear();
    }
    return opened;
}

void SceneFiles::adopt(Opened opened) {
    handout_ = opened.scene.lesson.has_value();
    document_.open(std::move(opened.scene), opened.file, opened.digest, opened.restore);
    remember(opened.file);
    if (!opened.name.isEmpty()) {
        memory.last = opened.name;
        emit memoryChanged();
    }
}

void SceneFiles::open(const QString& scene) {
    adopt(read(scene));
}

bool SceneFiles::tryToOpen(const QString& scene) {
    try {
        // It is read first, so that nobody gives up their changes for a file that will not open.
        Opened opened = read(scene);
        const bool asks = document_.modified();
        if (!mayDiscard()) {
            return false;
        }
        adopt(asks ? read(scene) : std::move(opened)); // the answer may have been to save this very file
        return true;
    } catch (const InputError& error) {
        showProblem(parentWidget(), tr("This scene cannot be opened."), QString::fromUtf8(error.what()));
        return false;
    }
}

void SceneFiles::addNewScene(NewScene offer) {
    connect(ui::newAction(newMenu_, offer.action), &QAction::triggered, this,
            [this, offer] { begin(offer.make); });
    offers_.push_back(std::move(offer));
}

bool SceneFiles::begin(const std::function<Scene()>& make) {
    if (!mayDiscard()) {
        return false;
    }
    adopt({make()});
    emit begun();
    return true;
}

void SceneFiles::chooseFile() {
    const QString file = QFileDialog::getOpenFileName(parentWidget(), tr("Open a Scene"), memory.folder,
                                                      tr("Scenes (*.trackyard *.json);;All files (*)"));
    if (!file.isEmpty()) {
        tryToOpen(file);
    }
}

bool SceneFiles::mayDiscard() {
    finishTyping(*parentWidget());
    document_.cancelDrag();
    if (experimentIsRunning && experimentIsRunning() &&
        ask(parentWidget(), tr("An experiment is still running, and what it has found would be lost."),
            {{tr("&Let It Run"), QMessageBox::RejectRole}, {tr("&Drop It"), QMessageBox::DestructiveRole}}) !=
            QMessageBox::DestructiveRole) {
        return false;
    }
    preview_.goBack();
    if (!document_.modified()) {
        return true;
    }
    const QString question =
        document_.hasUnsavedWork()
            ? tr("Save the changes to “%1”?")
            : tr("Save “%1” with this workspace, camera and zoom? Nothing else has changed.");
    const auto answer = ask(parentWidget(), question.arg(titleOf(document_).left(80)),
                            {{tr("&Save"), QMessageBox::AcceptRole},
                             {tr("&Discard"), QMessageBox::DestructiveRole},
                             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::AcceptRole ? save() : answer == QMessageBox::DestructiveRole;
}

bool SceneFiles::save() {
    if (document_.file().isEmpty() || handout_) {
        return saveAs();
    }
    const QString name = QFileInfo(document_.file()).fileName();
    const std::optional<std::string> now = bytesIn(document_.file());
    if (now && digestOf(*now) != document_.fileDigest()) {
        return askToSaveOver(tr("%1 has been changed by another program since it was opened here. Saving "
                                "over it would lose those changes.")
                                 .arg(name),
                             tr("&Save Over It"));
    }
    if (now && JsonFile(name.toStdString(), *now).hasComments()) {
        return askToSaveOver(tr("%1 has comments in it, which saving does not keep.").arg(name),
                             tr("&Save Without Them"));
    }
    return tryToSave(document_.file());
}

bool SceneFiles::askToSaveOver(const QString& loss, const QString& anyway) {
    const auto answer = ask(parentWidget(), loss,
                            {{tr("Save &As…"), QMessageBox::AcceptRole},
                             {anyway, QMessageBox::DestructiveRole},
                             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::DestructiveRole ? tryToSave(document_.file())
                                                  : answer == QMessageBox::AcceptRole && saveAs();
}

bool SceneFiles::saveAs() {
    finishTyping(*parentWidget());
    document_.cancelDrag();
    const QString name =
        document_.file().isEmpty()
            ? QDir(memory.folder)
                  .filePath(titleOf(document_).left(60).replace(u'/', u'-') + QStringLiteral(".trackyard"))
            : document_.file();
    const QFileInfo usual(name);
    const std::optional<SaveTarget> target = askWhereToSave(
        parentWidget(),
        {tr("Save the Scene"),
         {tr("Scenes (*.trackyard *.json)")},
         handout_ ? usual.absoluteDir().filePath(tr("%1, my work.trackyard").arg(usual.completeBaseName()))
                  : usual.absoluteFilePath()});
    return target && tryToSave(target->file);
}

bool SceneFiles::tryToSave(const QString& file) {
    finishTyping(*parentWidget());
    preview_.goBack();
    try {
        document_.save(file);
    } catch (const InputError& error) {
        showProblem(parentWidget(),
                    tr("The scene was not saved. It is still open, and any older file is as it was."),
                    sentence(error.what()));
        return false;
    }
    handout_ = false;
    remember(file);
    return true;
}

void SceneFiles::offerOrphans(Recovery& recovery) {
    for (const Orphan& orphan : recovery.orphans()) {
        const QString name =
            orphan.file.isEmpty() ? tr("a scene that was never saved") : QFileInfo(orphan.file).fileName();
        const auto answer = ask(parentWidget(),
                                tr("Trackyard closed unexpectedly. It kept your changes to %1, made on %2.")
                                    .arg(name, QLocale().toString(orphan.time, QLocale::ShortFormat)),
                                {{tr("&Restore"), QMessageBox::AcceptRole},
                                 {tr("&Discard"), QMessageBox::DestructiveRole},
                                 {tr("Ask &Later"), QMessageBox::RejectRole}});
        try {
            if (answer == QMessageBox::DestructiveRole) {
                Recovery::discard(orphan);
            } else if (answer == QMessageBox::AcceptRole) {
                recovery.restore(orphan);
                return;
            }
        } catch (const InputError& error) {
            showProblem(parentWidget(), tr("The changes cannot be restored."),
                        QString::fromUtf8(error.what()));
        }
    }
}

void SceneFiles::remember(const QString& file) {
    if (!file.isEmpty()) {
        memory.last = file;
        memory.folder = QFileInfo(file).absolutePath();
        memory.recent.removeAll(file);
        memory.recent = (QStringList{file} + memory.recent).mid(0, kMostRecent);
        emit memoryChanged();
    }
}

void SceneFiles::listRecent() {
    recent_->clear();
    for (const QString& file : memory.recent) {
        const QString text = QStringLiteral("&%1  %2").arg(QString::number(recent_->actions().size() + 1),
                                                           plainMenuText(QFileInfo(file).fileName()));
        recent_->addAction(text, this, [this, file] { tryToOpen(file); })->setToolTip(plainToolTip(file));
    }
    if (memory.recent.isEmpty()) {
        recent_->addAction(tr("None yet"))->setEnabled(false);
    }
}

} // namespace trackyard::ui
