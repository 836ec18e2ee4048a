#include "ui/study/lap_table.h"

#include "io/csv_writer.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace trackyard::ui {
namespace {

constexpr std::size_t kWholeLap = kSectors;

std::optional<double> timeOf(const LapRecord& lap, std::size_t part) {
    return part == kWholeLap ? lap.time() : lap.sectorTime(part);
}

bool counts(const LapRecord& lap, std::size_t part) {
    return timeOf(lap, part) && lap.covers(part == kWholeLap ? Interval{0, lap.length} : lap.sector(part));
}

QString secondsText(double seconds) {
    return QLocale().toString(seconds, 'f', 3);
}

/// Timing screens mark the best in purple.
QColor bestInk() {
    return theme().kind == ThemeKind::Light ? QColor(0x7b2fbe) : QColor(0xd0a2ff);
}

/// Infinite if it does not count.
double countingTime(const LapRecord& lap, std::size_t part) {
    return counts(lap, part) ? *timeOf(lap, part) : kInfinity;
}

QString gapText(double seconds) {
    return std::isfinite(seconds) && seconds > 0 ? u'+' + secondsText(seconds) : QString();
}

} // namespace

LapTable::LapTable(LapStudy& study)
    : QTableWidget(0, FirstSector + static_cast<int>(kSectors)), study_(study) {
    setObjectName(QStringLiteral("lapTable"));
    setAccessibleName(tr("Lap and sector times"));
    QStringList headings{tr("A"), tr("B"), tr("Who"), tr("Lap"), tr("Time (s)"), tr("Gap")};
    for (std::size_t sector = 1; sector <= kSectors; ++sector) {
        headings << tr("Sector %1").arg(sector);
    }
    setHorizontalHeaderLabels(headings);
    horizontalHeaderItem(Reference)->setToolTip(tr("The lap to compare with"));
    horizontalHeaderItem(Compared)->setToolTip(tr("The lap that is laid over it"));
    horizontalHeaderItem(Name)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (int column = Number; column < columnCount(); ++column) {
        horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(Name, QHeaderView::Stretch);
    connect(this, &QTableWidget::cellClicked, this, &LapTable::pick);
}

void LapTable::pick(int row, int column) {
    if (row >= 0 && row < std::ssize(laps_)) {
        study_.choose(column == Reference ? LapStudy::Slot::Reference : LapStudy::Slot::Compared,
                      laps_[static_cast<std::size_t>(row)]);
    }
}

void LapTable::keyPressEvent(QKeyEvent* event) {
    isEnter(*event) ? pick(currentRow(), currentColumn()) : QTableWidget::keyPressEvent(event);
}

std::vector<LapTable::Row> LapTable::rows() const {
    std::array<double, kSectors + 1> best{};
    best.fill(kInfinity);
    for (const LapId id :
         study_.shareFilled() == 1 ? laps_ : std::vector<LapId>()) { // until then, a better one may come
        for (std::size_t part = 0; part < best.size(); ++part) {
            best.at(part) = std::min(best.at(part), countingTime(*study_.lapOf(id), part));
        }
    }
    const std::array chosen{study_.chosen(LapStudy::Slot::Reference),
                            study_.chosen(LapStudy::Slot::Compared)};
    std::vector<Row> all;
    for (const LapId id : laps_) {
        const LapRecord& lap = *study_.lapOf(id);
        const auto cellOf = [&](std::size_t part) {
            const std::optional<double> time = timeOf(lap, part);
            const QString text = time ? secondsText(*time) : QString();
            return counts(lap, part) ? Cell{text, *time == best.at(part) && laps_.size() > 1}
                                     : Cell{time ? tr("(%1)").arg(text) : text};
        };
        const double behind = countingTime(lap, kWholeLap) - best[kWholeLap];
        Row& row = all.emplace_back(Row{{chosen[0] == id ? "◉" : "○"},
                                        {chosen[1] == id ? "◉" : "○"},
                                        {study_.entryOf(id)->name()},
                                        {QLocale().toString(id.lap + 1)},
                                        cellOf(kWholeLap),
                                        {gapText(behind)}});
        for (std::size_t sector = 0; sector < kSectors; ++sector) {
            row.push_back(cellOf(sector));
        }
    }
    return all;
}

void LapTable::refresh() {
    laps_ = study_.laps();
    const int digit = fontMetrics().horizontalAdvance(u'0');
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    for (int column = 0; column < columnCount(); ++column) {
        setColumnWidth(column, digit * (column < Time ? 5 : 10));
    }
    setColumnHidden(Number, std::ranges::none_of(study_.entries(), [](const LapStudy::Entry& entry) {
                        return entry.track().closed();
                    }));
    const std::vector<Row> old = std::exchange(shown_, rows());
    const bool restyled = std::exchange(shownOn_, theme().panel) != theme().panel;
    setRowCount(static_cast<int>(shown_.size()));
    for (std::size_t row = 0; row < shown_.size(); ++row) {
        for (std::size_t column = 0;
             column < shown_[row].size() && (restyled || row >= old.size() || old[row] != shown_[row]);
             ++column) {
            const auto& [text, best] = shown_[row][column];
            auto* item = new QTableWidgetItem(text);
            item->setTextAlignment(Qt::AlignVCenter | (column < Name ? Qt::AlignHCenter : Qt::AlignRight));
            if (column == Name) {
                item->setTextAlignment(Qt::AlignVCenter | Qt::AlignLeft);
                item->setData(Qt::DecorationRole, study_.entryOf(laps_[row])->paint());
            } else if (best) {
                QFont bold;
                bold.setBold(true);
                item->setFont(bold);
                item->setForeground(bestInk());
                item->setBackground(withAlpha(bestInk(), 36));
                item->setToolTip(tr("The best"));
            } else if (text.startsWith(u'(')) {
                item->setToolTip(tr("It did not cover all of this stretch"));
            }
            setItem(static_cast<int>(row), static_cast<int>(column), item);
        }
    }
    if (old.size() != shown_.size()) {
        updateGeometry();
        const auto reference = std::ranges::find(laps_, study_.chosen(LapStudy::Slot::Reference));
        scrollToItem(item(static_cast<int>(reference - laps_.begin()), Name), PositionAtCenter);
    }
}

QSize LapTable::sizeHint() const {
    return {400, horizontalHeader()->sizeHint().height() +
                     std::clamp(rowCount(), 2, 8) * (fontMetrics().height() + 4) + 2 * frameWidth()};
}

QString LapTable::text() const {
    CsvWriter table({'\t', QLocale().decimalPoint() == u',' ? ',' : '.', 6});
    for (int column = Name; column < columnCount(); ++column) {
        if (column != Gap) {
            table.addText(horizontalHeaderItem(column)->text().toStdString());
        }
    }
    for (const LapId id : laps_) {
        table.endRow();
        table.addText(study_.entryOf(id)->name().toStdString());
        table.addNumber(static_cast<double>(id.lap + 1));
        for (std::size_t i = 0; i <= kSectors; ++i) {
            table.addNumber(timeOf(*study_.lapOf(id), (i + kWholeLap) % (kSectors + 1)).value_or(kInfinity));
        }
    }
    table.endRow();
    return toQString(table.take());
}

} // namespace trackyard::ui
