#pragma once

#include "run/csv_export.h"
#include "ui/graphs/graph_data.h"

#include <QWidget>

namespace trackyard::ui {

/// An energy graph gives each part on its own, and not the sums that it draws.
std::vector<std::string> formulasOf(const GraphData& data);

/// The time that each rider has gained, at even steps along the track.
std::string gainCsv(const GraphData& data, const RunController& run, CsvFormat format);

/// Pauses, and shows its progress. Returns false if the user cancelled. Throws an InputError.
bool saveCsv(QWidget* parent, RunController& run, const CsvRequest& request, const QString& file);

/// These ask where, and say in a message what went wrong.
void exportCsv(QWidget* parent, RunController& run, const GraphData& data);
void exportPicture(QWidget* parent, const std::function<void(const QString&)>& save);

/// PNG, or SVG if the name ends so. Throws an InputError.
void savePictureOf(QWidget& sheet, const QString& file);

} // namespace trackyard::ui
