#pragma once

// The few kinds of control that every bar and panel is made of.

#include <QAction>
#include <QLabel>
#include <QToolButton>

#include <cstdint>
#include <functional>

namespace trackyard::ui {

struct ActionSpec {
    const char* name = ""; ///< its object name, and that of its icon if there is one
    QString text;
    QKeySequence shortcut;
    QString help;
};

/// Adds an action to `owner`, whose actions the main window lists in a menu.
QAction* newAction(QWidget* owner, const ActionSpec& spec);
void addSeparator(QWidget* owner);
/// Shows a menu that was made for one use, and deletes it afterwards.
void popUpOnce(QMenu* menu, QPoint onScreen);
/// Has a right click on a widget, or the Menu key, offer what `fill` adds for that place.
void setContextMenu(QWidget* widget, const std::function<void(QMenu&, QPoint)>& fill);

QToolButton* newButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);

QToolButton* newMenuButton(QMenu* menu, const char* iconName, const QString& name, QWidget* owner);

/// A row of controls whose tool buttons drop their text, the last first, when there is no room for it.
class ButtonBar : public QWidget {
public:
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void fitButtons();
    /// How much wider than their icons alone the buttons are.
    int textWidth() const;

    QList<QToolButton*> compacted_;
};

enum class Tone : std::uint8_t { Normal, Muted, Warning };

/// A label that never reads its text as HTML.
QLabel* newLabel(const QString& text = {}, Tone tone = Tone::Normal);

/// The same, on one line that ends in … when there is no room. The whole text is then in its tooltip.
QLabel* newElidedLabel();
void setTone(QLabel& label, Tone tone);

/// Has the box that is being typed in hand over its text, as it would if it were left.
void finishTyping(const QWidget& window);

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

} // namespace trackyard::ui
