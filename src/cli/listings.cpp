#include "cli/listings.h"

#include "core/variant.h"

#include <nlohmann/json.hpp>

#include <array>

namespace trackyard::cli {
namespace {

using Json = nlohmann::ordered_json;

Json toJson(const Field& field) {
    if (field.type == ValueType::Switch) {
        return toText(field.get()) == "true";
    }
    return std::visit(Overloaded{[](std::monostate) { return Json(); },
                                 [&](double number) {
                                     return field.type == ValueType::Integer ? Json(static_cast<int>(number))
                                                                             : Json(number);
                                 },
                                 [](const auto& value) { return Json(value); }},
                      field.get());
}

Json garageItems(const Garage& garage) {
    Json items = Json::array();
    for (GarageEntry entry : garage) {
        Json item{{"id", entry.id}, {"kind", kindOf(entry.vehicle)}};
        for (const Field& field : fields(entry)) {
            item[std::string(field.parameter.key)] = toJson(field);
        }
        for (const std::string_view key : keysOf(fields(entry.vehicle))) {
            if (findWord(key, kMeasurableKeys) || entry.sources.contains(key)) {
                item["sources"][std::string(key)] =
                    kSourceWords.at(static_cast<std::size_t>(entry.sourceOf(key)));
            }
        }
        items.push_back(item);
    }
    return items;
}

Json sceneItems(const Library& library) {
    Json items = Json::array();
    for (const ShippedScene& scene : library.scenes()) {
        items.push_back({{"id", scene.id}, {"title", scene.title}, {"description", scene.description}});
    }
    return items;
}

std::string tableOf(const Json& items, const Row& columns) {
    std::vector<Row> rows{columns};
    for (const Json& item : items) {
        Row& row = rows.emplace_back();
        for (const std::string& column : columns) {
            row.push_back(item.at(column).is_string() ? oneLine(item.at(column).get<std::string>()) : "");
        }
    }
    return alignedTable(rows);
}

} // namespace

std::string listing(const Library& library, const Garage& own, std::string_view what, Format format) {
    constexpr std::array<std::string_view, 2> kLists{"garage", "scenes"};
    const bool garage = findId(what, kLists, "list") == 0;
    const Json items = garage ? garageItems(library.garageWith(own)) : sceneItems(library);
    if (format == Format::Json) {
        return items.dump(2) + '\n';
    }
    return tableOf(items, garage ? Row{"id", "kind", "name"} : Row{"id", "title"});
}

} // namespace trackyard::cli
