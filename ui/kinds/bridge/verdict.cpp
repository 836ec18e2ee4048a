#include "ui/kinds/bridge/verdict.h"

#include "ui/document/event_log.h"
#include "ui/kinds/bridge/marks.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

Verdict verdictOnFolding(const edit::Survey& survey) {
    if (!survey.folding) {
        return {
            Text::tr("⚠ It would fold under its load: it is too soft or too slender, or a cable goes slack."),
            true};
    }
    const auto freest = std::ranges::max_element(*survey.folding, {}, [](Vec2 way) { return norm(way); });
    const auto node = static_cast<std::size_t>(freest - survey.folding->begin());
    return {Text::tr("⚠ It is a mechanism: joint %1 is free to move as the dashes show. Add triangles there.")
                .arg(toQString(survey.structure->spec.nodes[node].id)),
            true};
}

} // namespace

Verdict verdictOf(const edit::Survey& survey) {
    if (survey.fault || !survey.structure) {
        return {Text::tr("⚠ Left out of the race. %1")
                    .arg(sentence(survey.fault.value_or(edit::BridgeFault()).message)),
                true};
    }
    const bridge::Structure& structure = *survey.structure;
    if (!survey.breaches.empty()) {
        const auto& [cause, member] = survey.breaches.front();
        const QString why = explanationOf({.cause = cause});
        return {member ? Text::tr("⚠ Member %1 is against the rules. %2")
                             .arg(toQString(structure.spec.members[*member].id), why)
                       : Text::tr("⚠ Against the rules. %1").arg(why),
                true};
    }
    if (survey.worst.folds()) {
        return verdictOnFolding(survey);
    }
    const std::size_t weakest = survey.worst.weakest();
    const QString name = toQString(structure.spec.members[weakest].id);
    const bridge::Stress& stress = survey.worst.stresses[weakest];
    if (survey.basis == edit::SurveyBasis::FailureLoad) {
        return {Text::tr("It holds %1 at mid-span, for a score of %2. Then member %3 %4.")
                    .arg(forceText(survey.load()),
                         scoreText(bridge::LoadTest{survey.load()}.score(structure)), name,
                         failureText(stress.failure))};
    }
    if (!survey.worst.holds()) {
        return {Text::tr("⚠ Member %1 would break: %2.")
                    .arg(name, stressText(structure.elements[weakest], stress)),
                true};
    }
    if (survey.basis == edit::SurveyBasis::WorstTraffic &&
        stress.utilisation * (1 + edit::kImpactAllowance) > 1) {
        return {Text::tr("⚠ Shaking may break member %1: %2.")
                    .arg(name, stressText(structure.elements[weakest], stress)),
                true};
    }
    return {(survey.folding ? Text::tr("It hangs in shape, but is free to sway. Hardest worked is %1: %2.")
                            : Text::tr("It stands. Hardest worked is %1: %2."))
                .arg(name, stressText(structure.elements[weakest], stress))};
}

} // namespace trackyard::ui
