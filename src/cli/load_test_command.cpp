#include "cli/load_test_command.h"

#include "core/ids.h"
#include "core/input_error.h"
#include "io/json_writer.h"
#include "io/library.h"
#include "world/structure_kind.h"
#include <fmt/format.h>
#include <ostream>

namespace trackyard::cli {
namespace {

std::string loadJson(const LoadReport& report) {
    JsonParts breaches;
    std::ranges::transform(report.breaches, std::back_inserter(breaches), jsonText);
    const auto number = [](std::string_view key, double value) {
        return jsonMember(key, fmt::format("{}", value));
    };
    return objectOnLines(
               {number("load", report.load),
                jsonMember("member", report.first ? jsonText(report.first->part) : "null"),
                jsonMember("cause", report.first ? jsonText(keyword(report.first->failure)) : "null"),
                number("mass", report.mass), number("score", report.score),
                number("frequency", report.frequency), jsonMember("broken_rules", listOnLines(breaches))}) +
           '\n';
}

std::string loadSentences(const LoadReport& report) {
    std::string text = fmt::format(
        "It held {:.4g} N. Its own mass is {:.4g} kg, so its score is {:.4g}. It rings at {:.4g} Hz.\n",
        report.load, report.mass, report.score, report.frequency);
    text += report.first ? fmt::format("The member {} went first. {}\n", report.first->part,
                                       explain(report.first->cause))
                         : "No one member went first: the whole bridge folded.\n";
    for (const std::string& breach : report.breaches) {
        text += fmt::format("Against the rules: {}\n", breach);
    }
    return text;
}

} // namespace

ExitStatus runLoadTest(const LoadTestOptions& options, const Garage& own, std::ostream& out) {
    const Model model = Library().load(options.scene, options.settings, own);
    std::vector<std::string_view> ids;
    std::ranges::transform(model.scene.bridges, std::back_inserter(ids),
                           [](const StructureSpec& spec) { return std::string_view(spec.id()); });
    if (ids.empty() || (options.bridge.empty() && ids.size() > 1)) {
        throw InputError(ids.empty() ? "the scene has no bridge"
                                     : "the scene has several bridges; name one with --bridge");
    }
    const BodyState& body =
        model.initial.bridges()[options.bridge.empty() ? 0 : findId(options.bridge, ids, "bridge")];
    const LoadReport report = structureKindOf(body).loadTest(body, options.node, model.scene.world.gravity);
    out << (options.format == Format::Json ? loadJson(report) : loadSentences(report));
    return ExitStatus::Ran;
}

} // namespace trackyard::cli
