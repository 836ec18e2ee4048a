#include "ui/document/safe_file.h"

#include "core/input_error.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageWriter>

#include <cerrno>
#include <system_error>

namespace trackyard::ui {
namespace {

InputError failure(const QString& file, const QString& cause) {
    return InputError(
        QCoreApplication::translate("SafeFile", "cannot write %1: %2").arg(file, cause).toStdString());
}

} // namespace

SafeFile::SafeFile(const QString& file) : target_(file) {
    if (!target_.open(QIODevice::WriteOnly)) {
        throw failure(file, target_.errorString());
    }
}

void SafeFile::write(std::string_view bytes) {
    // Qt 6.4's commit() takes no notice when its own last flush fails, and would put a cut-off file in place.
    // Nor does Qt keep the cause of a write that fails part of the way.
    if (target_.write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes) ||
        !target_.flush()) {
        const int cause = errno;
        throw failure(target_.fileName(), QString::fromStdString(std::generic_category().message(cause)));
    }
}

void SafeFile::commit() {
    if (!target_.commit()) {
        throw failure(target_.fileName(), target_.errorString());
    }
}

void saveSafely(const QString& file, std::string_view bytes) {
    SafeFile target(file);
    target.write(bytes);
    target.commit();
}

void savePicture(const QImage& picture, const QString& file) {
    const QByteArray suffix = file.section(u'.', -1).toLower().toLatin1();
    QBuffer bytes;
    if (QImageWriter writer(&bytes, QImageWriter::supportedImageFormats().contains(suffix) ? suffix : "png");
        !writer.write(picture)) {
        throw failure(file, writer.errorString());
    }
    saveSafely(file, bytes.data().toStdString());
}

} // namespace trackyard::ui
