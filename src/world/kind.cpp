#include "world/kind.h"

#include "world/channel.h"
#include "world/intervention.h"

namespace trackyard {

bool operator==(const BodySpec& a, const BodySpec& b) {
    return &a.kind() == &b.kind() && a.kind().equal(a, b);
}

RiderSpec::RiderSpec() : RiderSpec(static_cast<const RiderKind*>(kinds().front())->blank()) {}

const RiderKind& RiderSpec::kind() const {
    return static_cast<const RiderKind&>(BodySpec::kind());
}

const StructureKind& StructureSpec::kind() const {
    return static_cast<const StructureKind&>(BodySpec::kind());
}

const std::string& StructureSpec::id() const {
    return kind().idOf(*this);
}

std::vector<ActionType> Kind::actionTypes() const {
    return {};
}

std::vector<Channel> Kind::partChannels(std::size_t /*body*/, const BodyPart& /*part*/) const {
    return {};
}

std::vector<std::string_view> RiderKind::sourcedKeys(Vehicle& vehicle) const {
    return keysOf(fields(vehicle));
}

std::vector<const RiderKind*> riderKinds() {
    std::vector<const RiderKind*> riders;
    for (const Kind* kind : kinds()) {
        if (const auto* rider = dynamic_cast<const RiderKind*>(kind)) {
            riders.push_back(rider);
        }
    }
    return riders;
}

std::vector<std::string_view> riderKeywords() {
    std::vector<std::string_view> words;
    std::ranges::transform(riderKinds(), std::back_inserter(words),
                           [](const Kind* kind) { return kind->traits().keyword; });
    return words;
}

const StructureKind& structureKind() {
    const auto isStructure = [](const Kind* kind) {
        return dynamic_cast<const StructureKind*>(kind) != nullptr;
    };
    return static_cast<const StructureKind&>(**std::ranges::find_if(kinds(), isStructure));
}

} // namespace trackyard
