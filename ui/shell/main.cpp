#include "ui/shell/launch.h"

#include <QApplication>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string_view>

namespace {

bool needsNoScreen(std::string_view argument) {
    return argument.starts_with("--screenshot") || argument == "--clip" || argument.starts_with("--clip=") ||
           argument.starts_with("--help") || argument == "-h" || argument == "--version" || argument == "-v";
}

/// Qt aborts if it can reach no display, after warnings that say why.
void reportStartUp(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    if (type == QtFatalMsg) {
        std::cerr << "trackyard: no display can be opened; use --screenshot, or trackyard-cli\n";
        std::_Exit(2);
    }
    std::cerr << text.toStdString() << '\n';
}

} // namespace

int main(int argc, char** argv) {
    if (std::any_of(argv + 1, argv + argc, needsNoScreen)) {
        trackyard::ui::goOffScreen();
    }
    const QtMessageHandler usual = qInstallMessageHandler(reportStartUp);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    QApplication::setApplicationName(QStringLiteral("Trackyard"));
    QApplication::setDesktopFileName(QStringLiteral("org.trackyard.Trackyard"));
    QApplication::setApplicationVersion(QStringLiteral(TRACKYARD_VERSION));
    return trackyard::ui::launch(QApplication::arguments());
}
