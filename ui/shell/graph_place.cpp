#include "ui/shell/graph_place.h"

#include <QScreen>

namespace trackyard::ui {
namespace {

/// In the order of GraphPlace, from Bottom.
constexpr std::array kEdges{Qt::BottomDockWidgetArea, Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea,
                            Qt::TopDockWidgetArea};

void floatAt(const QMainWindow& window, QDockWidget* dock, const std::vector<double>& frame) {
    const QRectF own =
        frame.size() == 4 ? QRectF(frame[0], frame[1], frame[2], frame[3]) : QRectF(300, 150, 640, 320);
    const QRect wanted = own.toRect().translated(window.window()->geometry().topLeft());
    // This screen may be smaller than the author's.
    const QRect screen = window.screen()->availableVirtualGeometry();
    dock->setFloating(true);
    dock->setGeometry(screen.contains(wanted.topLeft()) ? wanted & screen
                                                        : QRect(screen.center(), wanted.size()) & screen);
}

} // namespace

void putDock(QMainWindow& window, QDockWidget* first, QDockWidget* dock, const DockPlace& place) {
    const bool atEdge = place.where != GraphPlace::Tab && place.where != GraphPlace::Floating;
    dock->setFloating(false);
    window.addDockWidget(
        atEdge ? kEdges.at(static_cast<std::size_t>(place.where) - 1) : Qt::TopDockWidgetArea, dock);
    if (place.where == GraphPlace::Tab) {
        window.tabifyDockWidget(first, dock);
    } else if (place.where == GraphPlace::Floating) {
        floatAt(window, dock, place.frame);
    }
    dock->show();
}

void shareRoom(QMainWindow& window, QDockWidget* first) {
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        const GraphPlace where = dock == first ? GraphPlace::Tab : placeOfDock(window, first, dock).where;
        if (where == GraphPlace::Bottom) {
            window.resizeDocks({first, dock}, {window.height() / 2, window.height() / 2}, Qt::Vertical);
        } else if (where != GraphPlace::Tab && where != GraphPlace::Floating) {
            window.resizeDocks({first, dock}, {window.width() / 2, window.width() / 2}, Qt::Horizontal);
        }
    }
}

DockPlace placeOfDock(const QMainWindow& window, QDockWidget* first, QDockWidget* dock) {
    if (dock->isFloating()) {
        const QRectF frame = dock->geometry().translated(-window.window()->geometry().topLeft());
        return {GraphPlace::Floating, {frame.x(), frame.y(), frame.width(), frame.height()}};
    }
    const auto edge = std::ranges::find(kEdges, window.dockWidgetArea(dock)) - kEdges.begin();
    const bool shares = window.tabifiedDockWidgets(dock).contains(first);
    return {shares || edge == std::ssize(kEdges) ? GraphPlace::Tab : static_cast<GraphPlace>(edge + 1)};
}

} // namespace trackyard::ui
