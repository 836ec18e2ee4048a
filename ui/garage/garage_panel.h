#pragma once

#include "ui/document/document.h"
#include "ui/garage/garage_grid.h"

class QActionGroup;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;

namespace trackyard::ui {

class LaneList;

/// The garage: a search, filters, the cards with the lanes beside them, and what can be done with them.
class GaragePanel : public QWidget {
    Q_OBJECT

public:
    GaragePanel(GarageStore& store, Document& document);

    QMenu* menu() const { return menu_; }
    /// Puts the selected rider into the user's garage.
    QAction* keepAction() const { return keep_; }
    void importFile(const QString& file);
signals:
    void wanted();
    void done();
    void told(const QString& news);

protected:
    bool eventFilter(QObject* search, QEvent* event) override;

private:
    void addActions();
    QMenu* newSortMenu();
    void listFilters();
    void applyQuery();
    void enableActions();
    const GarageEntry* current() const;
    void showOwn(const std::string& id);
    void raceAtRandom();
    void keepSelected();
    void followDocument();
    void editCar(GarageEntry entry);
    void offerToRenew(const GarageEntry& entry);
    void deleteCar();
    /// If the user's file is damaged, offers a way out.
    bool mayWrite();

    GarageStore& store_;
    Document& document_;
    SurfaceKind surface_ = SurfaceKind::Toy; ///< of the selected track
    GarageModel* model_;
    GarageGrid* grid_;
    LaneList* lanes_;
    QLineEdit* search_;
    QComboBox* series_;
    QComboBox* bodies_;
    QActionGroup* orders_;
    QLabel* problem_;
    QMenu* menu_;
    QAction* random_ = nullptr;
    QAction* add_ = nullptr;
    QAction* place_ = nullptr;
    QAction* keep_ = nullptr;
    QAction* done_ = nullptr;
    QAction* edit_ = nullptr;
    QAction* delete_ = nullptr;
    QAction* exportOwn_ = nullptr;
};

} // namespace trackyard::ui
