#include "ui/shell/command_search.h"

#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QTimer>

namespace trackyard::ui {
namespace {

constexpr int kFoundRole = Qt::UserRole; ///< a row's index among the actions that were found

} // namespace

CommandSearch::CommandSearch(QMenuBar& menus)
    : menus_(menus),
      action_(newAction(&menus, {"search", tr("Search for a &Command"), Qt::CTRL | Qt::SHIFT | Qt::Key_F})),
      completer_(&matches_) {
    menus.removeAction(action_);
    setObjectName(QStringLiteral("commandSearch"));
    setAccessibleName(action_->iconText());
    setPlaceholderText(action_->toolTip());
    setFocusPolicy(Qt::ClickFocus);
    addAction(icon("search"), LeadingPosition);
    completer_.setWidget(this);
    completer_.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_.setMaxVisibleItems(14);
    connect(this, &QLineEdit::textEdited, this, &CommandSearch::search);
    connect(&completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            &CommandSearch::carryOut);
    connect(action_, &QAction::triggered, this, [this] { setFocus(); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* old, const QWidget* now) {
        cameFrom_ = now == this && old != nullptr && old->window() == window() ? old : cameFrom_.data();
    });
}

void CommandSearch::search() {
    matches_.clear();
    found_.clear();
    const QStringList words = text().split(u' ', Qt::SkipEmptyParts);
    for (const QAction* menu : words.isEmpty() ? QList<QAction*>() : menus_.actions()) {
        addMatches(*menu->menu(), menu->iconText(), words);
    }
    matches_.setSortRole(Qt::InitialSortOrderRole);
    matches_.sort(0);
    if (found_.empty()) {
        matches_.appendRow(new QStandardItem(tr("No command matches")));
        matches_.item(0)->setEnabled(false);
    }
    const int wide = std::max(width(), completer_.popup()->sizeHintForColumn(0) + 24);
    completer_.complete({width() - wide, 0, wide, height()});
    completer_.popup()->setCurrentIndex(completer_.completionModel()->index(0, 0));
}

void CommandSearch::addMatches(const QMenu& menu, const QString& path, const QStringList& words) {
    for (QAction* action : menu.actions()) {
        const auto hasAll = [&](const QString& text) {
            return std::ranges::all_of(
                words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        };
        const QString name = QString(action->text()).remove(QRegularExpression(QStringLiteral("&(?!&)")));
        if (action->menu() != nullptr) {
            addMatches(*action->menu(), path + QStringLiteral(" › ") + name, words);
        } else if (!action->isSeparator() && hasAll(name + u' ' + path + u' ' + action->toolTip())) {
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            auto* item =
                new QStandardItem(QStringLiteral("%1   (%2)")
                                      .arg(name, keys.isEmpty() ? path : path + QStringLiteral(", ") + keys));
            item->setEnabled(action->isEnabled());
            item->setText(action->isChecked() ? QStringLiteral("✓ ") + item->text() : item->text());
            item->setData(QVariant::fromValue(found_.size()), kFoundRole);
            // Those that can be used come first, and among them those whose own name matches.
            item->setData(2 * static_cast<int>(!action->isEnabled()) + static_cast<int>(!hasAll(name)),
                          Qt::InitialSortOrderRole);
            matches_.appendRow(item);
            found_.emplace_back(action);
        }
    }
}

void CommandSearch::carryOut(const QModelIndex& index) {
    if (const QVariant row = index.data(kFoundRole); row.isValid()) {
        const QPointer<QAction> action = found_.at(row.value<std::size_t>());
        leave();
        QTimer::singleShot(0, action, &QAction::trigger); // once the list has closed
    }
}

void CommandSearch::leave() {
    completer_.popup()->hide();
    clear();
    cameFrom_ != nullptr ? cameFrom_->setFocus() : clearFocus();
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        leave();
    } else if (isEnter(*event)) {
        event->ignore(); // the list takes it
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace trackyard::ui
