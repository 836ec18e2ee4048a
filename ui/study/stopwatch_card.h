#pragma once

#include "ui/document/document.h"
#include "ui/document/run_controller.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace trackyard::ui {

/// The scene's stopwatch, which floats over the race view and can be dragged about in it.
class StopwatchCard : public QFrame {
    Q_OBJECT

public:
    StopwatchCard(Document& document, const RunController& run, QWidget& view);

    /// A lesson may leave it out.
    void setOffered(bool offered);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool running() const;
    void set(const QString& name, const Stopwatch& stopwatch);
    void refresh();

    Document& document_;
    const RunController& run_;
    QLabel* reading_;
    QPushButton* start_;
    QPoint held_;
    QPointF place_{0.97, 0.88}; ///< as shares of the room that the view leaves around it
};

} // namespace trackyard::ui
