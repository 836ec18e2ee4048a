#include "ui/app/help.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace trackyard::ui {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

QMessageBox* newMessage(QWidget* parent, const QString& title, Qt::TextFormat format, const QString& text) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(title);
    box->setTextFormat(format);
    box->setText(text);
    return box;
}

} // namespace

void showGuide(QWidget* parent) {
    newMessage(parent, Text::tr("How to Race"), Qt::RichText,
               Text::tr("<p>Press <b>Race</b>. It is over in a second or two, so switch on <b>Slow "
                        "Motion</b> and race again.</p>"
                        "<p><b>Click a car</b>, in the view or in the standings, to follow it and label its "
                        "arrows. Click it again to see them all.</p>"
                        "<p><b>Drag</b> to pan, and <b>scroll</b> to zoom. With the Orbit camera, dragging "
                        "turns the view and Shift-dragging pans. "
                        "The arrow keys do the same.</p>"
                        "<p>A car takes off when the <b>track's push</b> reaches zero, because a track "
                        "cannot pull. Plot it to see how near each car comes.</p>"
                        "<p>The menus show the key for every action.</p>"))
        ->open();
}

void showAbout(QWidget* parent) {
    newMessage(parent, Text::tr("About Trackyard"), Qt::RichText,
               Text::tr("<h3>Trackyard %1</h3><p>A physics sandbox for tracks and what rides them.</p>"
                        "<p>The cars' masses, rolling resistance and drag are estimates. Put measured values "
                        "in a scene file to model a real car.</p>"
                        "<p>This is free software under the GNU General Public License, version 3 or later, "
                        "and comes with no warranty.</p>")
                   .arg(QCoreApplication::applicationVersion()))
        ->open();
}

void showProblem(QWidget* parent, const QString& summary, const QString& detail) {
    QMessageBox* box = newMessage(parent, QCoreApplication::applicationName(), Qt::PlainText,
                                  summary + QStringLiteral("\n\n") + detail);
    box->setIcon(QMessageBox::Warning);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->open();
}

} // namespace trackyard::ui
