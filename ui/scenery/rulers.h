#pragma once

#include "ui/render/camera.h"
#include "ui/render/canvas.h"

#include <QString>

#include <vector>

namespace trackyard::ui {

/// Lines across a view, with their values. There are only those that are right for all that it shows, at any
/// depth. So perspective has none, and heights need a level camera.
struct Rulers {
    struct Mark {
        double pixel = 0; ///< its column or its row
        double value = 0; ///< m along the camera's right, or else up or towards the bottom of a plan
        QString text;
    };

    Rulers(const Projection& projection, double floor);

    void addLines(Canvas& canvas) const;
    /// They go over the scene, so that they can always be read.
    void paintLabels(QPainter& painter, const QString& legend) const;

    QRectF viewport;
    std::vector<Mark> columns;
    std::vector<Mark> rows;
};

} // namespace trackyard::ui
