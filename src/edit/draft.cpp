#include "edit/draft.h"

#include "core/input_error.h"
#include "edit/crossing_edits.h"
#include "edit/drawing.h"
#include "edit/rail_edits.h"
#include "track/layout.h"
#include "world/crossings.h"
#include "world/topic.h"

#include <ranges>

namespace trackyard::edit {
namespace {

bool isSolid(const PlacedPiece& piece) {
    return piece.length > 0 && !std::holds_alternative<Gap>(piece.shape);
}

bool canBeRidden(const TrackSpec& track) {
    return track.curve ||
           std::ranges::any_of(track.pieces, [](const Piece& piece) { return isSolid(place(piece, {})); });
}

/// `s` if it is on solid track, and otherwise the nearest place before it that is, or the first.
double onSolidTrack(const std::vector<PlacedPiece>& layout, double s) {
    double found = std::ranges::find_if(layout, isSolid)->s;
    for (const PlacedPiece& piece : layout) {
        if (isSolid(piece) && piece.s <= s) {
            found = std::min(s, piece.s + piece.length);
        }
    }
    return found;
}

void leaveOutBridge(Scene& scene, std::size_t bridge) {
    if (const std::optional<PiecePlace> at = crossingOf(scene, bridge)) {
        TrackSpec& track = scene.tracks[at->track];
        const PlacedPiece placed = layOut(track).pieces[at->piece];
        const Vec2 end = std::get<Crossing>(placed.shape).road.back();
        track.pieces[at->piece] = {Gap{end.x, -end.y, degrees(std::remainder(placed.start.pitch, 2 * kPi))}};
        Draft draft{std::move(scene), {.track = at->track}};
        mend(draft);
        scene = std::move(draft.scene);
    }
    scene.bridges.erase(scene.bridges.begin() + static_cast<std::ptrdiff_t>(bridge));
}

/// How long (m) a track must be for the riders with a length that start on it.
double roomForRiders(const Scene& scene, std::size_t track) {
    double room = 0;
    for (const std::size_t index : ridersOn(scene, track)) {
        if (const Rider& rider = scene.riders[index]; lengthOf(rider) > 0) {
            room = std::max({room, rider.s.value_or(0), lengthOf(rider) + 1});
        }
    }
    return room;
}

} // namespace

Draft draftOf(Scene scene) {
    Draft draft{std::move(scene)};
    draft.selection.rider = findWord(draft.scene.watch, idsOf(draft.scene.riders));
    if (draft.selection.rider) {
        const Rider& rider = draft.scene.riders[*draft.selection.rider];
        draft.selection.track = trackOf(rider, draft.scene);
        draft.selection.subject = rider.vehicle.can(Ability::Coasts) ? Subject::Track : Subject::Rider;
    }
    fitCrossings(draft.scene);
    if (topicOf(draft.scene) == &structureKind()) {
        draft.selection = selectingBridge(draft, *nearestBridge(draft));
    }
    return draft;
}

std::vector<std::size_t> ridersOn(const Scene& scene, std::size_t track) {
    const std::vector<std::string_view> ids = idsOf(scene.tracks);
    std::vector<std::size_t> riders;
    for (std::size_t i = 0; i < scene.riders.size(); ++i) {
        if (const std::string& id = scene.riders[i].track;
            id.empty() ? track == 0 : findWord(id, ids) == track) {
            riders.push_back(i);
        }
    }
    return riders;
}

std::optional<std::size_t> predictedRider(const Draft& draft) {
    if (draft.selection.rider) {
        return draft.selection.rider;
    }
    const std::vector<std::size_t> riders = ridersOn(draft.scene, draft.selection.track);
    return riders.empty() ? std::nullopt : std::optional(riders.front());
}

double usualStart(SurfaceKind surface) {
    return 0.05 * scaleOf(surface).pieceScale;
}

void keepOnTrack(Rider& rider, const TrackSpec& track, double length) {
    const double own = lengthOf(rider);
    if (rider.s && own <= length) {
        const double least = track.closed() || track.leaves ? 0 : std::ceil(own + 1);
        rider.s = std::min(std::max(*rider.s, least), length);
    }
}

Scene runnable(Scene scene) {
    for (std::size_t i = scene.bridges.size(); i-- > 0;) {
        if (scene.bridges[i].kind().isUnfinished(scene, i)) {
            leaveOutBridge(scene, i);
        }
    }
    for (std::size_t i = 0; i < scene.tracks.size(); ++i) {
        TrackSpec& track = scene.tracks[i];
        if (!canBeRidden(track)) {
            track.pieces = {{Straight{std::max(2 * usualStart(track.surface), roomForRiders(scene, i))}}};
            track.finish = FinishRule::None;
            track.laps = 0;
            for (const std::size_t rider : ridersOn(scene, i)) {
                if (lengthOf(scene.riders[rider]) > 0) {
                    continue;
                }
                scene.riders[rider].s = usualStart(track.surface);
                scene.riders[rider].near.reset();
            }
        }
    }
    return scene;
}

std::shared_ptr<const Model> modelOf(Scene scene, const Model* earlier) {
    validate(scene);
    for (std::size_t i = 0; i < scene.tracks.size(); ++i) { // pieces that a plate stands in for are drawn too
        under("tracks", i, [&] { layOut(scene.tracks[i]); });
    }
    return std::make_shared<const Model>(compile(runnable(std::move(scene)), earlier));
}

void mend(Draft& draft) {
    mendSwitches(draft.scene);
    TrackSpec& track = draft.track();
    std::vector<std::size_t> stranded = ridersOn(draft.scene, draft.selection.track);
    std::erase_if(stranded, [&](std::size_t rider) { return draft.scene.riders[rider].lane <= track.lanes; });
    removeRiders(draft, stranded);
    const std::vector<PlacedPiece> layout =
        track.curve ? Drawing(track, View::Plan).layout() : layOut(track).pieces;
    if (!canBeRidden(track)) {
        return;
    }
    const double length = layout.back().s + layout.back().length;
    if (const auto* finish = std::get_if<double>(&track.finish); finish != nullptr && *finish > length) {
        track.finish = FinishRule::Auto;
    }
    for (const std::size_t index : ridersOn(draft.scene, draft.selection.track)) {
        Rider& rider = draft.scene.riders[index];
        if (lengthOf(rider) > 0) {
            keepOnTrack(rider, track, length);
            continue;
        }
        const double s = rider.s.value_or(0);
        const double mended =
            onSolidTrack(layout, s > length ? std::min(usualStart(track.surface), length / 2) : s);
        if (mended != s && !rider.near) {
            rider.s = mended;
        }
    }
}

void mendBridge(Draft& draft) {
    fitCrossings(draft.scene);
    if (draft.hasTrack()) {
        mend(draft);
    }
}

void removeRiders(Draft& draft, const std::vector<std::size_t>& riders) {
    Scene& scene = draft.scene;
    std::optional<std::size_t>& selected = draft.selection.rider;
    for (const std::size_t rider : std::views::reverse(riders)) {
        if (findWord(scene.watch, idsOf(scene.riders)) == rider) {
            scene.watch.clear();
        }
        scene.riders.erase(scene.riders.begin() + static_cast<std::ptrdiff_t>(rider));
        if (selected >= rider) {
            selected = selected == rider ? std::nullopt : std::optional(*selected - 1);
        }
    }
}

} // namespace trackyard::edit
