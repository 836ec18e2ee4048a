#pragma once

#include "ui/render/camera.h"

#include <QMouseEvent>
#include <QPainter>

#include <optional>

namespace trackyard::ui {

/// One way to use the race view with the pointer and the keys. The view asks its tools in turn, the newest
/// first. The one that takes a press is the active tool, and has the pointer until the button is let go.
class Tool : public QObject {
public:
    struct Hint {
        Qt::CursorShape cursor = Qt::OpenHandCursor;
        QString help; ///< plain text
    };

    /// Whether it only looks or measures, and so may be used in a lesson.
    virtual bool isPassive() const { return false; }
    /// The pointer is over this pixel with no button down, or else it is gone or busy. Returns what it could
    /// do there.
    virtual std::optional<Hint> hover(std::optional<QPointF> /*pixel*/) { return std::nullopt; }
    /// Returns whether it takes the pointer. A double click comes here too.
    virtual bool press(const QMouseEvent& /*event*/) { return false; }
    /// How far (px) the pointer must go to mean a drag.
    virtual int slack() const { return 3; }
    virtual void drag(QPointF /*from*/, const QMouseEvent& /*event*/) {}
    virtual void drop() {}
    /// A press that was no drag. It is offered to every tool. Returns whether it was meant for this one.
    virtual bool click(const QMouseEvent& /*event*/) { return false; }
    /// A key has gone down or up. Returns whether it was meant for this one.
    virtual bool key(const QKeyEvent& /*event*/) { return false; }
    /// The releases of any keys that are down will go elsewhere.
    virtual void loseFocus() {}
    virtual void paint(QPainter& /*painter*/, const Projection& /*projection*/) const {}
};

} // namespace trackyard::ui
