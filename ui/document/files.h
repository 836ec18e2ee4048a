#pragma once

#include <QImage>

#include <filesystem>
#include <optional>
#include <string>

namespace trackyard::ui {

std::filesystem::path toPath(const QString& file);

/// Nothing if it cannot be read, as when it has gone.
std::optional<std::string> bytesIn(const QString& file);

/// PNG, unless the name ends in another format that Qt can write. Throws an InputError.
void savePicture(const QImage& picture, const QString& file);

} // namespace trackyard::ui
