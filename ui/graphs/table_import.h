#pragma once

#include "experiment/measurements.h"
#include "ui/graphs/graph_data.h"

namespace trackyard::ui {

/// The series of a table that suit a graph. Where its columns are unclear, the user is asked, and may cancel,
/// which gives none. Throws an InputError if it is no table.
std::vector<DataSeries> dataForGraph(QWidget* parent, const GraphData& graph, const RunController& run,
                                     std::string_view bytes, const QString& name);

/// What a graph's formula measures, with `each` in place of the body's id. It is one of `among`, unless none
/// is like it.
experiment::Measurable measurableOf(const Model& model, const std::string& formula,
                                    const experiment::Measurables& among);

/// Empty if the user gave up.
QString askForTable(QWidget* parent);

} // namespace trackyard::ui
