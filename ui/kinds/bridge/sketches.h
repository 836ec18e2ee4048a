// Small pictures for the load tests.
#pragma once

#include "kinds/bridge/assessment.h"
#include <QPixmap>

namespace trackyard::ui {

inline constexpr QSize kSketchSize(76, 28);

/// A thicker member gets a heavier line, and the one that went first a red one.
QPixmap designSketch(const bridge::Spec& design, const QString& firstToGo, double pixelRatio);
/// Two trusses from above and from one side, as they buckle and, faintly, as they stood.
QPixmap bucklingSketch(const bridge::Structure& structure, const bridge::Assessment& failure, QSize size,
                       double pixelRatio);

} // namespace trackyard::ui
