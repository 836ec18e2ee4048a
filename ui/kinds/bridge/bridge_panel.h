#pragma once

#include "ui/kinds/bridge/bridge_canvas.h"

class QActionGroup;
class QComboBox;
class QLabel;
class QMenu;

namespace trackyard::ui {

struct ActionSpec;
class BuildingPlan;
class FieldForm;
class SectionPicker;

/// The editor's page for the bridge that is open: its tools, its stock, its canvas and its verdict. Its
/// actions make the Bridge menu.
class BridgePanel : public QWidget {
    Q_OBJECT

public:
    /// `shared` are actions of the whole editor, which get buttons here too.
    BridgePanel(Document& document, Surveyor& surveyor, const QString& materialsFile,
                const QList<QAction*>& shared);

    BridgeCanvas& canvas() { return *canvas_; }
    /// Opens the nearest bridge, or goes back to the track.
    QAction* openAction() const { return open_; }

signals:
    /// By the menu, so that the user has not seen where it went.
    void added();
    void testWanted();
    void lighteningWanted();

private:
    QWidget* newToolBar(const QList<QAction*>& shared);
    QWidget* newSideBar();
    QMenu* newPresetMenu();
    QAction* newPlanAction(const ActionSpec& spec, void (*deliver)(QWidget*, const BuildingPlan&));
    BridgeTool tool() const;
    void useTool();
    void refresh();

    Document& document_;
    Surveyor& surveyor_;
    BridgeCanvas* canvas_;
    SectionPicker* stock_;
    QAction* add_;
    QAction* open_;
    QAction* ofChosenStock_ = nullptr;
    QActionGroup* tools_;
    QComboBox* bridges_;
    FieldForm* spanForm_ = nullptr;
    double span_ = 1; ///< m, for that form
    QLabel* verdict_;
    QLabel* measures_;
};

} // namespace trackyard::ui
