#pragma once

#include <QWidget>

namespace trackyard::ui {

void showGuide(QWidget* parent);
void showBuildingGuide(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace trackyard::ui
