// Making up trains. A position is the index, among a train's vehicles as its spec lists them, that something
// comes before.
#pragma once

#include "edit/forms.h"
#include "kinds/train/spec.h"

namespace trackyard::edit {

/// A line with a train on it, made of the first locomotive and the first wagon among the entries.
Scene newRailway(const Garage& entries);

/// The selected rider if it is a train, and otherwise the first that is, on the selected track if there is
/// one.
std::optional<std::size_t> chosenTrain(const Draft& draft);
/// Of the selected vehicle of the selected train.
std::size_t stockIndex(const Draft& draft);
train::RollingStock& selectedStock(Draft& draft);
Selection selectingStock(const Draft& draft, std::size_t rider, std::size_t stock);

/// Has `change` alter the selected train, and moves that forward if it then needs more track behind it.
void changeTrain(Draft& draft, const std::function<void(train::Spec&)>& change);

/// At the back of the chosen train if that is in this lane of the selected track, and otherwise as a new one.
void addToLane(Draft& draft, const GarageEntry& entry, int lane);
/// A new train ahead of the others on the selected track. It is given controls if it is the first and has
/// motors.
void addTrain(Draft& draft, const GarageEntry& entry, int lane);

/// At the back of a train that stands there or nearly, and otherwise as a new one with its middle there.
void addAt(Draft& draft, const GarageEntry& entry, std::size_t line, double s);

// These act on the selected train and its selected vehicle. Vehicles that share wheelframes go together.
void insertStock(Draft& draft, const GarageEntry& entry, std::size_t position);
void moveStock(Draft& draft, std::size_t position);
void turnStock(Draft& draft);
/// As a train of its own.
Vehicle selectedAlone(const Draft& draft);
/// One of a run of like ones. The train goes with its last vehicle.
void removeStock(Draft& draft);

/// Shares a force (N) among a vehicle's wheelsets, in proportion to what they have, or evenly if that is
/// nothing.
void setForce(train::RollingStock& stock, double train::Wheelset::* torque, double force);

/// A train's vehicles, each with the train's name and paint unless it has its own.
std::vector<train::RollingStock> stockOf(const Vehicle& train);
inline bool isTrain(const Vehicle& vehicle) {
    return vehicle.spec.is<train::Spec>();
}

/// Of the selected vehicle.
Form stockForm(const Draft& draft);

/// Puts a train's north end at a place on a track, or as near to that as it fits.
void moveTrain(Draft& draft, std::size_t rider, std::size_t track, double s);
/// Gives a scene with one line a train that drives itself along it, if that fits.
Scene withAutomaticTrain(Scene scene, const Garage& entries);

} // namespace trackyard::edit
