#pragma once

#include "ui/document/document.h"

#include <QListWidget>

namespace trackyard::ui {

/// The blocks, as pictures to drag onto a track. A double click or Enter adds one after the selection.
class Palette : public QListWidget {
    Q_OBJECT

public:
    explicit Palette(Document& document);

protected:
    void startDrag(Qt::DropActions actions) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::optional<SurfaceKind> surface_; ///< that its pictures are of
};

} // namespace trackyard::ui
