#include "kinds/bridge/file.h"

#include "core/quantity.h"
#include "io/json_fields.h"
#include "io/json_writer.h"
#include "io/library.h"
#include "platform/folders.h"
#include "platform/text_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace trackyard {
namespace {

constexpr std::string_view kCatalogueFormat = "trackyard-materials";
constexpr int kCatalogueVersion = 1;

using Shape = bridge::SectionShape;
constexpr std::array<std::string_view, 3> kShapeWords{"square", "tube", "rope"};

Fields namedFields(bridge::Material& material) {
    return joined({idOf(material)}, fields(material));
}

std::vector<bridge::Material> readMaterials(const JsonNode& object) {
    std::vector<bridge::Material> materials;
    readList(object, "materials", bridge::kMostMaterials, [&](const JsonNode& node) {
        const Fields table = namedFields(materials.emplace_back());
        readFields(node, table);
        validate(table);
    });
    return materials;
}

std::string materialList(std::vector<bridge::Material>& materials) {
    JsonParts items;
    std::ranges::transform(materials, std::back_inserter(items),
                           [](bridge::Material& material) { return objectText(namedFields(material)); });
    return listOnLines(items);
}

void readEnds(const JsonNode& node, bridge::Member& member) {
    const JsonNode* ends = node.find("nodes");
    if (ends == nullptr || ends->type != JsonNode::Type::List || ends->children.size() != 2) {
        throw InputError(R"(a member needs the ids of its two joints, such as "nodes": ["a", "b"])",
                         ends != nullptr ? "nodes" : "");
    }
    for (std::size_t i = 0; i < 2; ++i) {
        under("nodes", i,
              [&] { idField(member.nodes.at(i), {.key = "a joint"}).set(toValue(ends->children[i])); });
    }
}

void readMaterial(const JsonNode& node, bridge::Member& member) {
    const JsonNode* material = node.find("material");
    if (material != nullptr && material->type == JsonNode::Type::Object) {
        under("material", [&] { readFields(*material, fields(member.ownMaterial.emplace())); });
    } else if (material != nullptr) {
        under("material", [&] { materialField(member).set(toValue(*material)); });
    }
}

bridge::Section readSection(const JsonNode& node) {
    bridge::Section section;
    const Shape& shape = section.shape;
    double size = 0;
    double wall = 0;
    const Fields table{idField(section.material, {.key = "material", .presence = Presence::Required}),
                       choiceField(section.shape, kShapeWords, {.key = "shape"}),
                       textField(section.name, {.key = "name", .limits = {0, 100}}),
                       numberField(size, {.key = "size", .unit = Unit::Metre, .limits = {1e-4, 10}}),
                       numberField(wall, {.key = "wall", .unit = Unit::Metre, .limits = {0, 5}})};
    readFields(node, table);
    validate(table);
    if (shape == Shape::Tube && (wall == 0 || 2 * wall > size)) {
        throw InputError("a tube needs a wall, of up to half its size", "wall");
    }
    const double hole = shape == Shape::Tube ? size - 2 * wall : 0;
    const bool round = shape == Shape::Rope;
    section.area = tidied(round ? kPi / 4 * size * size : size * size - hole * hole);
    section.secondMoment =
        tidied(round ? kPi / 64 * std::pow(size, 4) : (std::pow(size, 4) - std::pow(hole, 4)) / 12);
    section.kind = round ? bridge::MemberKind::Cable : bridge::MemberKind::Bar;
    if (section.name.empty() && shape == Shape::Tube) {
        section.name = fmt::format("{:g} × {:g} mm tube", 1e3 * size, 1e3 * wall);
    } else if (section.name.empty()) {
        section.name = fmt::format("{:g} mm {}", 1e3 * size, round ? "round" : "square");
    }
    return section;
}

/// Without the keys that most nodes or members leave as they are.
Fields withoutUsual(Fields table, const Fields& usual, Words kept) {
    std::erase_if(table, [&](const Field& field) {
        return !findWord(field.parameter.key, kept) &&
               field.get() == findField(usual, field.parameter.key).get();
    });
    return table;
}

} // namespace

