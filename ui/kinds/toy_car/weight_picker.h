#pragma once

#include "ui/document/document.h"
#include <QWidget>

namespace trackyard::ui {

/// The selected toy car from the side, with its centre of mass to drag.
class WeightPicker : public QWidget {
    Q_OBJECT

public:
    explicit WeightPicker(Document& document);

    QSize sizeHint() const override { return {220, 84 + 3 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Null if the selection has moved on.
    const Rider* rider() const;
    /// The pixel under the car's middle.
    QPointF origin() const;
    /// In pixels to the metre.
    double scale() const;

    Document& document_;
};

} // namespace trackyard::ui
