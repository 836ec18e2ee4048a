#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace trackyard::ui {

/// The pages under docs/, which are built into the program, in a window that can stay open beside the main
/// one.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// Such as "bridges.md#presets".
    void showPage(const QString& page);

private:
    void followBrowser(const QUrl& source);
    void find(const QString& text);

    QListWidget* contents_;
    QTextBrowser* browser_;
};

} // namespace trackyard::ui
