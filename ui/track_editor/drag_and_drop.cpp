#include "ui/track_editor/drag_and_drop.h"

#include "core/variant.h"
#include "edit/lane_edits.h"
#include "edit/piece_edits.h"
#include "io/garage_file.h"
#include "ui/track_editor/editor_wording.h"
#include "ui/widgets/wording.h"

#include <QApplication>
#include <QDrag>
#include <QDropEvent>
#include <QMimeData>
#include <QTimer>

namespace trackyard::ui {
namespace {

constexpr QLatin1String kBlockType("application/x-trackyard-block");
constexpr QLatin1String kVehicleType("application/x-trackyard-vehicle");

constexpr QLatin1String kLaneType("application/x-trackyard-lane");

class UndoCancels : public QObject {
protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const bool undo =
            event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo);
        if (undo) {
            QDrag::cancel();
        }
        return undo;
    }
};

std::optional<Cargo> cargoIn(const QMimeData& data) {
    if (const std::size_t block = data.data(kBlockType).toUInt();
        data.hasFormat(kBlockType) && block < edit::kBlockCount) {
        return static_cast<edit::Block>(block);
    }
    if (const int lane = data.data(kLaneType).toInt(); lane >= 1 && lane <= kMostLanes) {
        return Occupant{lane};
    }
    try {
        const Garage garage = readGarage(JsonFile("a drag", data.data(kVehicleType).toStdString()));
        return garage.empty() ? std::nullopt : std::optional<Cargo>(garage.front());
    } catch (const InputError&) {
        return std::nullopt;
    }
}

QString stepName(const Cargo& cargo) {
    return std::visit(
        Overloaded{
            [](edit::Block block) { return DropTarget::tr("Add %1").arg(textOf(block).name); },
            [](const GarageEntry& entry) { return DropTarget::tr("Put %1 in a Lane").arg(nameOf(entry)); },
            [](Occupant) { return DropTarget::tr("Swap Lanes"); }},
        cargo);
}

/// The s that a drop well clear of a track is meant for. Past its end that is the end, even if a loop or a
/// ramp reaches nearer.
double placeFromAfar(const edit::Drawing& drawing, Vec2 point) {
    if (const std::size_t count = drawing.ownLayout().size(); count > 0 && count == drawing.layout().size()) {
        const auto& last = drawing.points(count - 1);
        const Vec2 end = last.back().at;
        const Vec2 onward = end - drawing.points(0).front().at;
        if (dot(point - end, onward) > 0 && dot(end - last.front().at, onward) > 0) {
            return drawing.length();
        }
    }
    return drawing.nearest(point).s;
}

} // namespace

void carry(QWidget* source, const Cargo& cargo, const QPixmap& picture) {
    auto* data = new QMimeData;
    std::visit(
        Overloaded{[&](edit::Block block) {
                       data->setData(kBlockType, QByteArray::number(static_cast<int>(block)));
                   },
                   [&](const GarageEntry& entry) {
                       data->setData(kVehicleType, QByteArray::fromStdString(garageText({entry})));
                   },
                   [&](Occupant occupant) { data->setData(kLaneType, QByteArray::number(occupant.lane)); }},
        cargo);
    auto* drag = new QDrag(source);
    drag->setMimeData(data);
    drag->setPixmap(picture);
    drag->setHotSpot({-12, -12}); // clear of the preview under the pointer
    // Qt's drag swallows every key but Esc. The filter that is installed last is asked first.
    UndoCancels filter;
    QTimer::singleShot(0, &filter, [&filter] { qApp->installEventFilter(&filter); });
    drag->exec(Qt::CopyAction);
}

std::optional<GarageEntry> entryIn(const QDropEvent& event) {
    const std::optional<Cargo> cargo = cargoIn(*event.mimeData());
    return cargo && std::holds_alternative<GarageEntry>(*cargo) ? std::optional(std::get<GarageEntry>(*cargo))
                                                                : std::nullopt;
}

void addBlock(Document& document, edit::Block block) {
    document.edit(stepName(block),
                  [block](edit::Draft& draft) { edit::addBlock(draft, block, edit::nextJoint(draft)); });
}

void placeVehicle(Document& document, const GarageEntry& entry, int lane) {
    document.edit(stepName(entry), [&](edit::Draft& draft) { edit::placeVehicle(draft, entry, lane); });
}

