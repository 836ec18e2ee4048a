#pragma once

#include "io/csv_writer.h"
#include "ui/graphs/graph_data.h"

#include <QWidget>

namespace trackyard::ui {

/// Every step of the present run, in SI units, as trackyard-cli writes it. It is made by a replay, a piece at
/// a time, and `goOn` is told the share that is done. Returns false if that said no.
bool writeCsv(const GraphData& data, const History& history, CsvFormat format,
              const std::function<void(std::string_view)>& write, const std::function<bool(double)>& goOn);

/// These ask where, and say in a message what went wrong.
void exportCsv(QWidget* parent, RunController& run, const GraphData& data);
void exportPicture(QWidget* parent, const std::function<void(const QString&)>& save);

/// PNG, or SVG if the name ends so. Throws an InputError.
void savePictureOf(QWidget& sheet, const QString& file);

} // namespace trackyard::ui
