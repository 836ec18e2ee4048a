#pragma once

#include "run/messages.h"
#include <QPainter>

namespace trackyard::ui {

/// A rider's road from above, with a dot for each rider that is on it and an arrow for this one.
void paintMiniMap(QPainter& painter, const QRectF& area, const Snapshot& now, std::size_t rider);

} // namespace trackyard::ui
