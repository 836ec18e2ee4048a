#pragma once

#include "ui/widgets/controls.h"
#include "world/scene.h"

class QComboBox;
class QLineEdit;

namespace trackyard::ui {

/// What all graphs have in common. Each acts on the one that was used last.
struct GraphActions {
    QAction* channels = nullptr;
    QAction* enlarge = nullptr;
    QMenu* exports = nullptr;
    QMenu* data = nullptr;
    QAction* add = nullptr;
};

/// The controls over one graph.
class GraphBar : public ButtonBar {
    Q_OBJECT

public:
    /// `own` and `shared` get buttons. All of `own` but the first make way in a narrow bar.
    GraphBar(const QList<QAction*>& own, const GraphActions& shared);

    void showSpec(const GraphSpec& spec, const Scene& scene);
    void clearFormula();

signals:
    void used();
    void kindChosen(trackyard::GraphKind kind);
    /// For an energy graph.
    void bodyChosen(const std::string& id);
    void formulaEdited();
    void formulaEntered(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// In a narrow bar, every button makes way while the formula is typed.
    void fitButtons(bool typing);

    QList<QAction*> spare_;
    QComboBox* kind_;
    QComboBox* body_;
    QLineEdit* formula_;
    QToolButton* channels_;
};

QString nameOf(GraphKind kind);

} // namespace trackyard::ui
