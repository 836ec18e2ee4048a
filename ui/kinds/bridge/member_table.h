#pragma once

#include "ui/kinds/bridge/surveyor.h"
#include <QTableView>

namespace trackyard::ui {

/// The open bridge's members as the survey finds them, in any order. It shares the drawing's selection.
class MemberTable : public QTableView {
    Q_OBJECT

public:
    MemberTable(Document& document, const Surveyor& surveyor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Rows;

    void refresh();
    void takeSelection();

    Document& document_;
    const Surveyor& surveyor_;
    Rows* rows_;
    bool following_ = false;
};

} // namespace trackyard::ui
