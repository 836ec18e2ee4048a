#include "world/topic.h"

#include <set>

namespace trackyard {

std::vector<const Kind*> kindsIn(const Scene& scene) {
    std::vector<const Kind*> present = kinds();
    std::erase_if(present, [&](const Kind* kind) {
        bool used = kind->concerns(scene);
        for (std::size_t i = 0; i < scene.bodyCount() && !used; ++i) {
            used = &scene.specOf(i).kind() == kind;
        }
        return !used;
    });
    return present;
}

const Kind& leadingKind(const Scene& scene) {
    const Kind* leader = scene.riders.empty() ? kinds().front() : &scene.riders.front().vehicle.spec.kind();
    for (const Kind* kind : kindsIn(scene)) {
        leader = kind->traits().prominence > leader->traits().prominence ? kind : leader;
    }
    return *leader;
}

const Kind* topicOf(const Scene& scene) {
    std::set<const Kind*> riding;
    for (const Rider& rider : scene.riders) {
        riding.insert(&rider.vehicle.spec.kind());
    }
    return riding.size() >= 3 ? nullptr : &leadingKind(scene);
}

bool isRace(const Scene& scene) {
    const auto competes = [&](const Rider& rider) {
        const Vehicle& vehicle = rider.vehicle;
        if (vehicle.can(Ability::Coasts) || vehicle.can(Ability::Driven)) {
            return true;
        }
        return scene.riders.size() > 1 && !vehicle.can(Ability::Couples) &&
               finishOf(scene.tracks[trackOf(rider, scene)], kInfinity).has_value();
    };
    return std::ranges::any_of(scene.riders, competes);
}

bool canHappen(EventType type, const Scene& scene) {
    if (type == EventType::Lap) {
        return std::ranges::any_of(scene.tracks, &TrackSpec::closed);
    }
    const auto lists = [type](const Kind* kind) {
        return std::ranges::count(kind->traits().events, type) > 0;
    };
    return std::ranges::none_of(kinds(), lists) || std::ranges::any_of(kindsIn(scene), lists);
}

} // namespace trackyard
