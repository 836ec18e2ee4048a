#pragma once

#include "ui/document/document.h"
#include <QWidget>

class QLabel;

namespace trackyard::ui {

class FieldForm;

/// For a road that is drawn through points: how to shape it, and the selected point's values.
class PlanPanel : public QWidget {
    Q_OBJECT

public:
    /// `views` are the actions that show the plan and the profile.
    PlanPanel(Document& document, const QList<QAction*>& views);

private:
    void refresh();

    Document& document_;
    QLabel* heading_;
    QWidget* sameWidth_;
    QLabel* help_;
    FieldForm* form_ = nullptr;
};

} // namespace trackyard::ui
