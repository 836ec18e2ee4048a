#include "ui/kinds/car/instruments.h"

#include "ui/kinds/car/wheel_close_up.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {

const car::State* Instruments::subject() const {
    const std::optional<std::size_t> rider = view_.subject();
    return rider && view_.showsRiders() ? run_.snapshot().state.bodies[*rider].getIf<car::State>() : nullptr;
}

bool Instruments::showsWheel() const {
    constexpr int kLeastWidth = 780; // px; in less, it and the dashboard would hide the cars
    return view_.overlays().closeUp && view_.width() >= kLeastWidth &&
           !isAutomatic(view_.projection().camera().mode);
}

void Instruments::paint(QPainter& painter, const Projection& /*projection*/) const {
    const car::State* own = subject();
    if (own == nullptr) {
        return;
    }
    const Scene& scene = run_.model().scene;
    const QColor paint = paintOf(scene, *view_.subject());
    if (showsWheel()) {
        painter.setOpacity(view_.opacityOver(wheelCloseUpArea(view_.rect())));
        const std::size_t firstDriven = own->setup->spec.drive == car::Drive::Rear ? 2 : 0;
        paintWheelCloseUp(painter, wheelCloseUpArea(view_.rect()), *own,
                          (firstDriven + clicks_) % car::kWheels, paint);
        painter.setOpacity(1);
    }
    if (own->setup->spec.driver == car::Driver::Keyboard && (!run_.playing() || !view_.hasFocus())) {
        paintCaption(painter, view_.rect(),
                     view_.hasFocus() ? Text::tr("↑ go   ↓ brake   ← → steer   X handbrake   A Z gears")
                                      : Text::tr("Click here to drive"));
    }
}

bool Instruments::click(const QMouseEvent& event) {
    const bool hit =
        subject() != nullptr && showsWheel() && wheelCloseUpArea(view_.rect()).contains(event.position());
    clicks_ += hit ? 1 : 0;
    return hit;
}

} // namespace trackyard::ui