bridge::Spec readBridge(const JsonNode& node) {
    bridge::Spec spec;
    readFields(node, fields(spec), {"nodes", "members", "materials"});
    spec.materials = readMaterials(node);
    // Release 1.0.0 saved its copies of the shipped materials without a shear modulus.
    for (bridge::Material shipped : shippedCatalogue().materials) {
        const bridge::Material whole = shipped;
        shipped.shearModulus.reset();
        std::ranges::replace(spec.materials, shipped, whole);
    }
    stockUp(spec, shippedCatalogue().materials);

    // One table serves each list, which may be long.
    bridge::Node joint;
    const Fields nodeTable = fields(joint);
    readList(node, "nodes", bridge::kMostMembers, [&](const JsonNode& item) {
        joint = {};
        readFields(item, nodeTable);
        spec.nodes.push_back(joint);
    });
    bridge::Member member;
    const Fields memberTable = fields(member);
    readList(node, "members", bridge::kMostMembers, [&](const JsonNode& item) {
        member = {};
        readFields(item, memberTable, {"nodes", "material"});
        readEnds(item, member);
        readMaterial(item, member);
        spec.members.push_back(member);
    });
    return spec;
}

std::string bridgeText(bridge::Spec& spec) {
    constexpr std::array<std::string_view, 3> kAlways{"id", "at", "area"};
    bridge::Node usualNode;
    bridge::Member usualMember;
    const Fields nodeTable = fields(usualNode);
    const Fields memberTable = fields(usualMember);
    JsonParts nodes;
    for (bridge::Node& node : spec.nodes) {
        nodes.push_back(objectText(withoutUsual(fields(node), nodeTable, kAlways)));
    }
    JsonParts members;
    for (bridge::Member& member : spec.members) {
        JsonParts parts;
        addMembers(parts, withoutUsual(fields(member), memberTable, kAlways));
        parts.insert(parts.begin() + 1, jsonMember("nodes", fmt::format("[{}, {}]", jsonText(member.nodes[0]),
                                                                        jsonText(member.nodes[1]))));
        parts.push_back(jsonMember("material", member.ownMaterial ? objectText(fields(*member.ownMaterial))
                                                                  : jsonText(member.material)));
        members.push_back(objectOnOneLine(parts));
    }
    JsonParts parts;
    addMembers(parts, fields(spec));
    parts.push_back(jsonMember("materials", materialList(spec.materials)));
    parts.push_back(jsonMember("nodes", listOnLines(nodes)));
    parts.push_back(jsonMember("members", listOnLines(members)));
    return objectOnLines(parts);
}

bridge::Catalogue readCatalogue(const JsonFile& file) {
    return file.read([](const JsonNode& root) {
        checkHeader(root, kCatalogueFormat, kCatalogueVersion);
        readFields(root, {}, {"format", "version", "materials", "sections"});
        bridge::Catalogue stock{readMaterials(root)};
        readList(root, "sections", 10 * bridge::kMostMaterials,
                 [&](const JsonNode& node) { stock.sections.push_back(readSection(node)); });
        std::ranges::stable_sort(stock.sections, {}, &bridge::Section::area);
        return stock;
    });
}

const bridge::Catalogue& shippedCatalogue() {
    static const bridge::Catalogue stock = [] {
        const std::filesystem::path file = dataFolder() / "materials.json";
        return readCatalogue(JsonFile(file.string(), readBytes(file)));
    }();
    return stock;
}

std::string materialsText(std::vector<bridge::Material> materials) {
    JsonParts members = headerMembers(kCatalogueFormat, kCatalogueVersion);
    members.push_back(jsonMember("materials", materialList(materials)));
    return objectOnLines(members) + '\n';
}

std::filesystem::path ownMaterialsFile(const std::filesystem::path& folder) {
    return folder / "materials.json";
}

} // namespace trackyard
