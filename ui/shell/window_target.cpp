#include "ui/shell/window_target.h"

#include "ui/graphs/graph_export.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {

void WindowTarget::change(const std::string& path, const Scene& next) {
    document_.apply(Document::tr("Set %1").arg(toQString(path)),
                    [&](edit::Draft& draft) { draft.scene = next; });
}

bool WindowTarget::undo() {
    const bool possible = document_.undoStack().canUndo();
    document_.undo();
    return possible;
}

bool WindowTarget::redo() {
    const bool possible = document_.undoStack().canRedo();
    document_.redo();
    return possible;
}

std::vector<std::string> WindowTarget::plotted() const {
    return csvRequestFor(graphs_.current().data(), now(), CsvDetail::EveryStep, {}).formulas;
}

bool WindowTarget::save(const CsvRequest& request, const std::string& file) {
    return saveCsv(graphs_.area().window(), run_, request, toQString(file));
}

} // namespace trackyard::ui
