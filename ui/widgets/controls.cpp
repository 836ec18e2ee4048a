#include "ui/widgets/controls.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace trackyard::ui {
namespace {

class ElidedLabel : public QLabel {
protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip && fontMetrics().horizontalAdvance(text()) > width()) {
            QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
            return true;
        }
        return QLabel::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(rect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

constexpr int kSpareRoom = 6; ///< px that a bar needs before text comes back, so that it does not flicker

int textWidthOf(const QToolButton& button) {
    return button.fontMetrics().horizontalAdvance(button.defaultAction()->iconText() + QStringLiteral("   "));
}

} // namespace

QAction* newAction(QWidget* owner, const ActionSpec& spec) {
    auto* action = new QAction(icon(spec.name), spec.text, owner);
    action->setObjectName(QLatin1String(spec.name));
    action->setShortcut(spec.shortcut);
    const QString help = spec.help.isEmpty() ? action->iconText() : spec.help;
    action->setToolTip(spec.shortcut.isEmpty() ? help
                                               : QStringLiteral("%1 (%2)").arg(
                                                     help, spec.shortcut.toString(QKeySequence::NativeText)));
    owner->addAction(action);
    return action;
}

void addSeparator(QWidget* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    owner->addAction(separator);
}

void popUpOnce(QMenu* menu, QPoint onScreen) {
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->isEmpty() ? menu->deleteLater() : menu->popup(onScreen);
}

void setContextMenu(QWidget* widget, const std::function<void(QMenu&, QPoint)>& fill) {
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(widget, &QWidget::customContextMenuRequested, widget, [widget, fill](QPoint at) {
        auto* menu = new QMenu(widget->window());
        fill(*menu, at);
        popUpOnce(menu, widget->mapToGlobal(at));
    });
}

QToolButton* newButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setProperty("bar", true);
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    button->setAccessibleName(action->iconText());
    return button;
}

QToolButton* newMenuButton(QMenu* menu, const char* iconName, const QString& name, QWidget* owner) {
    auto* action = new QAction(icon(iconName), name, owner);
    QToolButton* button = newButton(action, Qt::ToolButtonIconOnly);
    QObject::connect(action, &QAction::triggered, menu,
                     [menu, button] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

int ButtonBar::textWidth() const {
    int width = 0;
    for (const QToolButton* button : findChildren<QToolButton*>()) {
        width += button->toolButtonStyle() == Qt::ToolButtonIconOnly ? 0 : textWidthOf(*button);
    }
    return width;
}

QSize ButtonBar::minimumSizeHint() const {
    return QWidget::minimumSizeHint() - QSize(textWidth(), 0);
}

bool ButtonBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fitButtons();
    }
    return QWidget::event(event);
}

void ButtonBar::fitButtons() {
    int room = width() - minimumSizeHint().width();
    // A button still has its icon without its text. A box that is squeezed to "Lim" has nothing.
    constexpr int kReadableBox = 112;
    for (const QComboBox* box : findChildren<QComboBox*>()) {
        if (!box->isHidden() && box->minimumWidth() > 0) {
            room -= std::max(0, std::min(kReadableBox, box->sizeHint().width()) - box->minimumWidth());
        }
    }
    for (QToolButton* button : findChildren<QToolButton*>()) {
        const bool compacted = compacted_.contains(button);
        if (!compacted && button->toolButtonStyle() == Qt::ToolButtonIconOnly) {
            continue;
        }
        room -= textWidthOf(*button);
        if (!compacted && room < 0) {
            compacted_.append(button);
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        } else if (compacted && room >= kSpareRoom) {
            compacted_.removeOne(button);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
}

QLabel* newLabel(const QString& text, Tone tone) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTone(*label, tone);
    return label;
}

QLabel* newElidedLabel() {
    auto* label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

void setTone(QLabel& label, Tone tone) {
    if (label.property("tone").toInt() != static_cast<int>(tone)) {
        label.setProperty("tone", static_cast<int>(tone));
        if (label.testAttribute(Qt::WA_WState_Polished)) {
            label.style()->unpolish(&label);
            label.style()->polish(&label);
        }
    }
}

void finishTyping(const QWidget& window) {
    if (auto* box = qobject_cast<QLineEdit*>(window.focusWidget())) {
        emit box->editingFinished();
    }
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

} // namespace trackyard::ui
