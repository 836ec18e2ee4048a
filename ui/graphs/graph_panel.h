#pragma once

#include "ui/graphs/handout.h"
#include "ui/graphs/navigator.h"
#include "ui/graphs/readout.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QVBoxLayout;

namespace trackyard::ui {

/// The kind of data in which a channel is dragged. It holds the formula.
inline constexpr QLatin1String kChannelType("application/x-trackyard-channel");

using GraphChange = std::function<void(GraphSpec&)>;

/// What all graphs have in common. Each acts on the one that was used last.
struct GraphActions {
    QAction* channels = nullptr;
    QAction* enlarge = nullptr;
    QMenu* exports = nullptr;
    QAction* add = nullptr;
};

/// One graph: its tools, its plots, and its legend. It shows a GraphSpec, and asks for changes to it.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    /// `change` may throw an InputError. `shared` get buttons beside the panel's own.
    GraphPanel(RunController& run, const GraphSpec& spec,
               std::function<void(const QString&, const GraphChange&)> change, const GraphActions& shared);

    GraphData& data() { return data_; }
    const std::vector<Plot*>& plots() const { return plots_; }
    Viewpoint& viewpoint() { return viewpoint_; }
    Handout handout(const QString& title = {}) const { return handoutOf({data_, run_, viewpoint_}, title); }
    QString title() const;

    /// Its curves follow when the run is next subscribed to.
    void setSpec(const GraphSpec& spec);
    /// These say under the plots what is wrong, and return whether it was done.
    bool add(const std::string& formula, std::optional<std::size_t> plot = {});
    bool setX(const std::string& formula);
    /// A range that is not set shows all.
    void zoomTo(std::optional<Interval> x, std::optional<Interval> y);
    void refresh();

signals:
    /// One of its buttons is being pressed.
    void used();
    void viewpointChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* newToolBar(const GraphActions& shared);
    /// Takes what was typed in the formula box.
    void takeFormula();
    bool tryChange(const QString& name, const GraphChange& change);
    /// In a narrow panel, Follow and Fit make way, and so does every button while the formula is typed.
    void fitButtons(bool typing);
    void fitPlotCount();
    /// Beside the plots, or under them if the sheet is narrow or tall.
    void placeLegend();
    void followPlayhead();

    RunController& run_;
    std::function<void(const QString&, const GraphChange&)> change_;
    GraphData data_;
    Viewpoint viewpoint_;
    Navigator navigator_;
    QComboBox* kind_;
    QLineEdit* formula_;
    QAction* cursors_ = nullptr;
    QAction* follow_ = nullptr;
    QWidget* sheet_;
    QVBoxLayout* stack_;
    std::vector<Plot*> plots_;
    bool inSight_ = false;
    Readout* readout_;
    QLabel* problem_;
};

QString nameOf(GraphKind kind);

} // namespace trackyard::ui
