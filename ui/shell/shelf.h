#pragma once

#include <QTabBar>
#include <QWidget>

#include <vector>

namespace trackyard::ui {

/// One region of the window, which shows one of its panels under their tabs.
class Shelf : public QWidget {
    Q_OBJECT

public:
    struct Item {
        QString name;
        QString title; ///< empty for one that needs no tab
        QWidget* panel = nullptr;
    };

    Shelf();

    /// Takes the place of what it held. It is hidden while it holds nothing.
    void hold(std::vector<Item> items, const QString& front);
    /// Empty while it holds nothing.
    const QString& front() const { return front_; }
    /// In px, for all its tabs.
    int wantedWidth() const { return items_.size() > 1 ? tabs_->sizeHint().width() : 0; }
    /// With its tabs, in px.
    int wantedHeight() const;

signals:
    void chosen(const QString& name);
    void closeWanted(const QString& name);

private:
    QTabBar* tabs_;
    std::vector<Item> items_;
    QString front_;
    QWidget* shown_ = nullptr;
};

} // namespace trackyard::ui
