#include "ui/graphs/readout.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace trackyard::ui {
namespace {

constexpr int kSourceRole = Qt::UserRole;

constexpr int kInkRole = Qt::UserRole + 2;
constexpr int kStrokeRole = Qt::UserRole + 3;
constexpr int kRiderRole = Qt::UserRole + 4;

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QRect room = option.rect.adjusted(3, 0, -3, 0);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, withAlpha(theme().accent, 40));
        }
        const auto ink = index.data(kInkRole).value<QColor>();
        if (index.column() == 0) {
            QPen pen(ink, 3, Qt::SolidLine, Qt::FlatCap);
            QList<qreal> dashes = dashesOf(static_cast<Stroke>(index.data(kStrokeRole).toInt()));
            std::ranges::for_each(dashes, [](qreal& length) { length /= 3; });
            pen.setDashPattern(dashes);
            painter->setPen(pen);
            painter->drawLine(room.left(), room.center().y() + 1, room.left() + 24, room.center().y() + 1);
            room.setLeft(room.left() + 29);
        }
        painter->setPen(theme().text);
        painter->setFont(option.font);
        const Qt::Alignment alignment =
            Qt::AlignVCenter | (index.column() == 0 ? Qt::AlignLeft : Qt::AlignRight);
        painter->drawText(
            room, static_cast<int>(alignment.toInt()),
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, room.width()));
    }
};

} // namespace

Readout::Readout() {
    setObjectName(QStringLiteral("readout"));
    setAccessibleName(tr("Curves and their values"));
    setFont(scaledFont(font(), 0.88));
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);

    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setFont(font());
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction(tr("&Remove This Curve")), &QAction::triggered, this, &Readout::removeCurrent);
    connect(addAction(tr("Show &Only This One")), &QAction::triggered, this, [this] {
        if (const QVariant rider = model()->index(currentRow(), 0).data(kRiderRole); rider.isValid()) {
            emit riderWanted(rider.toULongLong());
        }
    });
    setStyleSheet(QStringLiteral(
        "QTableView { selection-background-color: transparent; }")); // the delegate marks the row
}

void Readout::setReadings(const QStringList& headings, const std::vector<Reading>& readings) {
    const int columns = static_cast<int>(headings.size());
    const int digit = fontMetrics().horizontalAdvance(u'0');
    const int cell = digit * (columns > 3 ? 8 : 13);
    if (const int height = fontMetrics().height() + 1;
        columns != columnCount() || height != verticalHeader()->defaultSectionSize()) {
        verticalHeader()->setDefaultSectionSize(height);
        setColumnCount(columns);
        horizontalHeader()->setDefaultSectionSize(cell);
        horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        setColumnWidth(1, (columns > 2 ? 11 : 13) * digit); // it has the unit
    }
    int names = 14 * digit;
    for (const Reading& reading : readings) {
        names = std::clamp(fontMetrics().horizontalAdvance(reading.curve->name), names, 50 * digit);
    }
    wantedWidth_ = names + 19 * digit + (columns - 2) * cell;
    setHorizontalHeaderLabels(headings);
    setRowCount(static_cast<int>(readings.size()));
    for (int row = 0; row < rowCount(); ++row) {
        const auto& [curve, cells] = readings[static_cast<std::size_t>(row)];
        for (int column = 0; column < columns; ++column) {
            if (item(row, column) == nullptr) {
                setItem(row, column, new QTableWidgetItem);
            }
            item(row, column)->setText(column == 0 ? curve->name : cells.value(column - 1));
            item(row, column)->setData(kInkRole, asInk(curve->paint));
        }
        if (!curve->problem.isEmpty()) {
            item(row, 1)->setText(tr("⚠ missing"));
        }
        item(row, 0)->setToolTip(plainToolTip((curve->name + u' ' + curve->problem).trimmed()));
        item(row, 0)->setData(kSourceRole, toQString(curve->source));
        item(row, 0)->setData(kRiderRole, curve->rider ? QVariant::fromValue(*curve->rider) : QVariant());
        item(row, 0)->setData(kStrokeRole, static_cast<int>(strokeOf(*curve)));
        item(row, 1)->setToolTip(item(row, 0)->toolTip());
    }
}

void Readout::removeCurrent() {
    if (currentRow() >= 0) {
        emit removeWanted(item(currentRow(), 0)->data(kSourceRole).toString().toStdString());
    }
}

bool Readout::event(QEvent* event) {
    const bool key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!key || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete) {
        return QTableWidget::event(event);
    }
    if (event->type() == QEvent::KeyPress) {
        removeCurrent();
    }
    event->accept(); // here it is not meant for the track
    return true;
}

} // namespace trackyard::ui