Aim aimAt(const edit::Draft& draft, std::vector<edit::Drawing> drawings, const Viewport& viewport) {
    const auto shared = std::make_shared<const std::vector<edit::Drawing>>(std::move(drawings));
    // The selected track gets whatever is not clearly meant for another.
    const auto nearest = [shared, viewport, selected = draft.selection.track](
                             QPointF pixel, const std::function<bool(std::size_t)>& takes) {
        constexpr double kReach = 24; // px
        std::optional<edit::TrackSpot> spot;
        double least = kReach / viewport.scale;
        for (std::size_t track = 0; track < shared->size(); ++track) {
            const edit::DrawnPlace place = (*shared)[track].nearest(viewport.pointAt(pixel));
            if (takes(track) && place.distance * (track == selected ? 0.8 : 1) < least) {
                least = place.distance * (track == selected ? 0.8 : 1);
                spot = {track, place.s};
            }
        }
        return spot;
    };
    const std::vector<TrackSpec>& tracks = draft.scene.tracks;
    return {[=, selected = draft.selection.track](QPointF pixel) -> edit::TrackSpot {
                if (selected >= tracks.size()) {
                    return {selected};
                }
                const auto isAlike = [&](std::size_t track) {
                    return tracks[track].surface == tracks[selected].surface && !tracks[track].curve;
                };
                const edit::TrackSpot spot =
                    nearest(pixel, isAlike)
                        .value_or(edit::TrackSpot{
                            selected, placeFromAfar((*shared)[selected], viewport.pointAt(pixel))});
                return edit::landingOf(spot, (*shared)[spot.track], tracks[spot.track].surface);
            },
            [lane = edit::nextLane(draft)](QPointF) { return lane; },
            [=](QPointF pixel) {
                return nearest(pixel, [&](std::size_t track) {
                    return tracks[track].surface == SurfaceKind::Rail && tracks[track].lanes == 1;
                });
            }};
}

DropTarget::DropTarget(Document& document, QWidget* widget, std::function<Aim()> takeAim)
    : QObject(widget), document_(document), takeAim_(std::move(takeAim)) {
    widget->setAcceptDrops(true);
    widget->installEventFilter(this);
}

bool DropTarget::enter(const QDropEvent& event) {
    cargo_ = event.source() != nullptr ? cargoIn(*event.mimeData()) : std::nullopt; // from this program only
    place_ = {};
    document_.cancelDrag();
    aim_ = takeAim_();
    if (cargo_ && (std::holds_alternative<edit::Block>(*cargo_) ? !aim_.landing : !aim_.lane)) {
        cargo_.reset();
    }
    if (cargo_) {
        document_.beginDrag();
    }
    return cargo_.has_value();
}

void DropTarget::hover(QPointF pixel) {
    const auto* entry = std::get_if<GarageEntry>(&*cargo_);
    std::optional<edit::TrackSpot> spot;
    if (std::holds_alternative<edit::Block>(*cargo_)) {
        spot = aim_.landing(pixel);
    } else if (entry != nullptr && entry->vehicle.can(Ability::Couples) && aim_.rails) {
        spot = aim_.rails(pixel);
    }
    const int lane = spot ? 0 : aim_.lane(pixel);
    if (const auto place = spot ? decltype(place_)(*spot) : lane; std::exchange(place_, place) == place) {
        return;
    }
    document_.preview([&](edit::Draft& draft) {
        std::visit(Overloaded{[&](edit::Block block) { edit::dropBlock(draft, block, *spot); },
                              [&](const GarageEntry& placed) {
                                  spot ? placed.vehicle.spec.kind().placeAt(draft, placed, spot->track,
                                                                            spot->s)
                                       : edit::placeVehicle(draft, placed, lane);
                              },
                              [&](Occupant occupant) { edit::swapLanes(draft, occupant.lane, lane); }},
                   *cargo_);
    });
}

bool DropTarget::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave && std::exchange(cargo_, std::nullopt)) {
        document_.cancelDrag();
        return true;
    }
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) {
        return false;
    }
    auto& drop = *static_cast<QDropEvent*>(event);
    if (type == QEvent::DragEnter ? !enter(drop) : !cargo_) {
        return false;
    }
    hover(drop.position());
    drop.acceptProposedAction();
    if (type == QEvent::Drop) {
        document_.commitDrag(stepName(*std::exchange(cargo_, std::nullopt)));
        static_cast<QWidget*>(watched)->setFocus();
    }
    return true;
}

} // namespace trackyard::ui
