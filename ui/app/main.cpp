#include "ui/app/launch.h"

#include <QApplication>

#include <algorithm>
#include <iostream>
#include <string_view>

namespace {

bool needsNoScreen(std::string_view argument) {
    return argument.starts_with("--screenshot") || argument.starts_with("--help") || argument == "-h" ||
           argument == "--version";
}

} // namespace

int main(int argc, char** argv) {
    const auto unset = qEnvironmentVariableIsEmpty;
    if (unset("DISPLAY") && unset("WAYLAND_DISPLAY") && unset("QT_QPA_PLATFORM")) {
        if (std::none_of(argv + 1, argv + argc, needsNoScreen)) {
            std::cerr << "trackyard: there is no display; use --screenshot, or trackyard-cli\n";
            return 2;
        }
        trackyard::ui::goOffScreen();
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("Trackyard"));
    QApplication::setDesktopFileName(QStringLiteral("org.trackyard.Trackyard"));
    QApplication::setApplicationVersion(QStringLiteral(TRACKYARD_VERSION));
    return trackyard::ui::launch(QApplication::arguments());
}
