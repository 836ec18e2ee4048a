#pragma once

#include "ui/garage/garage_model.h"

#include <QCache>
#include <QListView>

namespace trackyard::ui {

/// The cards, which can be dragged onto a lane. Enter does what a double click does.
class GarageGrid : public QListView {
    Q_OBJECT

public:
    GarageGrid(const GarageStore& store, GarageModel& model);

    /// Its photo, or else its drawing.
    QPixmap pictureOf(const GarageEntry& entry) const;

signals:
    void deletePressed();
    void dragBegan();

protected:
    bool event(QEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const GarageStore& store_;
    const GarageModel& model_;
    mutable QCache<QString, QPixmap> pictures_;
};

} // namespace trackyard::ui
