#include "ui/shell/regions.h"

#include <algorithm>

namespace trackyard::ui {

Regions::Regions() {
    setChildrenCollapsible(false);
    for (std::size_t i = 0; i < kRegionCount; ++i) {
        if (i % 2 == 0) {
            addWidget(new QSplitter(Qt::Vertical));
            column(count() - 1)->setChildrenCollapsible(false);
        }
        column(count() - 1)->addWidget(shelves_.at(i) = new Shelf);
    }
    connect(this, &QSplitter::splitterMoved, this, [this](int /*position*/, int handle) {
        emit dragged(handle == 1 ? LeftWidth : RightWidth, column(handle == 1 ? 0 : 2)->width());
    });
    for (const auto& [index, extent, region] : {std::tuple{0, LowerLeftHeight, Region::LowerLeft},
                                                {1, BottomHeight, Region::Bottom},
                                                {2, UpperRightHeight, Region::UpperRight}}) {
        connect(column(index), &QSplitter::splitterMoved, this,
                [this, own = extent, sized = &shelf(region)] { emit dragged(own, sized->height()); });
    }
    connect(this, &Regions::dragged, this,
            [this](Extent extent, int pixels) { extents_.at(extent) = pixels; });
}

void Regions::divide(Workspace workspace, const Extents& extents) {
    workspace_ = workspace;
    extents_ = extents;
    for (int i = 0; i < count(); ++i) {
        column(i)->setVisible(!column(i)->widget(0)->isHidden() || !column(i)->widget(1)->isHidden());
    }
    applyExtents();
}

void Regions::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    applyExtents();
}

int Regions::usual(Extent extent) const {
    const int digit = fontMetrics().horizontalAdvance(u'0');
    const bool lesson = workspace_ == Workspace::Lesson;
    const bool study = workspace_ == Workspace::Study;
    switch (extent) {
    case LeftWidth:
        return lesson ? std::min(48 * digit, width() / 3) : std::clamp(width() / 6, 29 * digit, 38 * digit);
    case RightWidth:
        return lesson ? std::min(36 * digit, width() / 4)
                      : std::max(shelf(Region::LowerRight).wantedWidth(),
                                 study ? std::max(44 * digit, width() / 3)
                                       : std::clamp(width() / 5, 38 * digit, 46 * digit));
    case LowerLeftHeight: return shelf(Region::LowerLeft).wantedHeight();
    case BottomHeight: return lesson ? height() * 2 / 5 : std::clamp(height() / 3, 190, 260);
    case UpperRightHeight: break;
    }
    return study ? height() * 52 / 100 : shelf(Region::UpperRight).wantedHeight();
}

void Regions::applyExtents() {
    const auto pixels = [this](Extent extent, int most) {
        return std::min(extents_.at(extent) > 0 ? extents_.at(extent) : usual(extent), most);
    };
    const auto side = [&](int index, Extent extent) {
        return column(index)->isHidden() ? 0 : pixels(extent, width() * 3 / 5) + handleWidth();
    };
    const int left = side(0, LeftWidth);
    const int right = side(2, RightWidth);
    setSizes({left - handleWidth(), width() - left - right, right - handleWidth()});
    const int high = height() - handleWidth();
    for (const auto& [index, extent] :
         {std::pair{0, LowerLeftHeight}, {1, BottomHeight}, {2, UpperRightHeight}}) {
        const int own = pixels(extent, high * 4 / 5);
        column(index)->setSizes(extent == UpperRightHeight ? QList{own, high - own} : QList{high - own, own});
    }
}

} // namespace trackyard::ui
