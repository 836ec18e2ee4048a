#pragma once

#include "io/library.h"
#include "ui/document/document.h"

#include <QMainWindow>
#include <QMenu>

namespace trackyard::ui {

class Manual;

/// The Help menu, and the ways to the shipped scenes.
class HelpMenu : public QMenu {
    Q_OBJECT

public:
    HelpMenu(const Library& library, const Document& document, QMainWindow* window);

    QAction* galleryAction() const { return gallery_; }
    /// The toy scenes, each with a key.
    QMenu* toyScenes() const { return toyScenes_; }

signals:
    void sceneChosen(const QString& file);

private:
    void showGallery();
    void showManual(const QString& page);
    void showAbout();

    const Library& library_;
    const Document& document_;
    QAction* gallery_;
    QMenu* toyScenes_;
    Manual* manual_ = nullptr;
};

} // namespace trackyard::ui
