#include "ui/viewport/camera_tool.h"

#include <QApplication>

namespace trackyard::ui {

int CameraTool::slack() const {
    return QApplication::startDragDistance();
}

void CameraTool::drag(QPointF from, const QMouseEvent& event) {
    view_.moveCamera(event.position() - from, event.modifiers(), event.buttons());
}

bool CameraTool::click(const QMouseEvent& event) {
    std::optional<std::size_t> picked = view_.riderAt(event.position());
    if (const auto inset = view_.closeUp(); inset && inset->area.contains(event.pos())) {
        picked = inset->rider;
    }
    if (event.button() == Qt::RightButton) {
        emit view_.menuWanted(picked, event.globalPosition().toPoint());
    } else if (picked) {
        view_.toggleRider(*picked);
    }
    return true;
}

bool CameraTool::key(const QKeyEvent& event) {
    constexpr double kPixelsPerKey = 40;
    const auto is = [&](Qt::Key key) { return event.key() == key ? kPixelsPerKey : 0; };
    const QPointF pixels(is(Qt::Key_Left) - is(Qt::Key_Right), is(Qt::Key_Up) - is(Qt::Key_Down));
    if (pixels.isNull() || event.type() != QEvent::KeyPress) {
        return false;
    }
    view_.moveCamera(pixels, event.modifiers(), Qt::LeftButton);
    return true;
}

} // namespace trackyard::ui
