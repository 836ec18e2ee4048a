#include "ui/document/files.h"

#include "core/input_error.h"
#include "platform/file_writer.h"
#include "platform/text_file.h"
#include "ui/widgets/wording.h"

#include <QBuffer>
#include <QFile>
#include <QImageWriter>

namespace trackyard::ui {

std::filesystem::path toPath(const QString& file) {
    return QFile::encodeName(file).toStdString();
}

void savePicture(const QImage& picture, const QString& file) {
    const QByteArray suffix = file.section(u'.', -1).toLower().toLatin1();
    QBuffer bytes;
    if (QImageWriter writer(&bytes, QImageWriter::supportedImageFormats().contains(suffix) ? suffix : "png");
        !writer.write(picture)) {
        throw InputError(Text::tr("cannot write %1: %2").arg(file, writer.errorString()).toStdString());
    }
    writeFile(toPath(file), bytes.data().toStdString());
}

std::optional<std::string> bytesIn(const QString& file) {
    try {
        return readBytes(toPath(file));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace trackyard::ui
