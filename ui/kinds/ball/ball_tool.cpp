#include "ui/kinds/ball/ball_tool.h"

#include "kinds/ball/ball.h"
#include "ui/track_editor/curve_tool.h"
#include "ui/track_editor/start_tool.h"
#include "world/scene_path.h"

namespace trackyard::ui {

std::optional<BallTool::Grip> BallTool::gripAt(QPointF pixel) const {
    const Projection projection = view_.projection();
    std::optional<Grip> nearest;
    double least = kGripReach;
    const auto consider = [&](const Grip& grip, QPointF place, double radius) {
        if (const double distance = std::max(0.0, QLineF(place, pixel).length() - radius); distance < least) {
            least = distance;
            nearest = grip;
        }
    };
    const std::span<const BodyState> riders = run_.snapshot().state.riders();
    for (std::size_t i = 0; i < riders.size(); ++i) {
        if (const auto* own = riders[i].getIf<ball::State>()) {
            if (!run_.atStart()) {
                consider({i, own->location}, view_.placeOf(i),
                         0.014 * view_.sizeOf(i) * projection.camera().scale);
            }
            if (const std::optional<ball::Spring>& spring = own->properties.spring) {
                consider({i, spring->anchor}, projection.pixelOf(spring->anchor), 0);
            }
        }
    }
    return nearest;
}

std::optional<Tool::Hint> BallTool::hover(std::optional<QPointF> pixel) {
    return pixel && gripAt(*pixel) ? std::optional(Hint{Qt::SizeAllCursor}) : std::nullopt;
}

bool BallTool::press(const QMouseEvent& event) {
    const std::optional<Grip> grip =
        event.button() == Qt::LeftButton ? gripAt(event.position()) : std::nullopt;
    grip_ = grip.value_or(grip_);
    return grip.has_value();
}

void BallTool::drag(QPointF /*from*/, const QMouseEvent& event) {
    view_.holdStill();
    if (auto* location = std::get_if<Location>(&grip_.place)) {
        *location = placeNear(run_.model().surfaces, *location, view_.projection(), event.position());
        run_.intervene({grip_.rider, ball::Hold{*location}});
    } else {
        Vec3& anchor = std::get<Vec3>(grip_.place);
        anchor = pointUnder(view_.projection(), event.position(), anchor);
        run_.intervene({grip_.rider, ball::MoveAnchor{anchor}});
    }
}

/// A ball's place belongs to the run. An anchor's belongs to the scene too, where it is saved and can be
/// undone.
void BallTool::drop() {
    if (const auto* at = std::get_if<Vec3>(&grip_.place)) {
        document_.edit(tr("Move an Anchor"), [&](edit::Draft& draft) {
            setParameter(draft.scene, draft.scene.riders[grip_.rider].id + ".spring.anchor",
                         std::vector{at->x, at->y, at->z});
        });
    } else {
        run_.intervene({grip_.rider, ball::Release{}});
    }
}

} // namespace trackyard::ui
