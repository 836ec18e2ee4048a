#pragma once

#include "experiment/tournament_file.h"

#include <QDialog>
#include <QTextBrowser>

namespace trackyard::ui {

/// A knockout's bracket or a league's table, as it stands after so many heats. It can be printed, or saved as
/// a PDF.
class ResultsSheet : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it is closed.
    ResultsSheet(QWidget* parent, const experiment::HeldTournament& held, std::size_t raced);

private:
    void print();
    void savePdf();

    QTextBrowser* page_;
    bool landscape_;
};

/// Such as "Round 2" or "Final".
QString roundTitle(const experiment::HeldTournament& held, int round);

/// Empty until all its heats have been raced, or if no car finished.
QString championText(const experiment::HeldTournament& held, std::size_t raced);

} // namespace trackyard::ui
