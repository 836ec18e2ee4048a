#pragma once

#include "kinds/car/spec.h"
#include "ui/document/document.h"

#include <QWidget>

#include <map>

class QComboBox;
class QLabel;
class QMenu;
class QScrollArea;

namespace trackyard::ui {

class BalanceGauge;
class FieldForm;
class GearChart;
class GearTable;
class TorqueChart;

/// The selected powered car's engine, gears, differential, suspension, tires, brakes and body.
class SetupPanel : public QWidget {
    Q_OBJECT

public:
    /// `drive`, `keep` and `graphs` get buttons. Its own actions are for the Run menu.
    SetupPanel(Document& document, QAction* drive, QAction* keep, const QList<QAction*>& graphs);

signals:
    /// The menu of the parameter with this path is about to show.
    void menuWanted(const std::string& path, QMenu* menu);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::optional<std::size_t> chosenCar() const;
    /// Those of the chosen section.
    Fields fieldsOf(Vehicle& vehicle) const;
    /// On the chosen car. Throws an InputError.
    void change(const QString& name, const std::function<void(edit::Draft&)>& work);
    void tryChange(const QString& name, const std::function<void(edit::Draft&)>& work);
    QLayout* newDifferentialPresets();
    void addGears(QLayout& page);
    void showBalance(const Scene& scene, const Rider& rider);
    void editScript();
    void rebuild(Vehicle& vehicle);
    void refresh();

    Document& document_;
    QAction* script_;
    QComboBox* cars_;
    QComboBox* section_;
    QScrollArea* scroller_;
    BalanceGauge* balance_;
    QLabel* note_;
    FieldForm* form_ = nullptr;
    TorqueChart* chart_ = nullptr;
    GearChart* gearChart_ = nullptr;
    GearTable* gears_ = nullptr;
    /// By rider: its last one that was neither open nor locked.
    std::map<std::string, car::Differential> limited_;
    std::string built_; ///< the rider's id and the section that the form is for
};

} // namespace trackyard::ui
