#pragma once

#include "world/scene.h"

#include <QStringList>

namespace trackyard::ui {

/// For a run that is being pinned: its planet or the one value that has changed since the `last` one, such as
/// "Moon" or "Mass 50 g", or else "Run 2". `last` may be null.
QString nameForRun(const Scene& scene, const Scene* last, const QStringList& taken);

} // namespace trackyard::ui
