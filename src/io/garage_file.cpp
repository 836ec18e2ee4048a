#include "io/garage_file.h"

#include "io/json_fields.h"

#include <fmt/core.h>

#include <set>

namespace trackyard {
namespace {

constexpr int kGarageVersion = 1;
constexpr std::size_t kMostEntries = 10'000;

GarageEntry readEntry(const JsonNode& node) {
    GarageEntry entry;
    entry.vehicle.spec =
        alternativeAt<RiderSpec>(readKeyword(node, "kind", kKeywordsOf<RiderSpec>).value_or(0));
    const Fields table =
        joined({idField(entry.id, {.key = "id", .presence = Presence::Required})}, fields(entry.vehicle));

    // The first reading finds the id. The second lets the entry's own values override those seeded from it.
    readFields(node, table, {"kind"});
    std::visit([&](auto& spec) { seedFromId(spec, entry.id); }, entry.vehicle.spec);
    readFields(node, table, {"kind"});
    validate(table);
    return entry;
}

} // namespace

Garage readGarage(const JsonFile& file) {
    return file.read([](const JsonNode& root) {
        checkHeader(root, "trackyard-garage", kGarageVersion);
        readFields(root, {}, {"format", "version", "entries"});
        Garage garage;
        std::set<std::string> ids;
        readList(root, "entries", kMostEntries, [&](const JsonNode& node) {
            garage.push_back(readEntry(node));
            if (!ids.insert(garage.back().id).second) {
                throw InputError(fmt::format("the id {} is used twice", inQuotes(garage.back().id)), "id");
            }
        });
        return garage;
    });
}

} // namespace trackyard
