#pragma once

#include "ui/study/lap_study.h"

#include <QTableWidget>

namespace trackyard::ui {

/// Every lap with its sectors, the best of each marked, and the choice of the two to compare.
class LapTable : public QTableWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Reference, Compared, Name, Number, Time, Gap, FirstSector };

    explicit LapTable(LapStudy& study);

    void refresh();
    /// With tabs, for a spreadsheet.
    QString text() const;
    QSize sizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Cell {
        QString text;
        bool best = false;

        friend bool operator==(const Cell&, const Cell&) = default;
    };
    using Row = std::vector<Cell>;

    std::vector<Row> rows() const;
    void pick(int row, int column);

    LapStudy& study_;
    std::vector<LapId> laps_;
    std::vector<Row> shown_;
    QColor shownOn_;
};

} // namespace trackyard::ui
