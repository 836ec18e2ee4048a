#pragma once

#include "run/csv_export.h"
#include "ui/graphs/handout.h"

#include <QWidget>

namespace trackyard::ui {

/// The time that each rider has gained, at even steps along the track.
std::string gainCsv(const GraphData& data, const RunController& run, CsvFormat format);

/// Pauses, and shows its progress. Returns false if the user cancelled. Throws an InputError.
bool saveCsv(QWidget* parent, RunController& run, const CsvRequest& request, const QString& file);

enum class CsvDetail : std::uint8_t {
    EveryStep, ///< under the channels' names, with all digits
    Short,     ///< one or two hundred rows, under headings for people
};

CsvRequest csvRequestFor(const GraphData& data, const Snapshot& now, CsvDetail detail, CsvFormat format);

/// These ask where, and say in a message what went wrong.
void exportCsv(QWidget* parent, RunController& run, const GraphData& data, CsvDetail detail);
void exportHandout(QWidget* parent, const Handout& handout);

void printHandout(QWidget* parent, const Handout& handout);

} // namespace trackyard::ui
