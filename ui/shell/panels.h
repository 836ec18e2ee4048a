#pragma once

#include "ui/document/document.h"
#include "ui/shell/regions.h"

#include <QMenu>
#include <QSettings>

namespace trackyard::ui {

/// The registry of the window's panels. It shows those that the workspace and the scene need, and remembers
/// how the user has arranged each workspace.
class Panels : public QObject {
    Q_OBJECT

public:
    Panels(Regions& regions, const Document& document);

    void add(PanelSpec spec, QWidget* panel);
    /// Once all have been added. It lists them in the menu, and shows the first of them.
    void finish(QMenu& menu);
    void setTitle(const QString& name, const QString& title);

    std::vector<std::string_view> names() const;

    Workspace workspace() const { return workspace_; }
    void setWorkspace(Workspace workspace);
    bool inSight(const QString& name) const;
    /// Brings one into sight, in another workspace if this one has no place for it.
    void reveal(const QString& name);
    /// The same, and gives it the keyboard.
    void goTo(const QString& name);
    /// Brings one in front of its region's others, if it is among them.
    void raise(const QString& name);
    void close(const QString& name);
    /// An action for a button, which brings one into sight or puts it away.
    QAction* newSwitch(const QString& name, const QString& tip);
    /// While the action is checked, the centre has the whole window. Whatever needs a panel unchecks it.
    void followBigView(QAction* action);

    void save(QSettings& settings) const;
    void restore(const QSettings& settings);

signals:
    void workspaceChanged(trackyard::ui::Workspace workspace);

private:
    struct Panel {
        PanelSpec spec;
        QWidget* widget = nullptr;
        QAction* toggle = nullptr;
        bool needed = false;
        bool summoned = false; ///< the user has asked for it, though the scene does not need it
    };
    /// What the user has made of one workspace.
    struct Arrangement {
        QStringList flipped; ///< panels that are open and usually closed, or the other way round
        std::array<QString, kRegionCount> fronts;
        Regions::Extents extents{};
    };

    Panel& panel(const QString& name);
    Arrangement& arrangement(Workspace workspace) {
        return arrangements_.at(static_cast<std::size_t>(workspace));
    }
    bool isListed(const Panel& panel);
    void setOpen(const Panel& panel, bool open);
    void closeThoseAlone();
    void followScene();
    void arrange();

    Regions& regions_;
    const Document& document_;
    std::vector<Panel> panels_;
    Workspace workspace_ = Workspace::Race;
    std::array<Arrangement, kWorkspaceWords.size()> arrangements_;
    QAction* bigView_ = nullptr;
};

} // namespace trackyard::ui
