#include "ui/clips/encoder.h"

#include "core/input_error.h"
#include "platform/file_writer.h"
#include "ui/document/files.h"
#include "ui/widgets/wording.h"

#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

namespace trackyard::ui {

ClipFormat clipFormatOf(const QString& file) {
    const QString suffix = QFileInfo(file).suffix().toLower();
    if (suffix != u"mp4" && suffix != u"gif") {
        throw InputError(
            Text::tr("a clip's name must end in .mp4 or .gif, and %1 does not").arg(file).toStdString());
    }
    return suffix == u"gif" ? ClipFormat::Gif : ClipFormat::Mp4;
}

int framesPerSecondOf(ClipFormat format) {
    return format == ClipFormat::Gif ? 25 : 30; // a GIF counts time in hundredths of a second
}

QString findFfmpeg() {
    QString program = QStandardPaths::findExecutable(QStringLiteral("ffmpeg"));
    if (program.isEmpty()) {
        throw InputError(Text::tr("clips are made by FFmpeg, which is not installed; on Debian or Ubuntu, "
                                  "run: sudo apt install ffmpeg")
                             .toStdString());
    }
    return program;
}

Encoder::Encoder(ClipFormat format, QSize size) : format_(format) {
    if (!folder_.isValid()) {
        throw InputError(
            Text::tr("there is no folder to make the clip in: %1").arg(folder_.errorString()).toStdString());
    }
    const QString input =
        QStringLiteral("-f rawvideo -pixel_format bgr0 -video_size %1x%2 -framerate %3 -i pipe:0 ")
            .arg(size.width())
            .arg(size.height())
            .arg(framesPerSecondOf(format));
    // H.264 for any player needs an even size. A GIF's palette must be chosen from all its frames, which wait
    // on disk.
    const QString output =
        format == ClipFormat::Mp4
            ? QStringLiteral("-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -c:v libx264 -crf 20 -pix_fmt yuv420p "
                             "-movflags +faststart clip.mp4")
            : QStringLiteral(
                  "-c:v libx264rgb -qp 0 -preset ultrafast frames.mkv -vf palettegen -update 1 palette.png");
    start((input + output).split(u' '));
}

Encoder::~Encoder() {
    ffmpeg_.kill();
    ffmpeg_.waitForFinished(-1);
}

void Encoder::start(const QStringList& arguments) {
    ffmpeg_.setWorkingDirectory(folder_.path());
    ffmpeg_.start(findFfmpeg(), QStringList{"-loglevel", "error", "-nostdin"} + arguments);
    if (!ffmpeg_.waitForStarted(-1)) {
        fail();
    }
}

void Encoder::fail() {
    ffmpeg_.waitForFinished(1000);
    const QString said = QString::fromLocal8Bit(ffmpeg_.readAllStandardError()).trimmed();
    throw InputError(Text::tr("FFmpeg could not make the clip: %1")
                         .arg(said.isEmpty() ? ffmpeg_.errorString() : said.section(u'\n', 0, 2))
                         .toStdString());
}

void Encoder::add(const QImage& frame) {
    ffmpeg_.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
    while (ffmpeg_.bytesToWrite() > 0 && ffmpeg_.waitForBytesWritten(-1)) {
    }
    if (ffmpeg_.state() != QProcess::Running || ffmpeg_.bytesToWrite() > 0) {
        fail();
    }
}

bool Encoder::waitUntilDone(const std::function<bool()>& goOn) {
    ffmpeg_.closeWriteChannel();
    while (ffmpeg_.state() != QProcess::NotRunning) {
        ffmpeg_.waitForFinished(50);
        if (!goOn()) {
            return false;
        }
    }
    if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0) {
        fail();
    }
    return true;
}

bool Encoder::saveAs(const QString& file, const std::function<bool()>& goOn) {
    if (!waitUntilDone(goOn)) {
        return false;
    }
    if (format_ == ClipFormat::Gif) {
        start(QStringLiteral(
                  "-i frames.mkv -i palette.png -lavfi paletteuse=dither=none:diff_mode=rectangle clip.gif")
                  .split(u' '));
        if (!waitUntilDone(goOn)) {
            return false;
        }
    }
    QFile made(folder_.filePath(format_ == ClipFormat::Gif ? QStringLiteral("clip.gif")
                                                           : QStringLiteral("clip.mp4")));
    if (!made.open(QIODevice::ReadOnly)) {
        fail();
    }
    FileWriter writer(toPath(file));
    while (!made.atEnd()) {
        writer.write(made.read(1 << 20).toStdString());
    }
    writer.commit();
    return true;
}

} // namespace trackyard::ui
