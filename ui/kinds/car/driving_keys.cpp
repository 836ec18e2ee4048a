#include "ui/kinds/car/driving_keys.h"

#include "kinds/car/edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/typing.h"
#include "world/scene_path.h"

#include <QKeyEvent>

namespace trackyard::ui {

DrivingKeys::DrivingKeys(Document& document, RunController& run, RaceView* view)
    : document_(document), run_(run), view_(*view),
      action_(newAction(view, {"drive", tr("&Drive"), Qt::Key_D, tr("Drive this car with the arrow keys")})),
      putBack_(newAction(view, {"put-back", tr("Put Back on the Roa&d"), Qt::Key_Backspace,
                                tr("Stand this car in its lane again, and let it race on")})) {
    connect(putBack_, &QAction::triggered, this, [this] {
        if (const std::optional<std::size_t> rider = drivenCar() ? drivenCar() : view_.subject()) {
            run_.intervene({*rider, car::PutBack()});
            run_.play();
        }
    });
    action_->setCheckable(true);
    connect(action_, &QAction::triggered, this, &DrivingKeys::toggle);
    connect(&run, &RunController::modelChanged, this, &DrivingKeys::refresh);
    // Further back, what was recorded is replayed until a key is pressed.
    connect(&run, &RunController::snapshotChanged, this, [this] {
        const Snapshot& now = run_.snapshot();
        if (const auto rider = drivenCar(); rider && run_.caughtUp() && now.state.tick == now.end &&
                                            now.state.bodies[*rider].as<car::State>().driving.keys != held_) {
            send();
        }
    });
    refresh();
}

std::optional<std::size_t> DrivingKeys::drivenCar() const {
    const std::vector<Rider>& riders = run_.model().scene.riders;
    const auto driven = std::ranges::find_if(riders, [](const Rider& rider) {
        return edit::isPowered(rider.vehicle) &&
               rider.vehicle.spec.as<car::Spec>().driver == car::Driver::Keyboard;
    });
    return driven == riders.end() ? std::nullopt : std::optional<std::size_t>(driven - riders.begin());
}

void DrivingKeys::refresh() {
    action_->setEnabled(std::ranges::any_of(run_.model().scene.riders, edit::isPowered, &Rider::vehicle));
    putBack_->setEnabled(action_->isEnabled());
    action_->setChecked(drivenCar().has_value());
}

void DrivingKeys::toggle() {
    const std::vector<Rider>& riders = run_.model().scene.riders;
    const bool takesOver = !drivenCar();
    std::size_t rider = drivenCar().value_or(view_.subject().value_or(0));
    if (!edit::isPowered(riders.at(rider).vehicle)) {
        rider = static_cast<std::size_t>(std::ranges::find_if(riders, edit::isPowered, &Rider::vehicle) -
                                         riders.begin());
    }
    const auto& spec = riders.at(rider).vehicle.spec.as<car::Spec>();
    if (takesOver || relieved_.empty()) {
        relieved_ = spec.driver == car::Driver::Racer ? "racer" : "auto";
    }
    const std::string other = spec.controls.empty() ? relieved_ : "script";
    held_ = {};
    document_.edit(takesOver ? tr("Take the Wheel") : tr("Hand Back the Wheel"), [&](edit::Draft& draft) {
        setParameter(draft.scene, draft.scene.riders[rider].id + ".driver", takesOver ? "keyboard" : other);
        if (takesOver) {
            draft.scene.duration = std::max(draft.scene.duration, 600.0);
        }
    });
    if (takesOver) {
        view_.setCameraMode(CameraMode::Chase);
        run_.setSpeed(std::min(1.0, run_.snapshot().speed));
        view_.lookAt(rider);
        view_.setFollow({Follow::Kind::Rider, rider});
        view_.setFocus();
    }
}

bool DrivingKeys::take(int key, bool down) {
    const auto& own = run_.snapshot().state.bodies[*drivenCar()].as<car::State>();
    const int gear = held_.gear > 0 ? held_.gear : own.controls.gear;
    switch (key) {
    case Qt::Key_Up: held_.forward = down; break;
    case Qt::Key_Down: held_.back = down; break;
    case Qt::Key_Left: held_.left = down; break;
    case Qt::Key_Right: held_.right = down; break;
    case Qt::Key_X: held_.handbrake = down; break;
    case Qt::Key_A:
    case Qt::Key_Z:
        held_.gear = down ? std::clamp(gear + (key == Qt::Key_A ? 1 : -1), 1, own.setup->spec.gearbox.gears())
                          : held_.gear;
        break;
    case Qt::Key_Q: held_.gear = 0; break;
    default: return false;
    }
    return true;
}

void DrivingKeys::send() {
    if (run_.playing()) {
        run_.intervene({*drivenCar(), car::HoldKeys{held_}});
    }
}

bool DrivingKeys::key(const QKeyEvent& event) {
    if (!drivenCar()) {
        return false;
    }
    const car::Keys before = held_;
    const bool known = take(latinKey(event), event.type() == QEvent::KeyPress);
    if (event.isAutoRepeat()) {
        held_ = before;
    } else if (held_ != before) {
        const bool setsOff = (held_.forward && !before.forward) || (held_.back && !before.back);
        if (setsOff && !run_.playing() && !run_.ended()) {
            run_.play();
        }
        send();
    }
    return known;
}

} // namespace trackyard::ui
