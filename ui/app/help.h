#pragma once

#include <QWidget>

namespace trackyard::ui {

void showGuide(QWidget* parent);
void showAbout(QWidget* parent);

/// A message in plain text that does not block the caller.
void showProblem(QWidget* parent, const QString& summary, const QString& detail);

} // namespace trackyard::ui
