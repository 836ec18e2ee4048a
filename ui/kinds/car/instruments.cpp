#include "ui/kinds/car/instruments.h"

#include "ui/kinds/car/mini_map.h"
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
    const bool byHand = own->setup->spec.driver == car::Driver::Keyboard;
    const bool follows = view_.follow().kind != Follow::Kind::Nothing || isAutomatic(view_.camera().mode);
    if (follows && view_.width() > 500 && !view_.overlays().energyBars &&
        (byHand || run_.model().surfaces.tracks()[own->location.track].closed())) {
        const double height = std::clamp(view_.height() / 4.4, 80.0, 150.0);
        paintMiniMap(painter, {6, 8, 1.4 * height, height}, run_.snapshot(), *view_.subject());
    }
    const bool lost = own->incidents.offRoad ||
                      (!own->running() && own->result.outcome != Outcome::Finished) ||
                      dot(own->chassis.pose.tangent, own->foothold.forward()) < 0;
    if (byHand && lost) {
        paintCaption(painter, view_.rect(), Text::tr("Press Backspace to be put back on the road"));
    } else if (byHand && (!run_.playing() || !view_.hasFocus())) {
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
