#pragma once

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdint>
#include <functional>

namespace trackyard::ui {

enum class ClipFormat : std::uint8_t { Mp4, Gif };

/// By the file's suffix. Throws an InputError for any other.
ClipFormat clipFormatOf(const QString& file);
int framesPerSecondOf(ClipFormat format);
/// Throws an InputError that says how to get FFmpeg, if it is not installed.
QString findFfmpeg();

/// Hands frames to FFmpeg, which works in a folder of its own. So the file is written whole or not at all.
/// Its functions throw an InputError with FFmpeg's own words.
class Encoder {
public:
    Encoder(ClipFormat format, QSize size);
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder();

    /// In the format RGB32.
    void add(const QImage& frame);
    /// It asks `goOn` several times a second. Returns false, and writes nothing, if that says no.
    bool saveAs(const QString& file, const std::function<bool()>& goOn);

private:
    void start(const QStringList& arguments);
    bool waitUntilDone(const std::function<bool()>& goOn);
    [[noreturn]] void fail();

    ClipFormat format_;
    QTemporaryDir folder_;
    QProcess ffmpeg_;
};

} // namespace trackyard::ui
