#pragma once

#include "ui/graphs/composition.h"

#include <QTableWidget>

namespace trackyard::ui {

/// A graph's legend, with each curve's values.
class Readout : public QTableWidget {
    Q_OBJECT

public:
    Readout();

    void setReadings(const QStringList& headings, const std::vector<Reading>& readings);
    /// In pixels, to show every name and value whole.
    int wantedWidth() const { return wantedWidth_; }

signals:
    /// `source` is the formula as the scene has it.
    void removeWanted(const std::string& source);
    void riderWanted(std::size_t rider);

protected:
    bool event(QEvent* event) override;

private:
    void removeCurrent();

    int wantedWidth_ = 0;
};

} // namespace trackyard::ui
