#include "ui/panels/rider_items.h"

#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/view/car_painter.h"

namespace trackyard::ui {

QPixmap riderPicture(const Scene& scene, std::size_t rider, QSize size, double pixelRatio) {
    return carPicture(
        CarMesh(std::get<toy_car::Spec>(scene.riders[rider].vehicle.spec), paintOf(scene, rider)), size,
        pixelRatio);
}

QComboBox* newRiderBox(const QString& accessibleName) {
    auto* box = new QComboBox;
    box->setAccessibleName(accessibleName);
    box->setIconSize({32, 18});
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    return box;
}

void fillRiderBox(QComboBox& box, const QStringList& firstItems, const Scene& scene) {
    box.clear();
    box.addItems(firstItems);
    for (std::size_t rider = 0; rider < scene.riders.size(); ++rider) {
        box.addItem(riderPicture(scene, rider, box.iconSize(), box.devicePixelRatioF()),
                    box.fontMetrics().elidedText(toQString(displayName(scene.riders[rider])).simplified(),
                                                 Qt::ElideRight, 200));
    }
}

} // namespace trackyard::ui
