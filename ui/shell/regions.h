#pragma once

#include "ui/shell/panel_spec.h"
#include "ui/shell/shelf.h"

#include <QSplitter>

namespace trackyard::ui {

/// The window's regions, and the dividers between them.
class Regions : public QSplitter {
    Q_OBJECT

public:
    /// In px, of each side and of the one region in each column that does not take up the slack.
    enum Extent : std::uint8_t { LeftWidth, RightWidth, LowerLeftHeight, BottomHeight, UpperRightHeight };
    /// 0 is the usual one.
    using Extents = std::array<int, 5>;

    Regions();

    Shelf& shelf(Region region) const { return *shelves_.at(static_cast<std::size_t>(region)); }
    /// After the shelves have been filled.
    void divide(Workspace workspace, const Extents& extents);

signals:
    void dragged(trackyard::ui::Regions::Extent extent, int pixels);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QSplitter* column(int index) const { return static_cast<QSplitter*>(widget(index)); }
    int usual(Extent extent) const;
    void applyExtents();

    std::array<Shelf*, kRegionCount> shelves_{};
    Workspace workspace_ = Workspace::Race;
    Extents extents_{};
};

} // namespace trackyard::ui
