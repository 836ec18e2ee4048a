#pragma once

#include "edit/draft.h"
#include "kinds/car/spec.h"

namespace trackyard::edit {

inline bool isPowered(const Vehicle& vehicle) {
    return vehicle.spec.is<car::Spec>();
}

void makeRacer(Rider& rider);

/// A road of four lanes with a first straight, and one of these cars in each lane.
Scene newRoad(std::span<const GarageEntry> cars);

/// A scene of one road with a plan, with four of the shipped racers on its grid. The slowest is in front.
Scene withRacers(Scene scene, const Garage& garage);

/// Puts three loaded trucks and a bus on the selected road, in place of its riders. It lengthens the road
/// before a bridge if they need that.
void sendConvoy(Draft& draft, const Garage& garage);

} // namespace trackyard::edit
