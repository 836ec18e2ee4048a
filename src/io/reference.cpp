#include "io/reference.h"

#include "core/variant.h"
#include "world/energy_channels.h"

#include <fmt/core.h>

#include <algorithm>

namespace trackyard {
namespace {

std::string defaultOf(const Field& field) {
    if (field.parameter.presence == Presence::Required) {
        return "required";
    }
    const Value value = field.get();
    if (const auto* numbers = std::get_if<std::vector<double>>(&value)) {
        return jsonList(*numbers, field.type);
    }
    return std::holds_alternative<std::monostate>(value) ? "not set" : toText(value);
}

} // namespace

std::string section(std::string_view title, const Fields& fields) {
    std::string text =
        fmt::format("\n## {}\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n", title);
    for (const Field& field : fields) {
        text += fmt::format("| `{}` | {} | {} | {}. {} |\n", field.parameter.key, field.expectation(),
                            defaultOf(field), field.parameter.label, field.parameter.help);
    }
    return text;
}

std::string section(std::string_view title, const std::vector<Channel>& channels) {
    std::string text = fmt::format("\n## {}\n\n| Name | Unit | Meaning |\n|---|---|---|\n", title);
    for (const Channel& channel : channels) {
        const ChannelInfo& info = channel.info;
        text += fmt::format("| `{}` | {} | {}. {} |\n", info.key, symbol(info.unit), info.label, info.help);
    }
    return text;
}

namespace {

std::string sectionsOf(const RiderKind& kind) {
    Vehicle plain{.spec = kind.blank()};
    Vehicle full = plain;
    Fields table = fields(full);
    const Fields bare = fields(plain);
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (table[i].type == ValueType::Switch && isGroup(table, table[i].parameter.key)) {
            table[i].set("true"); // so that its group's defaults show
            table[i] = bare[i];
        }
    }
    return section(fmt::format("Rider or garage entry of `kind` {}", kind.traits().keyword), table) +
           section(fmt::format("Channels of a {}", kind.traits().keyword), bodyChannels(kind, 0));
}

std::string studySections() {
    MeasuringTools tools;
    Tape tape;
    Stopwatch stopwatch;
    Gate gate;
    Lesson lesson;
    LessonSlider slider;
    Condition condition;
    return section("Scene's `tools`", fields(tools)) + section("The tools' `tape`", fields(tape)) +
           section("The tools' `stopwatch`", fields(stopwatch)) +
           section("Each of the tools' `gates`", fields(gate)) + section("Scene's `lesson`", fields(lesson)) +
           section("Each of a lesson's `sliders`", fields(slider)) +
           section("Each part of a lesson's `goal`", fields(condition));
}

} // namespace

std::string referenceText() {
    Scene scene;
    TrackSpec track;
    Rider rider;
    GarageEntry entry;
    std::string text = "# Parameters and channels\n\nThis page is the output of `trackyard-cli reference`.\n";
    text += section("Scene", fields(scene));
    text += section("Scene's `world`", fields(scene.world));
    text += section("Track", fields(track));
    text += section("Track's `start`", fields(track.start));
    for (std::size_t i = 0; i < std::variant_size_v<PieceShape>; ++i) {
        Piece piece{.shape = alternativeAt<PieceShape>(i)};
        text += section(fmt::format("Piece of `type` {}", kKeywordsOf<PieceShape>.at(i)), fields(piece));
    }
    CurveSpec curve;
    text += section("Track's `curve`", fields(curve));
    SwitchSpec junction;
    text += section("Track's `leaves` and `joins`", fields(junction));
    Room room;
    Furniture furniture;
    Inventory inventory;
    OwnedPart part;
    text += section("Scene's `room`", fields(room)) +
            section("Each of the room's `furniture`", fields(furniture));
    text += section("Scene's `inventory`", fields(inventory)) +
            section("Each of the inventory's `parts`", fields(part));
    text += section("Any rider", placementFields(rider));
    text += section("Any garage entry", catalogueFields(entry));
    for (const RiderKind* kind : riderKinds()) {
        text += sectionsOf(*kind) + kind->reference();
    }
    text += structureKind().reference() + studySections();
    return text + section("Channels of `energy`, and of one body as BODY.energy.NAME", energyChannels());
}

} // namespace trackyard
