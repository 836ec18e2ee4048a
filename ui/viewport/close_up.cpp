#include "ui/viewport/close_up.h"

#include <algorithm>
#include <limits>

namespace trackyard::ui {

QRect closeUpArea(const QRect& room, const Projection& projection, std::span<const Vec3> outline) {
    const QSize view = projection.viewport().size().toSize();
    const int high = std::min(view.height() * 2 / 5, view.width() / 5);
    const int wide = high * 8 / 5;
    if (wide > room.width()) {
        return {};
    }
    QRect best;
    auto leastHidden = std::numeric_limits<std::ptrdiff_t>::max();
    for (const int top : {room.top(), room.bottom() - high}) {
        for (const double across : {1.0, 0.75, 0.5, 0.25, 0.0}) {
            const QRect area(room.left() + static_cast<int>(across * (room.width() - wide)), top, wide, high);
            const auto hidden = std::ranges::count_if(outline, [&](Vec3 point) {
                return QRectF(area.adjusted(-16, -16, 16, 16)).contains(projection.pixelOf(point));
            });
            if (hidden < leastHidden) {
                leastHidden = hidden;
                best = area;
            }
        }
    }
    return best;
}

} // namespace trackyard::ui
