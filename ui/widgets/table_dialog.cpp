#include "ui/widgets/table_dialog.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QVBoxLayout>

namespace trackyard::ui {
namespace {

constexpr int kExactRole = Qt::UserRole;

} // namespace

TableDialog::TableDialog(const QString& title, Fields columns, const Rows& rows, const QString& help,
                         std::function<void(const Rows&)> keep, QWidget* parent)
    : QDialog(parent), columns_(std::move(columns)), keep_(std::move(keep)), table_(new QTableWidget),
      problem_(newLabel({}, Tone::Warning)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    table_->setColumnCount(static_cast<int>(columns_.size()));
    table_->setRowCount(static_cast<int>(rows.size()) + 1);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (int column = 0; column < table_->columnCount(); ++column) {
        const Parameter& parameter = columns_[static_cast<std::size_t>(column)].parameter;
        table_->setHorizontalHeaderItem(column, new QTableWidgetItem(translated(parameter.label)));
        table_->horizontalHeaderItem(column)->setToolTip(translated(parameter.help));
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            auto* cell = new QTableWidgetItem;
            if (const auto* number = std::get_if<double>(&rows[row][column])) {
                cell->setText(valueText(*number, columns_[column].parameter));
                cell->setData(kExactRole, *number);
            }
            table_->setItem(static_cast<int>(row), static_cast<int>(column), cell);
        }
    }
    connect(table_, &QTableWidget::cellChanged, this,
            [this](int row) { table_->setRowCount(std::max(table_->rowCount(), row + 2)); });

    QLabel* note =
        newLabel(help + u' ' + tr("Type in the last row to add one, and empty all of a row to remove it."),
                 Tone::Muted);
    note->setWordWrap(true);
    problem_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &TableDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(note);
    layout->addWidget(table_, 1);
    layout->addWidget(problem_);
    layout->addWidget(buttons);
    resize(std::clamp(110 * table_->columnCount(), 380, 680), 380);
}

TableDialog::Rows TableDialog::typedRows() const {
    Rows rows;
    for (int row = 0; row < table_->rowCount(); ++row) {
        std::vector<Value> values;
        bool filled = false;
        int column = 0;
        for (const Field& field : columns_) {
            Value& value = values.emplace_back();
            const QTableWidgetItem* item = table_->item(row, column++);
            try {
                if (item != nullptr && !item->text().trimmed().isEmpty()) {
                    const QVariant exact =
                        item->data(kExactRole); // a cell that was left alone keeps all its digits
                    const bool untouched =
                        exact.isValid() && item->text() == valueText(exact.toDouble(), field.parameter);
                    value = exact.toDouble();
                    if (!untouched) {
                        value = typedValue(field, item->text(), exact.toDouble());
                    }
                    filled = true;
                }
            } catch (const InputError& error) {
                throw InputError(
                    tr("in row %1, %2").arg(row + 1).arg(QString::fromUtf8(error.what())).toStdString());
            }
        }
        if (filled) {
            rows.push_back(values);
        }
    }
    return rows;
}

void TableDialog::accept() {
    table_->setCurrentCell(-1, -1); // which ends any typing
    try {
        keep_(typedRows());
        QDialog::accept();
    } catch (const InputError& error) {
        problem_->setText(sentence(error.what()));
    }
}

TableDialog* newScriptDialog(Fields cue, const TableDialog::Rows& rows, const QString& help,
                             std::function<void(const TableDialog::Rows&)> keep, QWidget* parent) {
    return new TableDialog(TableDialog::tr("Script"), std::move(cue), rows,
                           help + u' ' + TableDialog::tr("An empty cell keeps the value before."),
                           std::move(keep), parent);
}

TableDialog* newListDialog(const Field& list, const Value& value,
                           const std::function<void(const Value&)>& keep, QWidget* parent) {
    const Parameter& whole = list.parameter;
    Fields columns;
    for (const auto& [label, unit] : whole.columns) {
        columns.push_back({{.label = label, .unit = unit, .limits = whole.limits}});
    }
    columns.resize(std::max<std::size_t>(columns.size(), list.type == ValueType::Pairs ? 2 : 1), {whole});
    TableDialog::Rows rows;
    const auto* numbers = std::get_if<std::vector<double>>(&value);
    for (std::size_t i = 0; numbers != nullptr && i < numbers->size(); ++i) {
        (i % columns.size() == 0 ? rows.emplace_back() : rows.back()).emplace_back((*numbers)[i]);
    }
    const auto keepRows = [keep](const TableDialog::Rows& typed) {
        std::vector<double> all;
        for (const std::vector<Value>& row : typed) {
            for (const Value& cell : row) {
                if (!std::holds_alternative<double>(cell)) {
                    throw InputError(
                        TableDialog::tr("a row has an empty cell; fill it in, or empty the whole row")
                            .toStdString());
                }
                all.push_back(std::get<double>(cell));
            }
        }
        keep(all.empty() ? Value() : Value(all));
    };
    return new TableDialog(translated(whole.label), columns, rows, translated(whole.help), keepRows, parent);
}

} // namespace trackyard::ui
