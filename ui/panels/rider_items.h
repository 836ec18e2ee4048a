#pragma once

#include "world/scene.h"

#include <QComboBox>

namespace trackyard::ui {

QPixmap riderPicture(const Scene& scene, std::size_t rider, QSize size, double pixelRatio);

/// A box for choosing a rider, whose width does not depend on their names.
QComboBox* newRiderBox(const QString& accessibleName);
/// Lists `firstItems`, and then each rider with its picture.
void fillRiderBox(QComboBox& box, const QStringList& firstItems, const Scene& scene);

} // namespace trackyard::ui
