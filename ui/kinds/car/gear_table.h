#pragma once

#include "kinds/car/spec.h"
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace trackyard::ui {

/// The push of each gear against the speed, over what the air and the tires take.
class GearChart : public QWidget {
    Q_OBJECT

public:
    GearChart();

    void setCar(const car::Spec& spec);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    car::Spec spec_;
};

/// A row for each forward gear: its ratio, which can be typed, its top speed and its greatest push.
class GearTable : public QWidget {
    Q_OBJECT

public:
    GearTable();

    void setCar(const car::Spec& spec);

signals:
    /// From first gear up.
    void ratiosWanted(const std::vector<double>& ratios);
    void refused(const QString& reason);

private:
    struct Row {
        QLabel* number;
        QLineEdit* ratio;
        QLabel* speed;
        QLabel* push;
    };

    void takeRatio(std::size_t gear);

    std::vector<double> ratios_;
    std::vector<Row> rows_;
    QPushButton* add_;
    QPushButton* remove_;
};

} // namespace trackyard::ui
