#pragma once

#include "bodies/car/controls.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace trackyard::ui {

/// A car's scripted controls as a table, with a row for each moment at which something changes.
class ScriptDialog : public QDialog {
    Q_OBJECT

public:
    /// `keep` may throw an InputError, which is then shown, and the dialog stays open.
    ScriptDialog(std::vector<car::Cue> cues, std::function<void(const std::vector<car::Cue>&)> keep,
                 QWidget* parent);

    void accept() override;

private:
    std::vector<car::Cue> typedCues() const;

    std::function<void(const std::vector<car::Cue>&)> keep_;
    QTableWidget* table_;
    QLabel* problem_;
};

} // namespace trackyard::ui
