#include "ui/document/run_names.h"

#include "ui/widgets/wording.h"
#include "world/scene_path.h"

namespace trackyard::ui {
namespace {

QString whatIsNewIn(Scene scene, Scene last) {
    constexpr std::size_t kMostCompared = 2000;
    if (const std::optional<Planet> planet = planetOf(scene.world);
        planet && planet != planetOf(last.world)) {
        return sentence(kPlanets.at(static_cast<std::size_t>(*planet))).chopped(1);
    }
    const std::vector<std::string> paths = parameterPaths(scene);
    QStringList changes;
    for (const std::string& path : paths.size() <= kMostCompared && paths == parameterPaths(last)
                                       ? std::span(paths)
                                       : std::span<const std::string>()) {
        const Field field = fieldAt(scene, path);
        if (const Value value = field.get(); value != fieldAt(last, path).get()) {
            const auto* number = std::get_if<double>(&value);
            changes << (number != nullptr
                            ? translated(field.parameter.label) + u' ' +
                                  valueText(*number, field.parameter, 3)
                            : Text::tr("Other %1").arg(translated(field.parameter.label).toLower()));
        }
    }
    changes.removeDuplicates();
    return changes.size() == 1 ? changes.front() : QString();
}

} // namespace

QString nameForRun(const Scene& scene, const Scene* last, const QStringList& taken) {
    QString name = whatIsNewIn(scene, last != nullptr ? *last : Scene());
    for (qsizetype number = taken.size() + 1; name.isEmpty() || taken.contains(name); ++number) {
        name = Text::tr("Run %1").arg(number);
    }
    return name;
}

} // namespace trackyard::ui
