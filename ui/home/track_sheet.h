#pragma once

#include "ui/document/document.h"
#include <QPagedPaintDevice>

namespace trackyard::ui {

/// What it takes to build a scene's toy tracks: a plan with its dimensions, the posts' heights, and the
/// parts.
void printTrackSheet(QPagedPaintDevice& pages, const Scene& scene);

/// To print that, and to save it as a PDF.
QList<QAction*> trackSheetActions(const Document& document, QWidget* owner);

} // namespace trackyard::ui
