#include "ui/help/topics.h"

#include "ui/widgets/wording.h"

namespace trackyard::ui {

TopicHelp helpFor(const Kind* topic) {
    if (topic != nullptr) {
        return uiOf(*topic).help();
    }
    return {Text::tr("All Together"),
            Text::tr("Every kind of body runs in the same world, so any of them can share a scene. <b>Track "
                     "→ Add a Track</b> makes room for another."),
            QStringLiteral("first-steps.md")};
}

TopicHelp lessonHelp() {
    return {Text::tr("Lessons"),
            Text::tr("Each opens with a few sliders and a goal to reach. <b>Measure → Make a Lesson</b> "
                     "makes one of any scene."),
            QStringLiteral("lessons.md")};
}

} // namespace trackyard::ui
