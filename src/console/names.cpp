#include "console/names.h"

#include "core/input_error.h"
#include "run/formula.h"
#include "world/energy_channels.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace trackyard::console {

bool isNameLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           c == '-' || c == '.';
}

std::vector<std::string> channelNames(const Model& model) {
    std::vector<std::string> names;
    const auto add = [&](std::string_view body, const std::vector<Channel>& channels) {
        for (const Channel& channel : channels) {
            names.push_back(fmt::format("{}.{}", body, channel.info.key));
        }
    };
    const std::vector<std::string_view> ids = bodyIds(model.scene);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const Kind& kind = model.scene.specOf(i).kind();
        add(ids[i], bodyChannels(kind, i));
        for (const BodyPart& part : kind.parts(model, i)) {
            add(fmt::format("{}.{}", ids[i], part.name), kind.partChannels(i, part));
        }
    }
    add(kEachRider, channelsOfAnyRider(model));
    add("energy", energyChannels());
    return names;
}

std::vector<std::string> startingWith(std::vector<std::string> names, std::string_view start) {
    std::set<std::string> seen;
    std::erase_if(names, [&, wanted = lowerCase(start)](const std::string& name) {
        return !lowerCase(name).starts_with(wanted) || !seen.insert(name).second;
    });
    return names;
}

void refuseName(const CommandTarget& target, std::string_view name, Words others) {
    const std::vector<std::string> paths = parameterPaths(target.scene());
    const std::vector<std::string> channels = channelNames(*target.now().model);
    std::vector<std::string_view> known(others.begin(), others.end());
    known.insert(known.end(), paths.begin(), paths.end());
    known.insert(known.end(), channels.begin(), channels.end());
    const std::string hint = suggestion(name, known);
    throw InputError(
        fmt::format("there is no parameter or channel {}; {}", inQuotes(name),
                    hint.ends_with('?') ? hint : "list shows the parameters, and help the commands"));
}

Field parameterAt(Scene& scene, std::string_view path) {
    try {
        return fieldAt(scene, path);
    } catch (const InputError&) {
        const auto lastKey = [](std::string_view text) { return text.substr(text.rfind('.') + 1); };
        const std::string owner = lowerCase(path.substr(0, path.find('.') + 1));
        for (const std::string& known : startingWith(parameterPaths(scene), owner)) {
            if (const std::array key{lastKey(known)};
                lowerCase(known) != lowerCase(path) &&
                std::ranges::count(path, '.') < std::ranges::count(known, '.') &&
                suggestion(lastKey(path), key).ends_with('?')) {
                throw InputError(
                    fmt::format("there is no parameter {}; did you mean {}?", inQuotes(path), known));
            }
        }
        throw;
    }
}

std::string explanationOf(const CommandTarget& target, std::string_view name, Words others) {
    const auto isAmong = [&](const std::vector<std::string>& names) {
        return findWord(name, std::vector<std::string_view>(names.begin(), names.end())).has_value();
    };
    std::string text;
    if (Scene scene = target.scene(); isAmong(parameterPaths(scene))) {
        const Field field = fieldAt(scene, name);
        text = fmt::format("Parameter: {}. {} It takes {}.", field.parameter.label, field.parameter.help,
                           field.expectation());
    }
    if (const Model& model = *target.now().model; isAmong(channelNames(model))) {
        const ChannelInfo info =
            compileFormula(model, spelledOut(model, lowerCase(name)).front()).channel.info;
        text += fmt::format("{}Channel: {}{}{}. {}", text.empty() ? "" : "\n", info.label,
                            info.unit == Unit::None ? "" : ", in ", symbol(info.unit), info.help);
    }
    if (text.empty()) {
        refuseName(target, name, others);
    }
    return text;
}

} // namespace trackyard::console
