#pragma once

#include "ui/graphs/composition.h"
#include "ui/graphs/plot.h"

namespace trackyard::ui {

/// Turns the mouse and the keys on a graph's plots into changes of its viewpoint, and clicks into seeks.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(RunController& run, const GraphData& data, Viewpoint& viewpoint);

    void attach(Plot* plot);

signals:
    void moved();
    /// By the user, who then does not want to be taken back to the playhead.
    void panned();
    /// Measurements have been dragged along the time axis, and let go.
    void shifted(const std::string& name, double seconds);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Press {
        QPointF last;
        std::optional<std::size_t> cursor;
        std::optional<Viewpoint::Shift> data; ///< as it was
        bool moved = false;
    };

    bool againstTime() const { return Composition{data_, run_, viewpoint_}.againstTime(); }
    std::optional<Tick> tickAt(const Plot& plot, QPointF pixel) const;
    std::optional<Viewpoint::Shift> dataAt(const Plot& plot, QPointF pixel) const;
    void press(const Plot& plot, QPointF pixel);
    void move(const Plot& plot, QPointF pixel);
    void release(const Plot& plot, QPointF pixel);
    bool pressKey(const Plot& plot, int key);
    void pan(const Plot& plot, QPointF pixels);
    void zoom(const Plot& plot, double factor, QPointF pivot);

    RunController& run_;
    const GraphData& data_;
    Viewpoint& viewpoint_;
    std::optional<Press> press_;
};

} // namespace trackyard::ui
