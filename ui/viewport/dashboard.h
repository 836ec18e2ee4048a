#pragma once

#include "ui/widgets/dial.h"

#include <vector>

namespace trackyard::ui {

/// A driver's instruments.
struct Dashboard {
    struct Lever {
        QString letter;
        double share = 0; ///< from 0 to 1
        QRgb colour = 0;
    };

    std::vector<Dial> dials; ///< one or two
    std::vector<Lever> levers;
    QString gear;
};

/// Where the small one goes in a view.
QRectF dashboardArea(const QRectF& viewport, const Dashboard& dashboard);
void paintDashboard(QPainter& painter, const QRectF& area, const Dashboard& dashboard, const QString& name,
                    const QColor& paint);

/// The same from the driver's seat: across the bottom of the view, between the pillars of the windscreen.
void paintCockpit(QPainter& painter, const QRectF& viewport, const Dashboard& dashboard, const QString& name,
                  const QColor& paint);

/// Its `most` and its marks are round numbers of km/h or mph. Speeds are in m/s.
Dial speedometerOf(double speed, double most, double redFrom);

} // namespace trackyard::ui
