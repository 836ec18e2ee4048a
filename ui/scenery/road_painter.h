#pragma once

#include "ui/scenery/chunk.h"
#include "ui/scenery/terrain.h"

namespace trackyard::ui {

/// `scale` is in px/m.
void addRoad(Mesh& mesh, const Chunk& chunk, const Terrain& terrain, double scale);

/// What a road or a railway lies on: verges and an embankment, or the slab of a viaduct or a deck.
void addFormation(Mesh& mesh, const Chunk& chunk, const Terrain& terrain);

/// Of a road with this factor on its grip: ice, wet, dry or sticky.
QRgb surfaceColour(double grip);

/// The wall that ends an embankment at a bridge or a gap.
Mesh abutmentOf(const Track& track, const Frame& end, const Terrain& terrain);

} // namespace trackyard::ui
