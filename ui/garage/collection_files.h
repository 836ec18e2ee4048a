#pragma once

// Importing and exporting cars as CSV, with the questions and messages that go with it.

#include "ui/document/garage_store.h"

#include <QWidget>

namespace trackyard::ui {

/// All of the file or none of it. Returns whether the garage has changed.
bool importCollection(QWidget* parent, GarageStore& store, const QString& file);
/// Asks where, and in which dialect.
void exportCollection(QWidget* parent, const Garage& cars);

} // namespace trackyard::ui
