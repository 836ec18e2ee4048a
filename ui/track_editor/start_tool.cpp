#include "ui/track_editor/start_tool.h"

#include "core/quantity.h"
#include "edit/handles.h"
#include "edit/placing.h"
#include "ui/widgets/wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace trackyard::ui {

Location placeNear(const Surfaces& surfaces, const Location& from, const Projection& projection,
                   QPointF pixel) {
    constexpr int kLooks = 1000;
    constexpr double kBranchLength = 80; // px
    constexpr double kLeapPenalty = 30;  // px
    const Track& track = surfaces.tracks()[from.track];
    Location best = from;
    double least = kInfinity;
    Interval range{0, track.length()};
    for (int pass = 0; pass < 2; ++pass) {
        const double step = (range.most - range.least) / kLooks;
        for (int i = 0; i <= kLooks; ++i) {
            const Location at = surfaces.onLapOf({from.track, track.stationAt(range.least + i * step)}, from);
            const bool leaps =
                std::abs(surfaces.progress(at) - surfaces.progress(from)) * projection.camera().scale >
                kBranchLength;
            const double cost =
                QLineF(projection.pixelOf(surfaces.centre(at).frame.position), pixel).length() +
                (leaps && pass == 0 ? kLeapPenalty : 0);
            if (cost < least && surfaces.span(at).solid()) {
                least = cost;
                best = at;
            }
        }
        range = {best.station.s - step, best.station.s + step};
    }
    return best;
}

double StartTool::pixelsFrom(const Location& place, QPointF pixel) const {
    return QLineF(view_.projection().pixelOf(run_.model().surfaces.centre(place).frame.position), pixel)
        .length();
}

std::optional<StartTool::Grip> StartTool::gripAt(QPointF pixel) const {
    const Model& model = run_.model();
    if (!run_.atStart() || view_.shot()) {
        return std::nullopt;
    }
    for (std::size_t rider = 0; rider < model.scene.riders.size(); ++rider) {
        const Rider& own = model.scene.riders[rider];
        if (const double length = edit::lengthOf(own); length > 0) { // it can be held anywhere along it
            const std::size_t index = trackOf(own, model.scene);
            const Track& track = model.surfaces.tracks()[index];
            const double north = own.s.value_or(length + 1);
            const Location near =
                placeNear(model.surfaces, {index, track.stationAt(std::min(north, track.length()))},
                          view_.projection(), pixel);
            const double reach = std::max(10.0, track.laneWidth() * view_.camera().scale); // px
            if (const double ahead = north - near.station.s;
                ahead >= 0 && ahead <= length && pixelsFrom(near, pixel) < reach) {
                return Grip{rider, near, ahead};
            }
        }
    }
    const std::optional<std::size_t> rider = view_.riderAt(pixel);
    if (!rider || edit::lengthOf(model.scene.riders[*rider]) > 0) {
        return std::nullopt;
    }
    return Grip{*rider, kinematicsOf(model, model.initial, *rider).location};
}

std::optional<Tool::Hint> StartTool::hover(std::optional<QPointF> pixel) {
    return pixel && gripAt(*pixel)
               ? std::optional(Hint{Qt::SizeAllCursor, Text::tr("Drag it to where it should start")})
               : std::nullopt;
}

bool StartTool::press(const QMouseEvent& event) {
    const std::optional<Grip> grip =
        event.button() == Qt::LeftButton ? gripAt(event.position()) : std::nullopt;
    if (grip) {
        grip_ = *grip;
        toPlace_ = view_.projection().pixelOf(run_.model().surfaces.centre(grip->place).frame.position) -
                   event.position();
    }
    return grip.has_value();
}

int StartTool::slack() const {
    return QApplication::startDragDistance() / 2;
}

void StartTool::drag(QPointF /*from*/, const QMouseEvent& event) {
    const Model& model = run_.model();
    const std::vector<Track>& tracks = model.surfaces.tracks();
    const Rider& rider = model.scene.riders[grip_.rider];
    const QPointF pixel = event.position() + toPlace_;
    if (!document_.dragging()) {
        document_.beginDrag();
    }
    view_.holdStill();
    grip_.place = placeNear(model.surfaces, grip_.place, view_.projection(), pixel);
    for (std::size_t track = 0; rider.vehicle.can(Ability::Couples) && track < tracks.size();
         ++track) { // as to a siding
        if (track != grip_.place.track && tracks[track].surface() == SurfaceKind::Rail &&
            tracks[track].length() > edit::lengthOf(rider) + 1) {
            const Location other = placeNear(model.surfaces, {track}, view_.projection(), pixel);
            grip_.place = pixelsFrom(other, pixel) + 1 < pixelsFrom(grip_.place, pixel) ? other : grip_.place;
        }
    }
    const Track& track = tracks[grip_.place.track];
    const double step = edit::stepOf(edit::Grip::StartLine, track.surface(), edit::Snap::Fine);
    const double s =
        std::min(tidied(step * std::round((grip_.place.station.s + grip_.ahead) / step)), track.length());
    const double height = track.pointAt(track.stationAt(s)).frame.position.y - model.scene.world.floor;
    QToolTip::showText(event.globalPosition().toPoint(),
                       plainToolTip(tr("%1 starts %2 along, %3 high")
                                        .arg(nameOf(rider), roundQuantity(s, Unit::Metre, 4),
                                             roundQuantity(height, Unit::Metre, 3))),
                       &view_);
    document_.preview(
        [&](edit::Draft& draft) { edit::moveStart(draft, grip_.rider, {grip_.place.track, s}); });
}

void StartTool::drop() {
    QToolTip::hideText();
    document_.commitDrag(tr("Move %1").arg(nameOf(run_.model().scene.riders[grip_.rider])));
}

bool StartTool::click(const QMouseEvent& event) {
    const std::optional<Grip> grip = gripAt(event.position());
    const std::optional<std::size_t> rider = grip ? grip->rider : view_.riderAt(event.position());
    if (rider && event.button() == Qt::RightButton) {
        emit view_.menuWanted(rider, event.globalPosition().toPoint());
        return true;
    }
    if (!rider || view_.purpose() != Purpose::Building) {
        return false;
    }
    const Scene& scene = document_.committed().scene;
    document_.select(
        {.track = trackOf(scene.riders[*rider], scene), .rider = rider, .subject = edit::Subject::Rider});
    return true;
}

} // namespace trackyard::ui
