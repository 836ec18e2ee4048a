#pragma once

#include "io/library.h"
#include "ui/document/document.h"

#include <QScrollArea>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLineEdit;

namespace trackyard::ui {

/// The shipped shapes, and the selected track's formulas. A formula is previewed as it is typed.
class CoasterPanel : public QScrollArea {
    Q_OBJECT

public:
    /// Its actions are for the Track menu.
    CoasterPanel(const Library& library, Document& document);

signals:
    /// A shape was chosen for a track of pieces, which is better kept than replaced.
    void sceneWanted(const QString& file);
    void shapeChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* newShapes();
    QWidget* newFormulas();
    QLineEdit* newBox(const char* name, const QString& accessibleName) const;
    void chooseShape(const ShippedScene& shape);

    /// Throws an InputError.
    CurveSpec typedCurve() const;
    void preview();
    void commit();
    void showProblem(const QString& problem);
    void refresh();

    const Library& library_;
    Document& document_;
    std::vector<ShippedScene> shapes_;
    QButtonGroup* shapeButtons_;
    QAction* byHand_;
    QAction* addBall_;
    QWidget* formulas_ = nullptr;
    QLineEdit* x_;
    QLineEdit* y_;
    QLineEdit* z_;
    QLineEdit* from_;
    QLineEdit* to_;
    QCheckBox* closed_;
    QLabel* note_;
    std::optional<CurveSpec> shown_; ///< the committed curve that the boxes were filled from
    bool typing_ = false;            ///< the document's drag is this panel's
};

} // namespace trackyard::ui
