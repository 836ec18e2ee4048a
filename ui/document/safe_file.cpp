#include "ui/document/safe_file.h"

#include "core/input_error.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageWriter>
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

void savePicture(const QImage& picture, const QString& file) {
    const QByteArray suffix = file.section(u'.', -1).toLower().toLatin1();
    QBuffer bytes;
    if (QImageWriter writer(&bytes, QImageWriter::supportedImageFormats().contains(suffix) ? suffix : "png");
        !writer.write(picture)) {
        throw InputError(QCoreApplication::translate("SafeFile", "cannot write %1: %2")
                             .arg(file, writer.errorString())
                             .toStdString());
    }
    saveSafely(file, bytes.data().toStdString());
}

} // namespace trackyard::ui
