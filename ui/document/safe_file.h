#pragma once

#include <QImage>

#include <string_view>

namespace trackyard::ui {

/// Replaces a file all at once or not at all, whenever the program may be killed. Throws an InputError that
/// names the file and the cause.
void saveSafely(const QString& file, std::string_view bytes);
/// The same for a picture: PNG, unless the name ends in another format that Qt can write.
void savePicture(const QImage& picture, const QString& file);

} // namespace trackyard::ui
