#pragma once

#include "ui/document/forecast.h"

#include <QLabel>
#include <QTimer>
#include <QToolButton>

namespace trackyard::ui {

/// What will happen on the selected track, what is wrong with it, and what it measures.
class Outlook : public QWidget {
    Q_OBJECT

public:
    /// `lift` gets a button while the track goes under the floor.
    Outlook(const Document& document, const Forecast& forecast, QAction* lift);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void measure();
    void refresh();

    const Document& document_;
    const Forecast& forecast_;
    QLabel* outlook_;
    QToolButton* lift_;
    QLabel* measures_;
    std::optional<double> lowest_; ///< m; unset for a track without any length
    QTimer pause_;
};

} // namespace trackyard::ui
