#pragma once

#include <QStringList>

namespace trackyard::ui {

/// Reads the command line, shows the window and runs it. Returns the exit status. A QApplication must exist.
int launch(const QStringList& arguments);

} // namespace trackyard::ui
