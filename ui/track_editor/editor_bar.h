#pragma once

#include "ui/track_editor/track_menu.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QSpinBox>

namespace trackyard::ui {

/// The tools over the picture while a scene is built.
class EditorBar : public ButtonBar {
    Q_OBJECT

public:
    /// `views` get the first buttons, and `last` the last.
    EditorBar(Document& document, TrackMenu& trackMenu, const QList<QAction*>& views,
              const QList<QAction*>& last);

    /// Adds a button that leads to another page.
    QToolButton* addWayOut(QAction* action);

private:
    void refresh();

    Document& document_;
    QHBoxLayout* waysOut_;
    QComboBox* tracks_;
    QSpinBox* laps_;
    QToolButton* circuit_;
    QToolButton* patches_;
};

} // namespace trackyard::ui
