#include "io/home_file.h"

#include "io/json_fields.h"

namespace trackyard {
namespace {

template <class Item>
void readItems(const JsonNode& node, std::string_view key, std::size_t most, std::vector<Item>& items) {
    readList(node, key, most, [&](const JsonNode& item) { readFields(item, fields(items.emplace_back())); });
}

template <class Item>
std::string textWithItems(const Fields& own, std::string_view key, std::vector<Item>& items) {
    JsonParts lines;
    std::ranges::transform(items, std::back_inserter(lines),
                           [](Item& item) { return objectText(fields(item)); });
    JsonParts members;
    addMembers(members, own);
    members.push_back(jsonMember(key, listOnLines(lines)));
    return objectOnLines(members);
}

} // namespace

Inventory readInventory(const JsonNode& node) {
    Inventory inventory;
    readFields(node, fields(inventory), {"parts"});
    readItems(node, "parts", kMostOwnedParts, inventory.parts);
    return inventory;
}

std::string inventoryText(Inventory inventory) {
    return textWithItems(fields(inventory), "parts", inventory.parts);
}

void readHome(const JsonNode& root, Scene& scene) {
    if (const JsonNode* node = root.find("room")) {
        under("room", [&] {
            readFields(*node, fields(scene.room.emplace()), {"furniture"});
            readItems(*node, "furniture", kMostFurniture, scene.room->furniture);
        });
    }
    if (const JsonNode* node = root.find("inventory")) {
        scene.inventory = under("inventory", [&] { return readInventory(*node); });
    }
}

void addHome(JsonParts& members, Scene& scene) {
    if (scene.room) {
        members.push_back(
            jsonMember("room", textWithItems(fields(*scene.room), "furniture", scene.room->furniture)));
    }
    if (scene.inventory) {
        members.push_back(jsonMember("inventory", inventoryText(*scene.inventory)));
    }
}

} // namespace trackyard
