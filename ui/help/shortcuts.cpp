#include "ui/help/shortcuts.h"

#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace trackyard::ui {
namespace {

QTreeWidgetItem* addGroup(QTreeWidget* list, const QString& title) {
    auto* group = new QTreeWidgetItem(list, {title});
    group->setFont(0, scaledFont(list->font(), 1, QFont::Bold));
    return group;
}

void addKeysOf(const QMenu& menu, QTreeWidgetItem* group) {
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            addKeysOf(*action->menu(), group);
        } else if (!action->shortcut().isEmpty()) {
            new QTreeWidgetItem(group, {action->text().remove(u'&').remove(u'…'),
                                        action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
}

} // namespace

ShortcutList::ShortcutList(const QMenuBar& menus, QWidget* parent) : QDialog(parent), list_(new QTreeWidget) {
    setWindowTitle(tr("Shortcuts"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(560, 640).boundedTo(parent->size()));
    list_->setHeaderLabels({tr("To"), tr("Press")});
    list_->setAccessibleName(windowTitle());
    list_->setAlternatingRowColors(true);
    for (const QAction* menu : menus.actions()) {
        addKeysOf(*menu->menu(), addGroup(list_, menu->iconText()));
    }
    addFocusedKeys();
    list_->expandAll();
    list_->setColumnWidth(0, 340);

    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search for an action or a key"));
    search->setAccessibleName(tr("Search"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, &ShortcutList::filter);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(list_);
}

void ShortcutList::addFocusedKeys() {
    const auto add = [this](const QString& where, const QList<QStringList>& rows) {
        QTreeWidgetItem* group = addGroup(list_, where);
        for (const QStringList& row : rows) {
            new QTreeWidgetItem(group, row);
        }
    };
    add(tr("In the race view"), {{tr("Pan, or turn the Orbit camera"), tr("Arrow keys")},
                                 {tr("Pan the Orbit camera"), tr("Shift+arrow keys")}});
    add(tr("While driving a car"), {{tr("Go, and brake or reverse"), tr("Up, Down")},
                                    {tr("Steer"), tr("Left, Right")},
                                    {tr("Handbrake"), "X"},
                                    {tr("Change up, change down"), "A, Z"},
                                    {tr("Leave the gears to the car"), "Q"}});
    add(tr("In the Pieces and the Garage"), {{tr("Add what is chosen"), tr("Enter")}});
    add(tr("In the Profile and the Plan"), {{tr("Select the next or the last piece"), tr("Right, Left")},
                                            {tr("Pick a handle"), "H"},
                                            {tr("Move that handle"), tr("Up, Down")},
                                            {tr("Move a bridge's selected joints"), tr("Arrow keys")},
                                            {tr("Cancel a drag"), tr("Esc")},
                                            {tr("Zoom, and fit"), "+, −, F"}});
    add(tr("In a graph"), {{tr("Pan"), tr("Left, Right")},
                           {tr("Zoom, and fit"), "+, −, F"},
                           {tr("Put a cursor at the present time"), "A, B"}});
    add(tr("In the Console"), {{tr("Complete a word"), tr("Tab")}, {tr("Recall a line"), tr("Up, Down")}});
}

void ShortcutList::filter(const QString& text) {
    const auto matches = [&](const QTreeWidgetItem* item) {
        return item->text(0).contains(text.trimmed(), Qt::CaseInsensitive) ||
               item->text(1).contains(text.trimmed(), Qt::CaseInsensitive);
    };
    for (int i = 0; i < list_->topLevelItemCount(); ++i) {
        QTreeWidgetItem* group = list_->topLevelItem(i);
        bool any = false;
        for (int k = 0; k < group->childCount(); ++k) {
            const bool shown = matches(group) || matches(group->child(k));
            group->child(k)->setHidden(!shown);
            any = any || shown;
        }
        group->setHidden(!any);
    }
}

} // namespace trackyard::ui
