#pragma once

#include "world/graph_spec.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace trackyard::ui {

/// Over a graph that has measurements: which they are, their shift in time, and the way on to Fit.
class DataBar : public QWidget {
    Q_OBJECT

public:
    explicit DataBar(bool offersFit);

    /// It hides itself if there are none.
    void showSpec(const GraphSpec& spec);

signals:
    void shifted(const std::string& name, double seconds);
    void fitWanted();
    void removeWanted(const std::string& name);

private:
    std::string chosen() const;
    void showShift();
    void takeShift();

    QComboBox* runs_;
    QWidget* timing_;
    QLineEdit* shift_;
};

} // namespace trackyard::ui
