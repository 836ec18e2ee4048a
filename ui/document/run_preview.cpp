#include "ui/document/run_preview.h"

#include <QScopedValueRollback>

namespace trackyard::ui {

RunPreview::RunPreview(Document& document) : document_(document), model_(document.model()) {
    connect(&document, &Document::opened, this, [this] {
        model_ = document_.model();
        keep();
    });
    connect(&document, &Document::edited, this, [this] {
        if (switching_) {
            return;
        }
        copyStudy(watched_, document_.committed().scene);
        if (own_ && watched_ == document_.committed().scene) {
            copyStudy(*own_, watched_);
        } else {
            keep();
            if (std::exchange(model_, document_.model()) != document_.model()) {
                emit ownSceneEdited();
            }
        }
    });
}

void RunPreview::start(const Scene& scene, const QString& what) {
    goBack();
    const QScopedValueRollback guard(switching_, true);
    const Scene before = document_.committed().scene;
    ownStep_ = document_.undoStack().index();
    document_.edit(tr("Watch %1").arg(what), [&](edit::Draft& draft) {
        draft.scene = scene;
        copyStudy(draft.scene, before);
        const auto isAlike = [](const StructureSpec& a, const StructureSpec& b) {
            return a.kind().partCount(a) == b.kind().partCount(b);
        };
        if (scene.riders.size() != before.riders.size() || scene.tracks != before.tracks ||
            !std::ranges::equal(scene.bridges, before.bridges, isAlike)) {
            draft.selection = {};
        } else if (draft.selection.parts) {
            draft.selection.parts->nodes.clear(); // a test may add some
        }
    });
    if (document_.committed().scene != before) {
        own_ = before;
        watched_ = document_.committed().scene;
        what_ = what;
    }
    emit changed();
    emit started();
}

void RunPreview::goBack() {
    if (const std::optional<Scene> own = std::exchange(own_, std::nullopt)) {
        const QScopedValueRollback guard(switching_, true);
        document_.cancelDrag();
        document_.undoStack().setIndex(ownStep_);
        document_.edit(tr("Change the Graphs"), [&](edit::Draft& draft) { copyStudy(draft.scene, *own); });
        emit changed();
    }
}

void RunPreview::keep() {
    if (std::exchange(own_, std::nullopt)) {
        emit changed();
    }
}

} // namespace trackyard::ui
