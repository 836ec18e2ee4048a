#pragma once

// What the editor calls things.

#include "edit/blocks.h"
#include "edit/handles.h"
#include "run/predictor.h"

#include <QString>

namespace trackyard::ui {

struct BlockText {
    QString name;
    QString shortName; ///< for a tile
    QString help;
};

BlockText textOf(edit::Block block);
/// Such as "Left turn".
QString pieceName(const Piece& piece);
/// The same with the block that it is a part of, such as "Hill, bend down".
QString pieceName(const TrackSpec& track, std::size_t piece);
QString gripName(edit::Grip grip);
/// Such as "Radius 12 cm".
QString readout(edit::Grip grip, double value);
/// In centimetres below a metre.
QString lengthText(double metres);

/// What the car will do, in a sentence.
QString forecastText(const Answer& forecast);

} // namespace trackyard::ui
