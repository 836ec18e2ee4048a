#include "ui/track_editor/room_marks.h"

#include "edit/room_edits.h"
#include "ui/render/mesh.h"
#include "ui/track_editor/track_ribbon.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr double kWallWidth = 5; ///< px
constexpr QRgb kTableWood = 0xffd9b384;
constexpr QRgb kTableEdge = 0xff8c6239;

void addOutline(Canvas& canvas, const QRectF& box, QRgb colour, double width) {
    const double out = width / 2;
    for (const QLineF& side :
         {QLineF(box.topLeft(), box.topRight()), QLineF(box.bottomLeft(), box.bottomRight()),
          QLineF(box.topLeft(), box.bottomLeft()), QLineF(box.topRight(), box.bottomRight())}) {
        canvas.fill(QRectF(side.p1(), side.p2()).adjusted(-out, -out, out, out), colour);
    }
}

std::optional<std::size_t> furnitureAt(const Room& room, const Viewport& viewport, QPointF pixel) {
    for (std::size_t i = room.furniture.size(); i-- > 0;) {
        if (planRectOf(boundsOf(room.furniture[i], 0), viewport).contains(pixel)) {
            return i;
        }
    }
    return std::nullopt;
}

class RoomDrag : public Gesture {
public:
    RoomDrag(const Press& press, std::optional<std::size_t> furniture)
        : document_(press.document), viewport_(press.viewport), furniture_(furniture),
          from_(press.event.position()) {}

    void drag(const QMouseEvent& event) override {
        const Vec2 moved = viewport_.pointAt(event.position()) - viewport_.pointAt(from_);
        const auto from = [moved](Vec2 at) { // by whole centimetres
            return Vec2{std::round(100 * (at.x + moved.x)) / 100, std::round(100 * (at.y - moved.y)) / 100};
        };
        if (!document_.dragging()) {
            document_.beginDrag();
        }
        document_.preview([&](edit::Draft& draft) {
            Room& room = draft.scene.room.value();
            if (furniture_) {
                edit::moveFurniture(draft, *furniture_, from(room.furniture.at(*furniture_).at));
            } else {
                room.at = from(room.at);
            }
        });
    }
    void drop() override {
        document_.commitDrag(furniture_ ? Text::tr("Move Furniture") : Text::tr("Move the Walls"));
    }

private:
    Document& document_;
    const Viewport& viewport_;
    std::optional<std::size_t> furniture_;
    QPointF from_;
};

} // namespace

QRectF planRectOf(const Box& box, const Viewport& viewport) {
    return {viewport.pixelOf({box.low.x, -box.low.z}), viewport.pixelOf({box.high.x, -box.high.z})};
}

void addRoomPlan(Canvas& canvas, const Scene& scene, const Viewport& viewport) {
    const QRectF floor = planRectOf(insideOf(scene.room.value(), 0), viewport);
    canvas.fill(viewport.rect(), withAlpha(theme().window, 215).rgba());
    canvas.fill(floor, withAlpha(theme().panel, 170).rgba());
    addOutline(canvas, floor.adjusted(-kWallWidth / 2, -kWallWidth / 2, kWallWidth / 2, kWallWidth / 2),
               theme().mutedText.rgb(), kWallWidth);
    for (const Furniture& furniture : scene.room->furniture) {
        const bool steps = furniture.shape == Furniture::Shape::Steps;
        for (const Box& solid : steps ? solidsOf(furniture, 0) : std::vector{boundsOf(furniture, 0)}) {
            canvas.fill(planRectOf(solid, viewport),
                        blend(kTableEdge, kTableWood, 0.4 + 0.6 * solid.high.y / furniture.height));
            addOutline(canvas, planRectOf(solid, viewport), kTableEdge, 1);
        }
    }
}

void addFootprintMarks(Canvas& canvas, const Scene& scene, const Viewport& viewport, std::vector<Tag>& tags) {
    const edit::Footprint footprint = edit::footprintOf(scene);
    const auto size = [](double length, double width) {
        return QStringLiteral("%1 × %2").arg(quantity(length, 2, Unit::Metre),
                                             quantity(width, 2, Unit::Metre));
    };
    const Room& room = scene.room.value();
    const QRectF walls = planRectOf(insideOf(room, 0), viewport);
    tags.push_back({walls.topLeft() + QPointF(6, 14),
                    {1, 0},
                    Text::tr("Room %1").arg(size(room.length, room.width)),
                    theme().mutedText});
    for (const Furniture& furniture : room.furniture) {
        const QRectF box = planRectOf(boundsOf(furniture, 0), viewport);
        tags.push_back({{box.center().x(), box.top()},
                        {0, -1},
                        Text::tr("%1 high").arg(roundQuantity(furniture.height, Unit::Metre, 3)),
                        kTableEdge});
    }
    if (footprint.box.empty()) {
        return;
    }
    for (const auto& [from, to, width] : footprint.runOuts) {
        const QLineF line(viewport.pixelOf({from.x, -from.z}), viewport.pixelOf({to.x, -to.z}));
        canvas.line(line.p1(), line.p2(), withAlpha(kTrackOrange, 90).rgba(),
                    std::max(3.0, viewport.scale * width));
        tags.push_back({line.pointAt(0.7), {0, 1}, Text::tr("Run-out"), theme().mutedText});
    }
    const QColor ink = footprint.fits() ? theme().good : theme().bad;
    const QRectF box = planRectOf(footprint.box, viewport).adjusted(-2, -2, 2, 2);
    addOutline(canvas, box, ink.rgb(), 1);
    const Vec3 extent = footprint.box.high - footprint.box.low;
    tags.push_back({{box.center().x(), box.bottom() + 14},
                    {0, 1},
                    (footprint.fits() ? Text::tr("%1: it fits") : Text::tr("%1: it does not fit"))
                        .arg(size(extent.x, extent.z)),
                    ink});
    for (const std::vector<Vec3>* points : {&footprint.outside, &footprint.blocked}) {
        for (const Vec3 point : *points) {
            canvas.disc(viewport.pixelOf({point.x, -point.z}), 3, theme().bad.rgb());
        }
    }
}

bool isRoomGrip(const Scene& scene, const Viewport& viewport, QPointF pixel) {
    if (!scene.room) {
        return false;
    }
    const QRectF walls = planRectOf(insideOf(*scene.room, 0), viewport);
    const auto holds = [&](double margin) {
        return walls.adjusted(-margin, -margin, margin, margin).contains(pixel);
    };
    return furnitureAt(*scene.room, viewport, pixel) || (holds(2 * kWallWidth) && !holds(-kWallWidth));
}

std::unique_ptr<Gesture> roomGestureFor(const Press& press) {
    const edit::Draft& draft = press.document.draft();
    const QPointF pixel = press.event.position();
    return press.drawings[draft.selection.track].view() == edit::View::Plan &&
                   isRoomGrip(draft.scene, press.viewport, pixel)
               ? std::make_unique<RoomDrag>(press, furnitureAt(*draft.scene.room, press.viewport, pixel))
               : nullptr;
}

} // namespace trackyard::ui
