#pragma once

#include <QImage>

#include <filesystem>

namespace trackyard::ui {

std::filesystem::path toPath(const QString& file);

/// PNG, unless the name ends in another format that Qt can write. Throws an InputError.
void savePicture(const QImage& picture, const QString& file);

} // namespace trackyard::ui
