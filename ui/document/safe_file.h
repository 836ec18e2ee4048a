#pragma once

#include <QImage>
#include <QSaveFile>

#include <string_view>

namespace trackyard::ui {

/// Replaces a file all at once or not at all, whenever the program may be killed. Each of these throws an
/// InputError that names the file and the cause.
class SafeFile {
public:
    explicit SafeFile(const QString& file);

    void write(std::string_view bytes);
    /// Without this, the old file stays.
    void commit();

private:
    QSaveFile target_;
};

void saveSafely(const QString& file, std::string_view bytes);
/// PNG, unless the name ends in another format that Qt can write.
void savePicture(const QImage& picture, const QString& file);

} // namespace trackyard::ui
