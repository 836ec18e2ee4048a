#pragma once

#include "kinds/train/outlook.h"
#include "run/messages.h"
#include <QWidget>

namespace trackyard::ui {

inline constexpr QRgb kPipePaint = 0x2f80d9;
inline constexpr QRgb kCylinderPaint = 0xe0301e;

/// The cab's two brake gauges, and what lies ahead on the line.
class LineAhead : public QWidget {
    Q_OBJECT

public:
    LineAhead();

    /// For a train that is to go this way.
    void look(const Snapshot& now, std::size_t rider, train::Side forwards);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QString name;
        QString value;
        bool urgent = false; ///< it can only just be met, or not at all
    };

    std::vector<Row> rows_;
    train::AirBrake air_;
};

} // namespace trackyard::ui
