#pragma once

#include "core/parameter.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace trackyard::ui {

/// Rows of numbers to type in, such as a script or a torque curve.
class TableDialog : public QDialog {
    Q_OBJECT
public:
    /// Each has a value for each column, which may be unset.
    using Rows = std::vector<std::vector<Value>>;

    /// `columns` need not stay bound. `keep` may throw an InputError, which is then
    /// shown, and the dialog stays open.
    TableDialog(const QString& title, Fields columns, const Rows& rows, const QString& help,
                std::function<void(const Rows&)> keep, QWidget* parent);

    void accept() override;

private:
    Rows typedRows() const;

    Fields columns_;
    std::function<void(const Rows&)> keep_;
    QTableWidget* table_;
    QLabel* problem_;
};

/// For a rider's script, whose first column is the time.
TableDialog* newScriptDialog(Fields cue, const TableDialog::Rows& rows, const QString& help,
                             std::function<void(const TableDialog::Rows&)> keep, QWidget* parent);
/// For a parameter that is a list. `keep` is given no value if the table was emptied.
TableDialog* newListDialog(const Field& list, const Value& value,
                           const std::function<void(const Value&)>& keep, QWidget* parent);

template <class Cue>
TableDialog::Rows rowsOf(std::vector<Cue> cues) {
    TableDialog::Rows rows;
    for (Cue& cue : cues) {
        std::ranges::transform(fields(cue), std::back_inserter(rows.emplace_back()),
                               [](const Field& field) { return field.get(); });
    }
    return rows;
}

/// In order of time.
template <class Cue>
std::vector<Cue> cuesIn(const TableDialog::Rows& rows) {
    std::vector<Cue> cues;
    for (const std::vector<Value>& row : rows) {
        const Fields table = fields(cues.emplace_back());
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (std::holds_alternative<double>(row[i])) {
                table[i].put(row[i]);
            }
        }
    }
    std::ranges::stable_sort(cues, {}, &Cue::time);
    return cues;
}

} // namespace trackyard::ui
