#include "ui/lesson/lesson_graphs.h"

#include "edit/graph_edits.h"
#include "ui/graphs/graph_export.h"
#include "ui/widgets/wording.h"

#include <QHBoxLayout>
#include <QMenu>

namespace trackyard::ui {

bool hasLessonGraphs(const edit::Draft& draft) {
    return draft.scene.lesson && std::ranges::any_of(draft.scene.graphs, &GraphSpec::inLesson);
}

LessonGraphs::LessonGraphs(Document& document, RunController& run) : document_(document), run_(run) {
    (new QHBoxLayout(this))->setContentsMargins({});
    connect(&document, &Document::changed, this, &LessonGraphs::followScene);
    followScene();
}

void LessonGraphs::addPanel(const GraphSpec& spec) {
    const auto change = [this, place = panels_.size()](const QString& name, const GraphChange& work) {
        document_.apply(name, [&](edit::Draft& draft) {
            work(draft.scene.graphs.at(indices_.at(place)));
            edit::requireRoomForData(draft.scene.graphs);
        });
    };
    GraphPanel* panel = panels_.emplace_back(new GraphPanel(run_, spec, change, nullptr));
    panel->setMinimumWidth(200);
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setContextMenu(panel, [this, panel](QMenu& menu, QPoint /*at*/) {
        menu.addActions(panel->actions());
        menu.addSeparator();
        menu.addAction(tr("P&rint…"), this, [this, panel] {
            printHandout(this, panel->handout(toQString(document_.committed().scene.title).simplified()));
        });
    });
    layout()->addWidget(panel);
    run_.addSink(&panel->data());
}

void LessonGraphs::followScene() {
    if (document_.previewing()) {
        return;
    }
    const Scene& scene = document_.committed().scene;
    const std::vector<GraphSpec> graphs = hasLessonGraphs(document_.committed())
                                              ? edit::graphsOf(scene, *document_.model())
                                              : std::vector<GraphSpec>();
    indices_.clear();
    for (std::size_t i = 0; i < graphs.size() && indices_.size() < kMostLessonGraphs; ++i) {
        if (graphs[i].inLesson) {
            indices_.push_back(i);
        }
    }
    bool changed = panels_.size() > indices_.size();
    for (; panels_.size() > indices_.size(); panels_.pop_back()) {
        delete panels_.back();
    }
    for (std::size_t i = 0; i < indices_.size(); ++i) {
        if (i == panels_.size()) {
            addPanel(graphs[indices_[i]]);
        }
        changed = panels_[i]->setSpec(graphs[indices_[i]]) || changed;
        panels_[i]->setReferenceHeight(scene.tools.referenceHeight.value_or(0));
    }
    if (changed) {
        run_.resubscribe();
    }
}

} // namespace trackyard::ui
