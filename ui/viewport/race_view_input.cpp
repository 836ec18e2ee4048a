// How the race view hands the pointer and the keys to its tools.

#include "ui/viewport/race_view.h"
#include "ui/widgets/wording.h"

#include <QToolTip>
#include <QWheelEvent>

namespace trackyard::ui {

void RaceView::addTool(Tool* tool) {
    tool->setParent(this);
    tools_.insert(tools_.begin(), tool);
}

std::vector<Tool*> RaceView::tools() const {
    std::vector<Tool*> all = tools_;
    std::erase_if(all, [this](const Tool* tool) { return restrictions_ && !tool->isPassive(); });
    return all;
}

void RaceView::setRestrictions(const std::optional<Restrictions>& restrictions) {
    restrictions_ = restrictions;
    placeCloseUp();
    update();
}

void RaceView::letGo() {
    grab_.reset();
    still_ = false;
}

std::optional<Tool::Hint> RaceView::hover(std::optional<QPointF> pixel) {
    std::optional<Tool::Hint> hint;
    for (Tool* tool : tools()) {
        const std::optional<Tool::Hint> own = tool->hover(hasOnePicture() ? pixel : std::nullopt);
        hint = hint ? hint : own;
    }
    return hint;
}

bool RaceView::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hover(std::nullopt);
    } else if (event->type() == QEvent::FocusOut) {
        std::ranges::for_each(tools_, &Tool::loseFocus);
    } else if (event->type() == QEvent::ToolTip) {
        const auto& asked = *static_cast<QHelpEvent*>(event);
        const QString help = hover(asked.pos()).value_or(Tool::Hint()).help;
        QToolTip::showText(asked.globalPos(), help.isEmpty() ? help : plainToolTip(help), this);
        return true;
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const auto takes = [event](Tool* tool) { return tool->key(*static_cast<QKeyEvent*>(event)); };
        if (std::ranges::any_of(tools(), takes)) {
            return true;
        }
    }
    return QWidget::event(event);
}

void RaceView::mousePressEvent(QMouseEvent* event) {
    if (shot_) {
        endShot();
    } else if (!grab_ ||
               event->buttons() == event->button()) { // and not a second button, in the middle of a drag
        hover(std::nullopt);
        const auto takes = [&](Tool* tool) {
            return (hasOnePicture() || tool == tools_.back()) && tool->press(*event);
        };
        const std::vector<Tool*> all = tools();
        grab_ = Grab{*std::ranges::find_if(all, takes), event->position()};
    }
}

void RaceView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        setCursor(hover(event->position()).value_or(Tool::Hint()).cursor);
    } else if (grab_ && (grab_->moved ||
                         (event->position() - grab_->last).manhattanLength() >= grab_->tool->slack())) {
        const Grab last = *std::exchange(grab_, Grab{grab_->tool, event->position(), true});
        last.tool->drag(last.last, *event);
    }
}

void RaceView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Grab> grab = grab_;
    letGo();
    if (grab && grab->moved) {
        grab->tool->drop();
    } else if (grab) {
        std::ignore = std::ranges::any_of(tools(), [&](Tool* tool) {
            return (hasOnePicture() || tool == tools_.back()) && tool->click(*event);
        });
        update();
    }
}

void RaceView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position() - QRectF(rect()).center());
}

} // namespace trackyard::ui
