#include "ui/kinds/train/rail_tool.h"

#include "kinds/train/fleet.h"
#include "ui/widgets/wording.h"
#include "world/railway.h"

namespace trackyard::ui {

std::optional<RailMark> RailTool::markAt(QPointF pixel) const {
    if (!run_.model().has(train::Spec::kind())) {
        return std::nullopt;
    }
    const std::vector<RailMark> marks = railMarks(view_.projection(), run_.model(), run_.snapshot().state);
    const auto distance = [pixel](const RailMark& mark) { return QLineF(mark.at, pixel).length(); };
    const auto nearest = std::ranges::min_element(marks, {}, distance);
    return nearest != marks.end() && distance(*nearest) <= 2 * kMarkRadius ? std::optional(*nearest)
                                                                           : std::nullopt;
}

void workMark(Document& document, RunController& run, const Intervention& intervention) {
    const auto* lever = intervention.is<train::ThrowSwitch>();
    if (lever == nullptr || run.snapshot().state.tick > 0) {
        run.intervene(intervention);
        return;
    }
    document.edit(Text::tr("Throw a Switch"), [lever](edit::Draft& draft) {
        const SwitchPlace place = switchesOf(draft.scene).at(lever->index);
        bool& thrown = (draft.scene.tracks[place.track].*place.end)->thrown;
        thrown = !thrown;
    });
}

std::optional<Tool::Hint> RailTool::hover(std::optional<QPointF> pixel) {
    pressed_ = pressed_ && pixel;
    const std::optional<RailMark> mark = pixel ? markAt(*pixel) : std::nullopt;
    return mark ? std::optional(Hint{Qt::PointingHandCursor, mark->help}) : std::nullopt;
}

bool RailTool::press(const QMouseEvent& event) {
    const std::optional<RailMark> mark =
        event.button() == Qt::LeftButton ? markAt(event.position()) : std::nullopt;
    if (mark) {
        workMark(document_, run_, mark->click);
    }
    return pressed_ = mark.has_value();
}

} // namespace trackyard::ui
