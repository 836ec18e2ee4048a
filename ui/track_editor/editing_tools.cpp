#include "ui/track_editor/editing_tools.h"

#include "ui/track_editor/curve_tool.h"
#include "ui/track_editor/race_aim.h"
#include "ui/track_editor/start_tool.h"
#include "ui/track_editor/track_tool.h"

namespace trackyard::ui {

void addEditingTools(RaceView& view, Document& document, const Forecast& forecast, const RunController& run) {
    view.addTool(new StartTool(document, run, view));
    view.addTool(new TrackTool(document, forecast, run, view));
    view.addTool(new CurveTool(document, view));
    new DropTarget(document, &view, [&document, &view] { return aimThrough(view.projection(), document); });
    for (const auto signal :
         {&Document::opened, &Document::edited, &Document::dragEnded}) { // what a tool holds may be gone
        QObject::connect(&document, signal, &view, &RaceView::letGo);
    }
    QObject::connect(&document, &Document::dragEnded, &view, [&view] { view.showDraft(nullptr); });
    QObject::connect(&forecast, &Forecast::changed, &view, [&view, &document, &forecast] {
        view.showDraft(document.previewing() && view.isVisible() ? forecast.latest().model : nullptr);
    });
}

} // namespace trackyard::ui
