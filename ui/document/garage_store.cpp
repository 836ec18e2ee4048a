#include "ui/document/garage_store.h"

#include "edit/scene_edits.h"
#include "io/garage_file.h"
#include "io/own_cars.h"
#include "io/text_file.h"
#include "ui/document/safe_file.h"
#include "ui/style/wording.h"

#include <QDateTime>
#include <QLockFile>
#include <QUuid>

namespace trackyard::ui {
namespace {

constexpr int kLockPatience = 3000; ///< ms

} // namespace

GarageStore::GarageStore(const Library& library, const QString& folder) : library_(library), folder_(folder) {
    try {
        own_ = readOwnGarage(folder_.filesystemPath());
    } catch (const InputError& error) {
        problem_ = QString::fromUtf8(error.what());
    }
}

void GarageStore::change(const std::function<void(Garage&)>& work) {
    const QString file = QString::fromStdString(ownGarageFile(folder_.filesystemPath()).string());
    folder_.mkpath(QStringLiteral("."));
    QLockFile lock(file + QStringLiteral(".lock"));
    if (!lock.tryLock(kLockPatience) && lock.error() == QLockFile::LockFailedError) {
        throw InputError(tr("another program is changing %1; try again").arg(file).toStdString());
    }
    const Garage before = readOwnGarage(folder_.filesystemPath());
    Garage after = before;
    work(after);
    const std::string text = garageText(after);
    if (text.size() > kLargestFile) {
        throw InputError(tr("the garage would be too large to read again").toStdString());
    }
    // What cannot be read back is not written.
    after = readGarage(JsonFile(tr("the garage").toStdString(), text));
    saveSafely(file, text);
    for (const GarageEntry& entry : before) {
        if (!entry.photo.empty() && std::ranges::count(after, entry.photo, &GarageEntry::photo) == 0) {
            QFile::remove(photoFile(entry.photo));
        }
    }
    own_ = std::move(after);
    problem_.clear();
    emit changed();
}

void GarageStore::setAside() {
    QFile file(ownGarageFile(folder_.filesystemPath()));
    if (!file.rename(file.fileName() +
                     QDateTime::currentDateTime().toString(QStringLiteral(".yyyy-MM-dd-hhmmss")))) {
        throw InputError(file.errorString().toStdString());
    }
    problem_.clear();
    emit changed();
}

QString GarageStore::addPhoto(const QImage& photo) const {

    const QString name = QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".png");
    folder_.mkpath(QStringLiteral("photos"));
    savePicture(photo, photoFile(name.toStdString()));
    return name;
}

QImage GarageStore::photoOf(const GarageEntry& entry) const {
    return entry.photo.empty() ? QImage() : QImage(photoFile(entry.photo));
}

Garage GarageStore::drawRacers(Garage entries, SurfaceKind surface) {
    return edit::drawRacers(std::move(entries), surface, std::mt19937(random_()));
}

/// Only the name counts, so that no entry can reach a file outside the folder.
QString GarageStore::photoFile(const std::string& name) const {
    return folder_.filePath(QStringLiteral("photos/") + QFileInfo(toQString(name)).fileName());
}

} // namespace trackyard::ui
