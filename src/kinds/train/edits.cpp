#include "kinds/train/edits.h"

#include "core/quantity.h"
#include "edit/drawing.h"
#include "edit/scene_edits.h"
#include "edit/sections.h"
#include "kinds/train/build.h"
#include "world/scene_path.h"

namespace trackyard::edit {
namespace {

constexpr double kSpacing = 20; ///< m between a new train and the last
/// So that a new train goes when Race is pressed.
constexpr train::Cue kUsualCue{0, 1, 1, 15};

bool shares(const train::Spec& spec, std::size_t position) {
    return position > 0 && position < spec.vehicles.size() &&
           (train::Build(spec.vehicles[position - 1], true).borrows(train::Side::South) ||
            train::Build(spec.vehicles[position], true).borrows(train::Side::North));
}

PieceRange setAround(const train::Spec& spec, std::size_t stock) {
    PieceRange set{stock, stock + 1};
    while (shares(spec, set.first)) {
        --set.first;
    }
    while (shares(spec, set.end)) {
        ++set.end;
    }
    return set;
}

auto at(train::Spec& spec, std::size_t position) {
    return spec.vehicles.begin() + static_cast<std::ptrdiff_t>(position);
}

std::size_t outsideSets(const train::Spec& spec, std::size_t position) {
    return shares(spec, position) ? setAround(spec, position).end : std::min(position, spec.vehicles.size());
}

bool areAlike(train::RollingStock a, const train::RollingStock& b) {
    a.count = b.count;
    return a == b;
}

} // namespace

Scene newRailway(const Garage& entries) {
    Draft draft{{.duration = 900,
                 .tracks = {{.id = "line",
                             .surface = SurfaceKind::Rail,
                             .start = {{0, usualClearance(SurfaceKind::Rail), 0}},
                             .pieces = {{Straight{200}}, {Straight{150}}},
                             .bufferStops = BufferStops::Start}}}};
    for (const std::string_view series : {"locomotive", "wagon"}) {
        if (const auto entry = std::ranges::find(entries, series, &GarageEntry::series);
            entry != entries.end()) {
            addToLane(draft, *entry, 1);
        }
    }
    draft.scene.graphs = {{GraphKind::Stack, {}, {{"each.speed"}, {"each.coupling_force"}}}};
    return draft.scene;
}

std::optional<std::size_t> chosenTrain(const Draft& draft) {
    const std::vector<Rider>& riders = draft.scene.riders;
    if (draft.selection.rider && isTrain(riders[*draft.selection.rider].vehicle)) {
        return draft.selection.rider;
    }
    for (const std::size_t rider : ridersOn(draft.scene, draft.selection.track)) {
        if (isTrain(riders[rider].vehicle)) {
            return rider;
        }
    }
    const auto any = std::ranges::find_if(riders, isTrain, &Rider::vehicle);
    return any == riders.end() ? std::nullopt : std::optional<std::size_t>(any - riders.begin());
}

std::size_t stockIndex(const Draft& draft) {
    const auto& spec = draft.rider().vehicle.spec.as<train::Spec>();
    return std::min(draft.selection.stock, spec.vehicles.size() - 1);
}

train::RollingStock& selectedStock(Draft& draft) {
    return draft.rider().vehicle.spec.as<train::Spec>().vehicles.at(stockIndex(draft));
}

Selection selectingStock(const Draft& draft, std::size_t rider, std::size_t stock) {
    return {.track = trackOf(draft.scene.riders.at(rider), draft.scene),
            .rider = rider,
            .subject = Subject::Rider,
            .stock = stock};
}

void changeTrain(Draft& draft, const std::function<void(train::Spec&)>& change) {
    Rider& rider = draft.rider();
    auto& spec = rider.vehicle.spec.as<train::Spec>();
    change(spec);
    for (train::Cue& cue : spec.controls) {
        cue.uncouple = cue.uncouple > static_cast<double>(spec.vehicleCount()) ? std::nullopt : cue.uncouple;
    }
    const TrackSpec& track = draft.scene.tracks[trackOf(rider, draft.scene)];
    keepOnTrack(rider, track, Drawing(track, View::Plan).length());
}

void addToLane(Draft& draft, const GarageEntry& entry, int lane) {
    const std::optional<std::size_t> chosen = chosenTrain(draft);
    if (!chosen || trackOf(draft.scene.riders[*chosen], draft.scene) != draft.selection.track ||
        draft.scene.riders[*chosen].lane != lane) {
        addTrain(draft, entry, lane);
        return;
    }
    draft.selection = selectingStock(draft, *chosen, 0);
    insertStock(draft, entry, train::kMostVehicles);
}

void addTrain(Draft& draft, const GarageEntry& entry, int lane) {
    Scene& scene = draft.scene;
    train::Spec spec{.vehicles = stockOf(entry.vehicle), .automaticBrake = true};
    const bool powered = std::ranges::any_of(spec.vehicles, [](const train::RollingStock& stock) {
        return forceOf(stock, &train::Wheelset::motorTorque) > 0;
    });
    if (powered && std::ranges::none_of(scene.riders, isTrain, &Rider::vehicle)) {
        spec.controls = {kUsualCue};
    }
    double behind = draft.track().leaves ? 2 * kSpacing : 0; // clear of the other track
    for (const std::size_t other : ridersOn(scene, draft.selection.track)) {
        if (Rider& rider = scene.riders[other]; isTrain(rider.vehicle) && rider.lane == lane) {
            behind = std::max({behind, rider.s.value_or(0), lengthOf(rider)});
            if (auto& controls = rider.vehicle.spec.as<train::Spec>().controls;
                controls == std::vector{kUsualCue}) {
                controls.clear(); // or it would ram the new one
            }
        }
    }
    Rider rider{.id = freeId(scene, "train"),
                .vehicle = {.paint = entry.vehicle.paint, .spec = spec},
                .track = draft.track().id,
                .lane = lane};
    rider.s = std::ceil(behind + kSpacing + lengthOf(rider));
    scene.riders.push_back(rider);
    scene.duration = std::max(scene.duration, 900.0);
    draft.selection = selectingStock(draft, scene.riders.size() - 1, 0);
    mend(draft);
}

void addAt(Draft& draft, const GarageEntry& entry, std::size_t line, double s) {
    Rider added{.vehicle = {.spec = train::Spec{stockOf(entry.vehicle)}}};
    const double half = lengthOf(added) / 2;
    added.s = std::round(s + half);
    const TrackSpec& track = draft.scene.tracks.at(line);
    keepOnTrack(added, track, Drawing(track, View::Plan).length() - 1);
    draft.selection = {.track = line};
    for (const std::size_t index : ridersOn(draft.scene, line)) {
        const Rider& other = draft.scene.riders[index];
        const double length = isTrain(other.vehicle) ? lengthOf(other) : 0;
        if (const double north = other.s.value_or(length + 1);
            length > 0 && *added.s > north - length - half && *added.s - 2 * half < north + half) {
            draft.selection = selectingStock(draft, index, 0);
            insertStock(draft, entry, train::kMostVehicles);
            return;
        }
    }
    addTrain(draft, entry, 1);
    draft.rider().s = added.s;
    draft.rider().vehicle.name = entry.vehicle.name;
}

void insertStock(Draft& draft, const GarageEntry& entry, std::size_t position) {
    const std::vector<train::RollingStock> added = stockOf(entry.vehicle);
    changeTrain(draft, [&](train::Spec& spec) {
        position = outsideSets(spec, position);
        spec.vehicles.insert(at(spec, position), added.begin(), added.end());
        if (added.size() == 1 && position > 0 && spec.vehicles[position - 1].count > 1 &&
            areAlike(added.front(), spec.vehicles[position - 1])) {
            spec.vehicles[position - 1].count += added.front().count; // it makes the run one longer
            spec.vehicles.erase(at(spec, position--));
        }
    });
    draft.selection.stock = position;
}

void moveStock(Draft& draft, std::size_t position) {
    const std::size_t stock = stockIndex(draft);
    changeTrain(draft, [&](train::Spec& spec) {
        const PieceRange set = setAround(spec, stock);
        position = outsideSets(spec, position);
        if (position < set.first) {
            std::rotate(at(spec, position), at(spec, set.first), at(spec, set.end));
            draft.selection.stock = stock - (set.first - position);
        } else if (position > set.end) {
            std::rotate(at(spec, set.first), at(spec, set.end), at(spec, position));
            draft.selection.stock = stock + (position - set.end);
        }
    });
}

void turnStock(Draft& draft) {
    const std::size_t stock = stockIndex(draft);
    changeTrain(draft, [&](train::Spec& spec) {
        const PieceRange set = setAround(spec, stock);
        std::reverse(at(spec, set.first), at(spec, set.end));
        std::for_each(at(spec, set.first), at(spec, set.end),
                      [](train::RollingStock& own) { own.turned = !own.turned; });
    });
}

Vehicle selectedAlone(const Draft& draft) {
    train::Spec whole{stockOf(draft.rider().vehicle)};
    const PieceRange set = setAround(whole, stockIndex(draft));
    train::Spec alone{{at(whole, set.first), at(whole, set.end)}};
    if (set.size() == 1) {
        alone.vehicles.front().count = 1;
    }
    return {alone.vehicles.front().name, alone.vehicles.front().paint, alone};
}

void removeStock(Draft& draft) {
    const std::size_t stock = stockIndex(draft);
    changeTrain(draft, [&](train::Spec& spec) {
        if (const PieceRange set = setAround(spec, stock); spec.vehicles[stock].count > 1) {
            --spec.vehicles[stock].count;
        } else {
            spec.vehicles.erase(at(spec, set.first), at(spec, set.end));
        }
    });
    if (draft.rider().vehicle.spec.as<train::Spec>().vehicleCount() == 0) {
        removeRiders(draft, {*draft.selection.rider});
    }
}

void setForce(train::RollingStock& stock, double train::Wheelset::* torque, double force) {
    stock.gear = gearOf(stock);
    if (forceOf(stock, torque) == 0) {
        forEachWheelset(stock.gear, [&](train::Wheelset& wheelset) { wheelset.*torque = wheelset.radius; });
    }
    const double factor = force / std::max(1e-9, forceOf(stock, torque));
    forEachWheelset(stock.gear,
                    [&](train::Wheelset& wheelset) { wheelset.*torque = tidied(factor * wheelset.*torque); });
}

std::vector<train::RollingStock> stockOf(const Vehicle& train) {
    std::vector<train::RollingStock> vehicles = train.spec.as<train::Spec>().vehicles;
    for (train::RollingStock& stock : vehicles) {
        stock.name = stock.name.empty() ? train.name : stock.name;
        stock.paint = stock.paint ? stock.paint : train.paint;
    }
    return vehicles;
}

Form stockForm(const Draft& draft) {
    const std::string path = draft.rider().id + ".vehicles." + std::to_string(stockIndex(draft)) + '.';
    return {path, [](Draft& own) { return fields(selectedStock(own)); },
            [path](Draft& own, const std::string& key, const Value& value) {
                changeTrain(own, [&](train::Spec&) { setParameter(own.scene, path + key, value); });
            }};
}

void moveTrain(Draft& draft, std::size_t rider, std::size_t track, double s) {
    Rider& own = draft.scene.riders.at(rider);
    const TrackSpec& line = draft.scene.tracks.at(track);
    own.track = line.id;
    own.lane = std::min(own.lane, line.lanes);
    own.near.reset();
    own.s = std::round(s);
    keepOnTrack(own, line, Drawing(line, View::Plan).length() - 1);
    draft.selection = selectingStock(draft, rider, 0);
}

Scene withAutomaticTrain(Scene scene, const Garage& entries) {
    constexpr int kWagons = 10;
    constexpr double kShortestLine = 500; // m
    Draft draft = draftOf(std::move(scene));
    draft.scene.graphs = {{GraphKind::Stack, {}, {{"each.speed"}, {"each.air_brake"}}}};
    for (const std::string_view series : {"locomotive", "wagon"}) {
        if (const auto entry = std::ranges::find(entries, series, &GarageEntry::series);
            entry != entries.end() && Drawing(draft.track(), View::Plan).length() > kShortestLine) {
            addToLane(draft, *entry, 1);
        }
    }
    if (draft.selection.rider) {
        changeTrain(draft, [](train::Spec& spec) {
            spec.vehicles.back().count = kWagons;
            spec.controls.clear();
            spec.driver = train::Driver::Automatic;
        });
        draft.scene.watch = draft.rider().id;
    }
    return draft.scene;
}

} // namespace trackyard::edit
