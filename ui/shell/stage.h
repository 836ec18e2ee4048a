#pragma once

#include "ui/panels/view_bar.h"
#include "ui/track_editor/edit_menu.h"
#include "ui/track_editor/editor_bar.h"
#include "ui/track_editor/editor_canvas.h"

#include <QStackedLayout>

namespace trackyard::ui {

/// The one picture, under the bar that suits its purpose. While a scene is built it may be an exact profile
/// or plan in place of a camera's view, or the sheet of the bridge that is open.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// Its own actions are for the Track menu.
    Stage(Document& document, const Forecast& forecast, RaceView& view, ViewBar& viewBar, EditMenu& editMenu,
          TrackMenu& trackMenu);

    EditorCanvas& canvas() const { return *canvas_; }
    EditorBar& bar() const { return *bar_; }
    /// Those that a sheet has buttons for too.
    const QList<QAction*>& sharedActions() const { return shared_; }
    void setSheet(QWidget* sheet);

    void setPurpose(Purpose purpose);
    /// A plain one has the picture alone, and no way to edit it.
    void setPlain(bool plain);
    bool showsView() const { return pages_->currentWidget() == &view_; }
    /// The actions that show the plan and the profile.
    QList<QAction*> exactViews() const { return {views_.at(4), views_.at(3)}; }

signals:
    /// One of its actions needs the Build workspace.
    void buildingWanted();
    void fitWanted();

private:
    QList<QAction*> newViewActions();
    void showExactly(std::optional<edit::View> view);
    void refresh();

    Document& document_;
    RaceView& view_;
    ViewBar& viewBar_;
    EditorCanvas* canvas_;
    QWidget* sheet_ = nullptr;
    QStackedLayout* pages_;
    QList<QAction*> views_; ///< the three cameras, the profile and the plan
    QList<QAction*> shared_;
    EditorBar* bar_ = nullptr;
    bool exact_ = false;
    bool plain_ = false;
};

} // namespace trackyard::ui
