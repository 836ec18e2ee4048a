#pragma once

#include "ui/document/document.h"
#include <QScrollArea>

class QComboBox;
class QLabel;
class QPushButton;

namespace trackyard::ui {

class FieldForm;

/// The room that a toy track is to stand in, its furniture, and whether the track fits.
class RoomPanel : public QScrollArea {
    Q_OBJECT

public:
    /// `printing` get buttons.
    RoomPanel(Document& document, const QList<QAction*>& printing);

signals:
    /// The plan would now show something new.
    void planWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QPushButton* newEditButton(const char* name, const QString& text, const Change& change);
    QWidget* newFurnitureRows();
    std::size_t chosen() const;
    void refresh();

    Document& document_;
    QLabel* verdict_;
    QWidget* withoutRoom_;
    QWidget* withRoom_;
    FieldForm* size_;
    QComboBox* furniture_;
    QWidget* ofFurniture_;
    FieldForm* table_ = nullptr;
    FieldForm* steps_ = nullptr;
};

/// Whether a scene's toy tracks fit its room, in a sentence or two.
QString fitText(const Scene& scene);

} // namespace trackyard::ui
