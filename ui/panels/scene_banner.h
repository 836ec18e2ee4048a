#pragma once

#include "io/library.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace trackyard::ui {

/// The open scene's title and what to watch for, beside the ways to open another.
class SceneBanner : public QWidget {
    Q_OBJECT

public:
    /// It has a button for each of `fileActions`.
    SceneBanner(const Library& library, const QList<QAction*>& fileActions);

    void showScene(const QString& title, const QString& description);
    /// Replaces what to watch for with a warning, until the next scene is shown.
    void showWarning(const QString& warning);

signals:

    void sceneChosen(const QString& file);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPictures(const Library& library);
    void fitTexts();

    QMenu* scenes_;
    QLabel* title_;
    QLabel* description_;
    QString fullTitle_;
    QString fullDescription_;
};

} // namespace trackyard::ui
