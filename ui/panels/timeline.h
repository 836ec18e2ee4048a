#pragma once

#include "ui/document/run_controller.h"

#include <QAbstractSlider>

namespace trackyard::ui {

/// The run so far, with its events and its changes of parameters marked. Its value is the tick on show.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Timeline(RunController& run);

    double pixelOf(Tick tick) const;
    QSize sizeHint() const override { return {300, 28}; }
    QSize minimumSizeHint() const override { return {120, 28}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Tick span() const;
    Tick tickAt(double pixel) const;
    /// The first event at or after a pixel.
    const Event* eventFrom(double pixel) const;
    void refresh();
    void paintEvents(QPainter& painter) const;

    RunController& run_;
};

} // namespace trackyard::ui
