#include "ui/graphs/columns_dialog.h"

#include "core/quantity.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace trackyard::ui {
namespace {

constexpr int kRowsShown = 30;
constexpr int kChoiceRows = 2;
constexpr std::size_t kMostColumnsShown = 64;

} // namespace

ColumnsDialog::ColumnsDialog(const experiment::DataTable& table, const experiment::ColumnRoles& roles,
                             experiment::Measurables among, experiment::Measurable abscissa, QWidget* parent)
    : QDialog(parent), table_(table), among_(std::move(among)), abscissa_(std::move(abscissa)),
      outcome_(newLabel()) {
    setWindowTitle(tr("What Is in Each Column?"));
    const int rows = std::min(kRowsShown, static_cast<int>(table.rows.size()));
    auto* grid = new QTableWidget(kChoiceRows + rows, 0);
    grid->setAccessibleName(tr("The first rows of the table"));
    grid->setEditTriggers(QTableWidget::NoEditTriggers);
    grid->setSelectionMode(QTableWidget::NoSelection);
    grid->setTabKeyNavigation(false);
    grid->setHorizontalScrollMode(QTableWidget::ScrollPerPixel);
    grid->horizontalHeader()->setDefaultSectionSize(27 * fontMetrics().horizontalAdvance(u'0'));
    QStringList lines{tr("It holds"), tr("In")};
    for (const experiment::DataTable::Row& row :
         std::span(table.rows).first(static_cast<std::size_t>(rows))) {
        lines << QLocale().toString(row.line);
    }
    grid->setVerticalHeaderLabels(lines);
    for (const experiment::ColumnRole& role :
         std::span(roles).first(std::min(roles.size(), kMostColumnsShown))) {
        addColumn(*grid, role);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Use These Columns"), QDialogButtonBox::AcceptRole);
    accept_->setObjectName(QStringLiteral("useColumns"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    outcome_->setObjectName(QStringLiteral("columnsOutcome"));
    outcome_->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(newLabel(tr("Choose the column of %1, and each one that you measured.")
                                   .arg(translated(abscissa_.label).toLower())));
    layout->addWidget(grid, 1);
    layout->addWidget(outcome_);
    layout->addWidget(buttons);
    resize(std::clamp(grid->horizontalHeader()->length() + 130, 560, 1150), 460);
    tryOut();
}

void ColumnsDialog::addColumn(QTableWidget& grid, const experiment::ColumnRole& role) {
    const std::size_t index = columns_.size();
    const int position = grid.columnCount();
    const Column column = columns_.emplace_back(Column{new QComboBox, new QComboBox});
    const QString heading = toQString(table_.header.cells[index]).simplified();
    grid.setColumnCount(position + 1);
    grid.setHorizontalHeaderItem(
        position, new QTableWidgetItem(heading.isEmpty() ? tr("Column %1").arg(position + 1) : heading));
    column.what->setObjectName(QStringLiteral("column%1").arg(index));
    column.what->setAccessibleName(tr("What column %1 holds").arg(position + 1));
    column.unit->setObjectName(QStringLiteral("unit%1").arg(index));
    column.unit->setAccessibleName(tr("The unit of column %1").arg(position + 1));
    column.what->addItem(tr("Leave it out"));
    for (const experiment::Measurable& what : among_) {
        column.what->addItem(translated(what.label));
        column.what->setCurrentIndex(what == role.what ? column.what->count() - 1
                                                       : column.what->currentIndex());
    }
    grid.setCellWidget(0, position, column.what);
    grid.setCellWidget(1, position, column.unit);
    for (int row = kChoiceRows; row < grid.rowCount(); ++row) {
        const Cells& cells = table_.rows[static_cast<std::size_t>(row - kChoiceRows)].cells;
        grid.setItem(row, position,
                     new QTableWidgetItem(index < cells.size() ? toQString(cells[index]) : QString()));
    }
    offerUnits(column, toQString(role.unit));
    connect(column.what, &QComboBox::currentIndexChanged, this, [this, column, typed = toQString(role.unit)] {
        offerUnits(column, typed);
        tryOut();
    });
    connect(column.unit, &QComboBox::activated, this, &ColumnsDialog::tryOut);
}

/// One that was typed and is not known stays in the list, so that nothing is read in a unit that nobody
/// chose.
void ColumnsDialog::offerUnits(const Column& column, const QString& typed) const {
    column.unit->clear();
    column.unit->setEnabled(column.what->currentIndex() > 0);
    if (!column.unit->isEnabled()) {
        return;
    }
    const Unit unit = among_[static_cast<std::size_t>(column.what->currentIndex() - 1)].unit;
    const std::optional<Measure> known =
        typed.isEmpty() ? Measure{symbol(unit)} : findMeasure(typed.toStdString(), unit);
    QStringList symbols{toQString(symbol(unit)), known ? toQString(known->symbol) : typed};
    std::ranges::transform(symbolsOf(unit), std::back_inserter(symbols), toQString);
    const QString chosen = symbols[1];
    symbols.removeDuplicates();
    column.unit->addItems(symbols);
    column.unit->setCurrentText(chosen);
}

experiment::ColumnRoles ColumnsDialog::roles() const {
    experiment::ColumnRoles all(table_.header.cells.size());
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (const int item = columns_[i].what->currentIndex(); item > 0) {
            all[i] = {among_[static_cast<std::size_t>(item - 1)],
                      columns_[i].unit->currentText().toStdString()};
        }
    }
    return all;
}

void ColumnsDialog::tryOut() {
    const experiment::ColumnRoles chosen = roles();
    const auto isValue = [&](const experiment::ColumnRole& role) {
        return role.what && role.what != abscissa_ && role.what != experiment::measurableTime();
    };
    accept_->setEnabled(false);
    setTone(*outcome_, Tone::Muted);
    if (std::ranges::count(chosen, abscissa_, &experiment::ColumnRole::what) == 0) {
        outcome_->setText(tr("No column holds the %1 yet.").arg(translated(abscissa_.label).toLower()));
    } else if (std::ranges::none_of(chosen, isValue)) {
        outcome_->setText(tr("No column holds a measurement yet."));
    } else {
        try {
            QStringList parts;
            for (const experiment::MeasuredSeries& series : experiment::seriesOf(table_, chosen, abscissa_)) {
                parts << tr("%1 at %2 points")
                             .arg(translated(series.what.label).toLower(),
                                  QLocale().toString(series.points.size()));
            }
            outcome_->setText(tr("This gives %1.").arg(QLocale().createSeparatedList(parts.mid(0, 8))));
            accept_->setEnabled(true);
        } catch (const InputError& error) {
            setTone(*outcome_, Tone::Warning);
            outcome_->setText(sentence(error.what()));
        }
    }
}

} // namespace trackyard::ui
