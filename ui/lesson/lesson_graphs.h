#pragma once

#include "ui/document/document.h"
#include "ui/graphs/graph_panel.h"

namespace trackyard::ui {

/// The graphs that students get, side by side. They can be read and zoomed, and take measurements.
class LessonGraphs : public QWidget {
    Q_OBJECT

public:
    LessonGraphs(Document& document, RunController& run);

private:
    void followScene();
    void addPanel(const GraphSpec& spec);

    Document& document_;
    RunController& run_;
    std::vector<GraphPanel*> panels_;
    std::vector<std::size_t> indices_; ///< of their graphs in the scene
};

bool hasLessonGraphs(const edit::Draft& draft);

} // namespace trackyard::ui
