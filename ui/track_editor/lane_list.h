#pragma once

#include "ui/document/document.h"

#include <QListWidget>

namespace trackyard::ui {

/// The selected track's lanes and who is in them. Cars are dropped on it, or dragged from lane to lane.
class LaneList : public QListWidget {
    Q_OBJECT

public:
    enum class Role : std::uint8_t {
        Predicting, ///< it marks the car that the prediction is for
        Picking,    ///< it has large pictures, and marks the lane that the next pick goes to
    };

    LaneList(Document& document, Role role);

    QSize sizeHint() const override;

protected:
    void startDrag(Qt::DropActions actions) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitRows();
    void choose(int row);

    Document& document_;
    Role role_;
    std::vector<std::optional<Vehicle>> pictured_; ///< what each row's picture is of
};

} // namespace trackyard::ui
