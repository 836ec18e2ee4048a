#pragma once

#include "ui/document/document.h"
#include <QWidget>

class QCheckBox;
class QLabel;
class QTreeWidget;

namespace trackyard::ui {

class FieldForm;

/// The pieces that the user owns, and how many of each the track leaves.
class PartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PartsPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listPieces();
    std::size_t chosen() const;
    void refresh();
    void showChosen();

    Document& document_;
    QLabel* verdict_;
    QWidget* begin_;
    QWidget* listed_;
    QCheckBox* snaps_;
    QTreeWidget* list_;
    FieldForm* turn_ = nullptr;
    FieldForm* other_ = nullptr;
    QWidget* remove_ = nullptr;
    std::optional<Inventory> seen_;
};

/// Such as "Straight, 30 cm".
QString partName(const OwnedPart& part);

} // namespace trackyard::ui
