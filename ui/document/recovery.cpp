#include "ui/document/recovery.h"

#include "io/scene_file.h"
#include "io/scene_writer.h"
#include "platform/file_writer.h"
#include "platform/text_file.h"
#include "ui/document/files.h"
#include "ui/widgets/wording.h"

#include <QUuid>

namespace trackyard::ui {
namespace {

constexpr int kDelay = 250;      ///< ms, so that a burst of edits is written once
constexpr int kWorkDelay = 5000; ///< ms, likewise for a drive, which changes with every key

QString lockOf(const QString& copy) {
    return copy + QStringLiteral(".lock");
}

/// Holds the path of the scene's own file.
QString noteOf(const QString& copy) {
    return copy + QStringLiteral(".path");
}

/// Holds that file's digest, so that what another program has changed in it is still noticed after a crash.
QString digestFileOf(const QString& copy) {
    return copy + QStringLiteral(".digest");
}

} // namespace

Recovery::Recovery(Document& document, const RunPreview& preview, const QString& folder)
    : document_(document), preview_(preview), folder_(folder),
      copy_(folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".trackyard"))) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::update);
    connect(&document, &Document::edited, this, [this] {
        if (!delay_.isActive() || delay_.remainingTime() > kDelay) {
            delay_.start(kDelay);
        }
    });
    connect(&document, &Document::workChanged, this, [this] {
        if (!delay_.isActive()) {
            delay_.start(kWorkDelay);
        }
    });
    connect(&document, &Document::saved, this, &Recovery::update);
}

Recovery::~Recovery() {
    discard({copy_});
}

bool Recovery::update() {
    if (!document_.hasUnsavedWork()) {
        discard({copy_});
        lock_.reset();
        return true;
    }
    try {
        if (!lock_) {
            lock_.emplace(toPath(lockOf(copy_)), FileLock::Patience::GiveUp);
        }
        writeFile(toPath(noteOf(copy_)), document_.file().toStdString());
        writeFile(toPath(digestFileOf(copy_)), document_.fileDigest().toStdString());
        writeFile(toPath(copy_), sceneText(preview_.ownScene(), document_.work().write(preview_.ownScene())));
        return true;
    } catch (const InputError& error) {
        emit failed(tr("Unsaved work is not protected against a crash. %1").arg(sentence(error.what())));
        return false;
    }
}

std::vector<Orphan> Recovery::orphans() const {
    std::vector<Orphan> found;
    for (const QFileInfo& copy :
         folder_.entryInfoList({QStringLiteral("*.trackyard")}, QDir::Files, QDir::Time)) {
        const FileLock lock(toPath(lockOf(copy.filePath())), FileLock::Patience::GiveUp);
        if (lock.held()) {
            found.push_back({copy.filePath(), toQString(bytesIn(noteOf(copy.filePath())).value_or("")),
                             copy.lastModified()});
        }
    }
    return found;
}

void Recovery::restore(const Orphan& orphan) {
    const JsonFile file(orphan.copy.toStdString(), readBytes(orphan.copy.toStdString()));
    const Scene scene = readScene(file, {});
    document_.open(scene, orphan.file,
                   QByteArray::fromStdString(bytesIn(digestFileOf(orphan.copy)).value_or("")),
                   document_.work().read(file, edit::modelOf(scene)));
    document_.undoStack().resetClean();
    if (update()) {
        discard(orphan);
    }
}

void Recovery::discard(const Orphan& orphan) {
    QFile::remove(orphan.copy);
    QFile::remove(noteOf(orphan.copy));
    QFile::remove(digestFileOf(orphan.copy));
    QFile::remove(lockOf(orphan.copy));
}

} // namespace trackyard::ui
