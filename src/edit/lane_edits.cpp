#include "edit/lane_edits.h"

#include "core/input_error.h"
#include "edit/scene_edits.h"

#include <ranges>

namespace trackyard::edit {
namespace {

void carry(Scene& scene, GarageEntry entry) {
    entry.photo.clear(); // it stays with the user's garage
    putEntry(scene.garage, entry);
}

/// Between two paints, in steps of one of red, green and blue's 255 levels.
double contrast(const GarageEntry& a, const GarageEntry& b) {
    const auto levels = [](const GarageEntry& entry) {
        const std::uint32_t rgb = entry.vehicle.paint.value_or(Colour()).rgb;
        return Vec3{1.0 * (rgb >> 16U), 1.0 * ((rgb >> 8U) & 255U), 1.0 * (rgb & 255U)};
    };
    return norm(levels(a) - levels(b));
}

bool hasGrid(const Draft& draft) {
    return draft.hasTrack() && draft.track().hasPlan() && draft.track().surface == SurfaceKind::Road;
}

/// `place` counts from 1.
void putOnGrid(Rider& rider, int place, const Draft& draft) {
    constexpr double kRowSpacing = 14; // m, which is enough for a bus
    const int lanes = draft.track().lanes;
    const int rowsBehind = std::max(0, (placesAtStart(draft) - 1) / lanes - (place - 1) / lanes);
    rider.lane = (place - 1) % lanes + 1;
    rider.s = 8 + kRowSpacing * rowsBehind;
    rider.near.reset();
}

std::vector<std::size_t> foremostFirst(const Draft& draft) {
    std::vector<std::size_t> riders = ridersOn(draft.scene, draft.selection.track);
    std::ranges::stable_sort(riders, std::greater(),
                             [&](std::size_t rider) { return draft.scene.riders[rider].s; });
    return riders;
}

} // namespace

int placesAtStart(const Draft& draft) {
    if (!hasGrid(draft)) {
        return draft.hasTrack() ? draft.track().lanes : 0;
    }
    return std::max({kUsualLanes, draft.track().lanes,
                     static_cast<int>(ridersOn(draft.scene, draft.selection.track).size())});
}

bool startsInRows(const Draft& draft) {
    return hasGrid(draft) && placesAtStart(draft) > draft.track().lanes;
}

void lineUp(Draft& draft) {
    int place = 0;
    for (const std::size_t rider : foremostFirst(draft)) {
        putOnGrid(draft.scene.riders[rider], ++place, draft);
    }
}

std::optional<std::size_t> riderInLane(const Draft& draft, int lane) {
    const bool grid = hasGrid(draft);
    int rowsAhead = grid ? (lane - 1) / draft.track().lanes : 0;
    for (const std::size_t rider :
         grid ? foremostFirst(draft) : ridersOn(draft.scene, draft.selection.track)) {
        if (draft.scene.riders[rider].lane == (grid ? (lane - 1) % draft.track().lanes + 1 : lane) &&
            rowsAhead-- == 0) {
            return rider;
        }
    }
    return std::nullopt;
}

int nextLane(const Draft& draft) {
    // 0 for a car that was never picked, and more for one that was picked later.
    const auto recency = [&](std::size_t rider) {
        const auto found = std::ranges::find(draft.picked, draft.scene.riders[rider].id);
        return found == draft.picked.end() ? 0 : found - draft.picked.begin() + 1;
    };
    const auto claimOf = [&](int lane) { // the lane with the weakest goes first
        const std::optional<std::size_t> rider = riderInLane(draft, lane);
        if (!rider) {
            return std::tuple(-1, false, std::ptrdiff_t{0});
        }
        const bool pointedOut = draft.selection.subject == Subject::Rider && draft.selection.rider == rider &&
                                (recency(*rider) == 0 || recency(*rider) < std::ssize(draft.picked));
        return std::tuple(recency(*rider) > 0 ? 1 : 0, !pointedOut, recency(*rider));
    };
    return std::ranges::min(std::views::iota(1, std::max(1, placesAtStart(draft)) + 1), {}, claimOf);
}

bool makeHome(Draft& draft, const RiderKind& kind) {
    const std::optional<Traits::Home>& home = kind.traits().home;
    if (!home || draft.track().surface == home->surface) {
        return false;
    }
    if (!draft.track().pieces.empty() || draft.track().curve) {
        throw InputError(std::string(home->advice));
    }
    removeRiders(draft, ridersOn(draft.scene, draft.selection.track));
    setSurface(draft, home->surface);
    draft.track().start.at.y = draft.scene.world.floor + usualClearance(home->surface);
    return true;
}

void placeVehicle(Draft& draft, const GarageEntry& entry, int lane) {
    if (!draft.hasTrack()) {
        addTrack(draft);
    }
    if (entry.vehicle.spec.kind().joinLane(draft, entry, lane)) {
        return;
    }
    makeHome(draft, entry.vehicle.spec.kind());
    Scene& scene = draft.scene;
    const std::vector<std::size_t> others = ridersOn(scene, draft.selection.track);
    const std::size_t occupant = riderInLane(draft, lane).value_or(scene.riders.size());
    const bool replaces =
        occupant < scene.riders.size() && !scene.riders[occupant].vehicle.can(Ability::SharesLane);
    Rider rider{.model = entry.id,
                .vehicle = entry.vehicle,
                .track = draft.track().id,
                .lane = lane,
                .s = usualStart(draft.track().surface)};
    if (!others.empty()) { // it starts abreast of them
        const Rider& other = scene.riders[replaces ? occupant : others.front()];
        rider.s = other.s;
        rider.near = other.near;
        rider.speed = other.speed;
        rider.lane = replaces ? other.lane : lane;
        rider.vehicle.spec.kind().joinField(rider, other);
    }
    if (hasGrid(draft) && !replaces) {
        putOnGrid(rider, lane, draft);
    }
    const std::size_t index = replaces ? occupant : scene.riders.size();
    if (replaces) {
        removeRiders(draft, {index});
    }
    rider.id = freeId(scene, entry.id);
    scene.riders.insert(scene.riders.begin() + static_cast<std::ptrdiff_t>(index), rider);
    carry(scene, entry);
    std::erase(draft.picked, rider.id);
    draft.picked.push_back(rider.id);
    draft.selection.rider = index;
    draft.selection.subject = Subject::Rider;
    mend(draft);
}

void swapLanes(Draft& draft, int from, int to) {
    if (hasGrid(draft)) {
        const std::optional<std::size_t> first = riderInLane(draft, from);
        const std::optional<std::size_t> second = riderInLane(draft, to);
        if (first && second) {
            std::swap(draft.scene.riders[*first].lane, draft.scene.riders[*second].lane);
            std::swap(draft.scene.riders[*first].s, draft.scene.riders[*second].s);
        } else if (first || second) {
            putOnGrid(draft.scene.riders[first ? *first : *second], first ? to : from, draft);
        }
        return;
    }
    for (const std::size_t rider : ridersOn(draft.scene, draft.selection.track)) {
        if (int& lane = draft.scene.riders[rider].lane; lane == from || lane == to) {
            lane = from + to - lane;
        }
    }
}

void renewModel(Draft& draft, const GarageEntry& entry) {
    carry(draft.scene, entry);
    for (Rider& rider : draft.scene.riders) {
        if (rider.model == entry.id) {
            applyModel(rider, draft.scene.garage, {});
        }
    }
}

Garage drawRacers(Garage entries, SurfaceKind surface, std::mt19937 random) {
    // Any that has this much will do, so that the draw stays a matter of luck.
    constexpr double kPlainContrast = 130;
    const auto unsuited = [surface](const GarageEntry& entry) { return !suits(entry.vehicle, surface); };
    if (!std::ranges::all_of(entries, unsuited)) {
        std::erase_if(entries, unsuited);
    }
    std::ranges::shuffle(entries, random);
    Garage drawn;
    while (!entries.empty() && std::ssize(drawn) < kMostLanes) {
        const auto next = std::ranges::max_element(entries, {}, [&](const GarageEntry& entry) {
            double least = kPlainContrast;
            for (const GarageEntry& other : drawn) {
                least = std::min(least, contrast(entry, other));
            }
            return least;
        });
        drawn.push_back(*next);
        entries.erase(next);
    }
    return drawn;
}

void fillLanes(Draft& draft, std::span<const GarageEntry> entries) {
    int lane = 1;
    for (const GarageEntry& entry : entries) {
        if (!draft.hasTrack() || lane <= placesAtStart(draft)) {
            placeVehicle(draft, entry, lane++);
        }
    }
    draft.picked.clear();
    draft.selection.rider.reset();
    draft.selection.subject = Subject::Track;
}

GarageEntry entryOfSelected(const Draft& draft) {
    const Rider& rider = draft.rider();
    GarageEntry entry{.vehicle = rider.vehicle.spec.kind().garageForm(draft)};
    entry.vehicle.name = entry.vehicle.name.empty() ? rider.id : entry.vehicle.name;
    if (const GarageEntry* found = findEntry(draft.scene.garage, rider.model)) {
        Vehicle model = found->vehicle;
        const Fields before = fields(model);
        entry.series = found->series;
        for (const Field& field : fields(entry.vehicle)) {
            if (const std::string_view key = field.parameter.key;
                field.get() == findField(before, key).get()) {
                entry.setSource(key, found->sourceOf(key));
            }
        }
    }
    return entry;
}

} // namespace trackyard::edit

namespace trackyard {

Vehicle RiderKind::garageForm(const edit::Draft& draft) const {
    return draft.rider().vehicle;
}

} // namespace trackyard
