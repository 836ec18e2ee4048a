#pragma once

#include "kinds/bridge/member_edits.h"
#include "kinds/bridge/snapping.h"
#include "ui/document/document.h"
#include "ui/kinds/bridge/bridge_sheet.h"
#include "ui/kinds/bridge/surveyor.h"

#include <QWidget>

namespace trackyard::ui {

enum class BridgeTool : std::uint8_t { Select, Bar, Cable, Road, Pin, Roller, Weight };

/// The open bridge, to be drawn with the mouse. The right or the middle button pans.
class BridgeCanvas : public QWidget {
    Q_OBJECT

public:
    BridgeCanvas(Document& document, const Surveyor& surveyor);

    const Viewport& viewport() const { return viewport_; }
    void setTool(BridgeTool tool, const bridge::Section& section);
    void showMoments(bool shown);
    void fit();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A button that is down.
    struct Press {
        enum class Aim : std::uint8_t { Pan, Band, Move, Draw };

        Aim aim = Aim::Pan;
        QPointF from;
        QPointF to;
        Vec2 start; ///< m, snapped
        Vec2 end;
        bool dragged = false;
    };

    bool isOpen() const { return document_.draft().selection.parts.has_value(); }
    BridgeSheet sheet() const { return {document_.draft(), surveyor_.survey(), viewport_}; }
    void followSurvey();
    /// On the committed bridge. Shift makes the grid finer, and turns the guides off.
    edit::PenPlace snapped(QPointF pixel, Qt::KeyboardModifiers modifiers) const;
    void select(edit::Parts parts, Qt::KeyboardModifiers modifiers);
    void pressToSelect(const QMouseEvent& event);
    void fitNode(std::size_t node);
    void drag(const QMouseEvent& event);

    Document& document_;
    const Surveyor& surveyor_;
    Viewport viewport_;
    bool fitted_ = true;
    std::optional<std::size_t> shown_; ///< the bridge
    bool withMoments_ = false;
    BridgeTool tool_ = BridgeTool::Select;
    bridge::Section section_;
    std::optional<Press> press_;
    std::optional<BridgePart> pointedAt_;
    std::optional<edit::PenPlace> pencil_; ///< where a member would start or end
};

} // namespace trackyard::ui
