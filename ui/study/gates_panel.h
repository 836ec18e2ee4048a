#pragma once

#include "ui/study/gate_log.h"

#include <QTreeWidget>

namespace trackyard::ui {

/// Each light gate with its place, which can be typed, and under it who has passed, when and how fast.
class GatesPanel : public QTreeWidget {
    Q_OBJECT

public:
    GatesPanel(Document& document, const GateLog& log, RunController& run);

    /// With tabs, for a spreadsheet.
    QString text() const;

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void list();
    void addPlaceBox(QTreeWidgetItem* item, std::size_t gate);
    void offer(QMenu& menu, QPoint at);

    Document& document_;
    const GateLog& log_;
    RunController& run_;
    std::vector<Gate> gates_; ///< that are listed
    std::vector<Passage> listed_;
};

} // namespace trackyard::ui
