#pragma once

#include "ui/document/document.h"
#include "ui/document/run_controller.h"
#include "ui/kinds/train/line_diagram.h"
#include <QWidget>

namespace trackyard::ui {

/// The whole railway, with its trains as they move. Switches and couplings are clicked on it. Before the run,
/// trains are dragged on it, and one open end is dragged to another to join them.
class ControlPanel : public QWidget {
    Q_OBJECT

public:
    ControlPanel(Document& document, RunController& run);

    const LineDiagram& diagram() const { return diagram_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Panning {};
    struct Moving {
        std::size_t rider = 0;
    };
    using Drag = std::variant<std::monostate, Panning, Moving, LineDiagram::OpenEnd>;

    void follow();
    /// Whether the run has yet to start, and is of the scene that is being edited.
    bool canEdit() const;
    std::optional<RailMark> markAt(QPointF pixel) const;
    std::optional<LineDiagram::OpenEnd> endAt(QPointF pixel) const;
    /// The edit that puts a train's middle under the pointer.
    Change moveOf(std::size_t rider) const;
    void paintDrag(QPainter& painter) const;

    Document& document_;
    RunController& run_;
    std::shared_ptr<const Model> model_;
    LineDiagram diagram_;
    Drag drag_;
    QPointF pressedAt_;
    QPointF pointer_;
};

} // namespace trackyard::ui
