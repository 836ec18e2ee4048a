// What the odds and the tournament share.
#pragma once

#include "experiment/odds.h"

#include <QTreeWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;

namespace trackyard::ui {

/// A table whose cells may be chances, each drawn as a bar with its confidence interval.
class ChanceTable : public QTreeWidget {
public:
    ChanceTable(const char* name, const QString& label);

    /// Empties it. The first column takes what room the others leave.
    void setColumns(const QStringList& titles);
    QTreeWidgetItem* addRow(const QStringList& cells, const QColor& paint);
    /// As it is shown.
    std::string csv() const;
    static void setChance(QTreeWidgetItem& row, int column, const experiment::Chance& chance);

private:
    void save();
};

/// The rows of a form that say how runs differ.
class LuckForm {
public:
    explicit LuckForm(QFormLayout& form);

    void offer(const Scene& scene);
    experiment::Luck luck() const;
    void setLuck(const experiment::Luck& luck);

private:
    QComboBox* key_;
    QDoubleSpinBox* spread_;
    QSpinBox* seed_;
};

QString meanTimeText(std::optional<double> time);

} // namespace trackyard::ui
