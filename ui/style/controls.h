#pragma once

// The few kinds of control that every bar and panel is made of.

#include <QAction>
#include <QLabel>
#include <QToolButton>

#include <cstdint>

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

QToolButton* newButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);

enum class Tone : std::uint8_t { Normal, Muted };

/// A label that never reads its text as HTML.
QLabel* newLabel(const QString& text = {}, Tone tone = Tone::Normal);

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

} // namespace trackyard::ui
