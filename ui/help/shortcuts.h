#pragma once

#include <QDialog>

class QMenuBar;
class QTreeWidget;

namespace trackyard::ui {

/// Every key: those in the menus, read from them, and those that work only where the focus is.
class ShortcutList : public QDialog {
    Q_OBJECT

public:
    ShortcutList(const QMenuBar& menus, QWidget* parent);

private:
    void addFocusedKeys();
    void filter(const QString& text);

    QTreeWidget* list_;
};

} // namespace trackyard::ui
