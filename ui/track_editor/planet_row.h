#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace trackyard::ui {

/// A button for each planet, which takes the scene there.
class PlanetRow : public QWidget {
    Q_OBJECT

public:
    explicit PlanetRow(Document& document);
};

/// One for each planet, which takes the scene there.
QList<QAction*> planetActions(Document& document, QWidget* owner);

} // namespace trackyard::ui
