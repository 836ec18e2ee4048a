#include "ui/document/garage_store.h"

#include "edit/lane_edits.h"
#include "io/own_cars.h"
#include "ui/document/files.h"
#include "ui/widgets/wording.h"

#include <QDateTime>
#include <QUuid>

namespace trackyard::ui {

GarageStore::GarageStore(const Library& library, const QString& folder) : library_(library), folder_(folder) {
    try {
        own_ = readOwnGarage(folder_.filesystemPath());
    } catch (const InputError& error) {
        problem_ = QString::fromUtf8(error.what());
    }
}

void GarageStore::change(const std::function<void(Garage&)>& work) {
    Garage before;
    Garage after = changeOwnGarage(folder_.filesystemPath(), [&](Garage& own) {
        before = own;
        work(own);
    });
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
