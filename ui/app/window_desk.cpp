#include "ui/app/window_desk.h"

#include "ui/graphs/graph_export.h"
#include "ui/style/wording.h"

namespace trackyard::ui {

void WindowDesk::change(const std::string& path, const Scene& next) {
    document_.apply(Document::tr("Set %1").arg(toQString(path)),
                    [&](edit::Draft& draft) { draft.scene = next; });
}

bool WindowDesk::undo() {
    const bool possible = document_.history().canUndo();
    document_.undo();
    return possible;
}

bool WindowDesk::redo() {
    const bool possible = document_.history().canRedo();
    document_.redo();
    return possible;
}

std::vector<std::string> WindowDesk::plotted() const {
    return csvRequestFor(graphs_.current().data(), now(), CsvDetail::EveryStep, {}).formulas;
}

bool WindowDesk::save(const CsvRequest& request, const std::string& file) {
    return saveCsv(graphs_.firstDock()->parentWidget(), run_, request, toQString(file));
}

} // namespace trackyard::ui
