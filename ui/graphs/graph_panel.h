#pragma once

#include "core/input_error.h"
#include "ui/graphs/data_bar.h"
#include "ui/graphs/energy_readout.h"
#include "ui/graphs/graph_bar.h"
#include "ui/graphs/handout.h"
#include "ui/graphs/navigator.h"
#include "ui/graphs/readout.h"

class QMimeData;
class QVBoxLayout;

namespace trackyard::ui {

/// The kind of data in which a channel is dragged. It holds the formula.
inline constexpr QLatin1String kChannelType("application/x-trackyard-channel");

using GraphChange = std::function<void(GraphSpec&)>;

/// One graph: its bars, its plots, and its legend. Its own actions are for its menu. It shows a GraphSpec,
/// and asks for changes to it.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    /// `change` may throw an InputError. Without `shared` actions it has no bar, and can only be read.
    GraphPanel(RunController& run, const GraphSpec& spec,
               std::function<void(const QString&, const GraphChange&)> change, const GraphActions* shared);

    GraphData& data() { return data_; }
    const std::vector<Plot*>& plots() const { return plots_; }
    Viewpoint& viewpoint() { return viewpoint_; }
    Handout handout(const QString& title = {}) const { return handoutOf({data_, run_, viewpoint_}, title); }
    QString title() const;

    /// Returns whether it has other curves, which follow when the run is next subscribed to.
    bool setSpec(const GraphSpec& spec);
    /// These say under the plots what is wrong, and return whether it was done.
    bool add(const std::string& formula, std::optional<std::size_t> plot = {});
    bool setX(const std::string& formula);
    /// A range that is not set shows all.
    void zoomTo(std::optional<Interval> x, std::optional<Interval> y);
    /// The y (m) from which it counts gravitational energy.
    void setReferenceHeight(double height);
    /// Lays a table of measurements over its curves. It asks about the columns if they are unclear.
    void takeTable(std::string_view bytes, const QString& name);
    /// The same for a file, or for what has been copied or dragged.
    void takeTableFile(const QString& file);
    void takeTable(const QMimeData& cargo);
    void refresh();

signals:
    /// One of its buttons is being pressed.
    void used();
    void viewpointChanged();
    void fitWanted(const std::vector<trackyard::DataSeries>& data);
    /// For measurements that this kind of graph cannot show.
    void newGraphWanted(const std::vector<trackyard::DataSeries>& data);

protected:
    void showEvent(QShowEvent* event) override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addOwnActions();
    void addBar(const GraphActions& shared);
    void connectParts();
    void showSpec();
    /// Takes what was typed in the formula box.
    void takeFormula(const QString& text);
    void say(const InputError& error);
    void resetViewpoint();
    bool tryChange(const QString& name, const GraphChange& change);
    void fitPlotCount();
    /// Beside the plots, or under them if the sheet is narrow or tall.
    void placeLegend();
    void followPlayhead();

    RunController& run_;
    std::function<void(const QString&, const GraphChange&)> change_;
    GraphData data_;
    Viewpoint viewpoint_;
    Navigator navigator_;
    GraphBar* bar_ = nullptr;
    DataBar* dataBar_;
    QAction* cursors_ = nullptr;
    QAction* follow_ = nullptr;
    QWidget* sheet_;
    QVBoxLayout* stack_;
    std::vector<Plot*> plots_;
    bool inSight_ = false;
    Readout* readout_;
    EnergyReadout* energy_;
    QLabel* problem_;
};

} // namespace trackyard::ui
