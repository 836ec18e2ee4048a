#pragma once

#include "ui/study/lap_study.h"

#include <QWidget>

namespace trackyard::ui {

/// The track from above, or from the side if it stands upright, coloured by a channel along one lap. It
/// shares the graphs' crosshair.
class TrackMap : public QWidget {
    Q_OBJECT

public:
    /// `lap` says which to show.
    TrackMap(LapStudy& study, RunController& run, std::function<std::optional<LapId>()> lap);

    /// Where a distance (m) along the lap's track was last drawn.
    QPointF pixelAt(double s) const;

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void layOut(const Track& track, const QRectF& area);
    void paintLap(QPainter& painter, const LapRecord& lap, Interval values) const;
    void paintScale(QPainter& painter, Interval values) const;
    void paintRiders(QPainter& painter) const;
    std::optional<double> placeAt(QPointF pixel) const;

    LapStudy& study_;
    std::function<std::optional<LapId>()> lap_;
    QWidget* channels_;
    std::optional<LapId> shown_;
    QPolygonF line_;    ///< px, at even steps along the track
    double length_ = 1; ///< m
};

} // namespace trackyard::ui
