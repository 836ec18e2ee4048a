#pragma once

#include "ui/document/document.h"

#include <QMenu>

namespace trackyard::ui {

/// The Track menu: blocks, circuits, and the scene's tracks.
class TrackMenu : public QMenu {
    Q_OBJECT

public:
    TrackMenu(Document& document, QWidget* parent);

    /// Those that are about the selected pieces.
    QList<QMenu*> pieceMenus() const;
    QAction* circuitAction() const { return circuit_; }
    QMenu* surfaceMenu() const { return patches_; }
    QAction* liftAction() const { return lift_; }

private:
    void refresh();

    Document& document_;
    QAction* circuit_;
    QAction* lift_;
    QAction* add_;
    QAction* remove_;
    QMenu* blocks_ = nullptr;
    QMenu* patches_ = nullptr;
};

} // namespace trackyard::ui
