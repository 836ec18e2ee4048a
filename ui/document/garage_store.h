#pragma once

#include "edit/lane_edits.h"
#include "io/library.h"

#include <QDir>
#include <QImage>
#include <QObject>

#include <functional>
#include <random>

namespace trackyard::ui {

/// The shipped garage, and the user's own cars and photos in their data folder.
class GarageStore : public QObject {
    Q_OBJECT

public:
    GarageStore(const Library& library, const QString& folder);

    const Garage& shipped() const { return library_.garage(); }
    const Garage& own() const { return own_; }
    Garage all() const { return library_.garageWith(own_); }
    /// Why the user's own cars could not be read, if they could not.
    const QString& problem() const { return problem_; }

    /// As changeOwnGarage, and it deletes the photos that are no longer used.
    void change(const std::function<void(Garage&)>& work);

    /// Renames a damaged file, so that a new one can begin. Throws an InputError.
    void setAside();

    /// Stores a copy, and returns its name for GarageEntry::photo. Throws an InputError.
    QString addPhoto(const QImage& photo) const;
    /// Null if it has none, or if the file is gone.
    QImage photoOf(const GarageEntry& entry) const;

    /// Cars for the lanes of a surface, drawn at random from these entries.
    Garage drawRacers(Garage entries, SurfaceKind surface);
    /// Makes the draws that follow repeatable.
    void seedDraws(std::uint32_t seed) { random_.seed(seed); }

signals:
    void changed();

private:
    QString photoFile(const std::string& name) const;

    const Library& library_;
    QDir folder_;
    Garage own_;
    QString problem_;
    std::mt19937 random_{std::random_device()()};
};

} // namespace trackyard::ui
