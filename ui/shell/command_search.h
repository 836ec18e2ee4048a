#pragma once

#include <QCompleter>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QStandardItemModel>

#include <vector>

namespace trackyard::ui {

/// A box that finds any command of the menus by a few of its words, and carries it out.
class CommandSearch : public QLineEdit {
    Q_OBJECT

public:
    explicit CommandSearch(QMenuBar& menus);

    /// Gives it the keyboard.
    QAction* action() const { return action_; }

    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(placeholderText()) + 50, QLineEdit::sizeHint().height()};
    }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void addMatches(const QMenu& menu, const QString& path, const QStringList& words);
    void carryOut(const QModelIndex& index);
    void leave();

    const QMenuBar& menus_;
    QAction* action_;
    QStandardItemModel matches_;
    std::vector<QPointer<QAction>> found_;
    QCompleter completer_;
    QPointer<QWidget> cameFrom_;
};

} // namespace trackyard::ui
