#include "ui/shell/shelf.h"

#include "ui/widgets/controls.h"

#include <QMenu>
#include <QVBoxLayout>

#include <algorithm>

namespace trackyard::ui {

Shelf::Shelf() : tabs_(new QTabBar) {
    tabs_->setProperty("shelf", true);
    tabs_->setAccessibleName(tr("Panels"));
    tabs_->setDrawBase(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    setMinimumSize(150, 60); // whatever it holds, so that no panel can push the window off the screen
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(tabs_);
    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int tab) { emit chosen(tabs_->tabData(tab).toString()); });
    setContextMenu(tabs_, [this](QMenu& menu, QPoint at) {
        if (const int tab = tabs_->tabAt(at);
            tab >= 0 && !items_.at(static_cast<std::size_t>(tab)).title.isEmpty()) {
            menu.addAction(tr("Close %1").arg(tabs_->tabText(tab)), this,
                           [this, name = tabs_->tabData(tab).toString()] { emit closeWanted(name); });
        }
    });
}

void Shelf::hold(std::vector<Item> items, const QString& front) {
    const QSignalBlocker blocker(tabs_);
    const auto isAlike = [](const Item& a, const Item& b) { return a.name == b.name && a.title == b.title; };
    if (!std::ranges::equal(items, items_, isAlike)) {
        while (tabs_->count() > 0) {
            tabs_->removeTab(0);
        }
        for (const Item& item : items) {
            tabs_->setTabData(tabs_->addTab(item.title.isEmpty() ? tr("Picture") : item.title), item.name);
        }
        tabs_->updateGeometry(); // which it does not do by itself while it is out of sight
    }
    items_ = std::move(items);
    auto found = std::ranges::find(items_, front, &Item::name);
    found = found == items_.end() ? items_.begin() : found;
    QWidget* next = items_.empty() ? nullptr : found->panel;
    front_ = items_.empty() ? QString() : found->name;
    tabs_->setCurrentIndex(static_cast<int>(found - items_.begin()));
    tabs_->setVisible(items_.size() > 1 || (!items_.empty() && !found->title.isEmpty()));
    if (QWidget* last = std::exchange(shown_, next);
        last != next && last != nullptr && last->parent() == this) {
        last->hide();
        layout()->removeWidget(last);
    }
    if (next != nullptr && layout()->indexOf(next) < 0) {
        static_cast<QBoxLayout*>(layout())->addWidget(next, 1);
        next->show();
    }
    setVisible(next != nullptr);
}

int Shelf::wantedHeight() const {
    return (tabs_->isHidden() ? 0 : tabs_->sizeHint().height() + layout()->spacing()) +
           (shown_ != nullptr ? shown_->sizeHint().height() : 0);
}

} // namespace trackyard::ui
