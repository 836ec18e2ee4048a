#include "ui/document/safe_file.h"

#include "core/input_error.h"

#include <QCoreApplication>
#include <QSaveFile>

#include <cerrno>
#include <system_error>

namespace trackyard::ui {

void saveSafely(const QString& file, std::string_view bytes) {
    QSaveFile target(file);
    const auto failure = [&](const QString& cause) {
        return InputError(
            QCoreApplication::translate("SafeFile", "cannot write %1: %2").arg(file, cause).toStdString());
    };
    if (!target.open(QIODevice::WriteOnly)) {
        throw failure(target.errorString());
    }
    // Qt 6.4's commit() takes no notice when its own last flush fails, and would put a cut-off file in place.
    // Nor does Qt keep the cause of a write that fails part of the way.
    if (target.write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes) ||
        !target.flush()) {
        throw failure(QString::fromStdString(std::generic_category().message(errno)));
    }
    if (!target.commit()) {
        throw failure(target.errorString());
    }
}

} // namespace trackyard::ui
