#pragma once

#include "ui/document/document.h"
#include "ui/graphs/graph_panel.h"
#include "ui/shell/graph_place.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QTimer>

#include <map>

namespace trackyard::ui {

/// Keeps a dock for each of the scene's graphs in an area of their own, and has their menu. The first dock is
/// always there, and closing any other removes its graph from the scene.
class GraphDocks : public QObject {
    Q_OBJECT

public:
    GraphDocks(QWidget& window, Document& document, RunController& run);

    QMenu* menu() const { return menu_; }
    /// Whoever shows it must delete this first.
    QMainWindow& area() const { return window_; }
    GraphPanel& panel(std::size_t index) const;
    /// The one that was used last.
    GraphPanel& current() const { return panel(std::min(current_, count() - 1)); }
    std::size_t count() const { return docks_.size(); }

    /// In the graph that was used last, which comes to the front.
    void plot(const std::string& formula);
    /// The same, but a problem is thrown as an InputError and not shown in the graph.
    void plotOrThrow(const std::string& formula);
    /// Brings the graph of just these formulas to the front, and adds it if there is none.
    void showGraphOf(const std::vector<std::string>& formulas);
    void plotAgainst(const std::string& formula);
    /// Makes the first graph one of this channel alone, such as speed or energy.error. Throws an InputError.
    void showOnly(const std::string& channel);

signals:
    /// The area needs to be seen.
    void wanted();
    void enlargeWanted();
    void viewpointChanged();
    void channelsWanted();
    void fitWanted(const std::vector<trackyard::DataSeries>& data);

protected:
    bool eventFilter(QObject* dock, QEvent* event) override;

private:
    void addMenu();
    void addDataActions();
    void addExportActions();
    void addGraphOf(const std::vector<DataSeries>& data);
    /// Once its dock has been laid out.
    void raiseLater(std::size_t index);
    Handout handout();
    QDockWidget* firstDock() const { return docks_.front(); }
    void followScene();
    void addDock(const GraphSpec& spec, std::size_t index);
    void putAll(const std::vector<GraphSpec>& graphs);
    /// Writes into the scene where the user has moved the docks.
    void notePlaces();
    void shareRoomOnce();
    std::size_t indexOf(const QObject* dock) const;

    void change(const QString& name, const std::function<void(std::vector<GraphSpec>&)>& work);
    /// The first graph of each set of tabs.
    void raiseFirst();
    GraphPanel& raiseCurrent();
    /// Makes the current graph one that takes curves, if there is one.
    void preferCurves();

    QMainWindow& window_;
    Document& document_;
    RunController& run_;
    QMenu* menu_;
    GraphActions shared_;
    QList<QAction*> own_; ///< of the menu, to which others add theirs
    std::vector<QDockWidget*> docks_;
    std::map<const QDockWidget*, DockPlace> places_; ///< as the scene had them last
    QTimer mover_;                                   ///< waits for the end of a move
    std::size_t current_ = 0;
    bool unshared_ = false; ///< a dock has come while the area had no size to share out
    int made_ = 1;          ///< docks, for their names
};

} // namespace trackyard::ui
