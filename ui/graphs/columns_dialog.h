#pragma once

#include "experiment/measurements.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTableWidget;

namespace trackyard::ui {

/// Shows the first rows of a table, and has the user say what each column holds and in which unit.
class ColumnsDialog : public QDialog {
    Q_OBJECT

public:
    /// It keeps hold of the table. `abscissa` is what the rest is measured against.
    ColumnsDialog(const experiment::DataTable& table, const experiment::ColumnRoles& roles,
                  experiment::Measurables among, experiment::Measurable abscissa, QWidget* parent);

    experiment::ColumnRoles roles() const;

private:
    struct Column {
        QComboBox* what = nullptr;
        QComboBox* unit = nullptr;
    };

    void addColumn(QTableWidget& grid, const experiment::ColumnRole& role);
    void offerUnits(const Column& column, const QString& typed) const;
    /// Says what the table gives with these choices, or why it gives nothing.
    void tryOut();

    const experiment::DataTable& table_;
    experiment::Measurables among_;
    experiment::Measurable abscissa_;
    std::vector<Column> columns_;
    QLabel* outcome_;
    QPushButton* accept_ = nullptr;
};

} // namespace trackyard::ui
