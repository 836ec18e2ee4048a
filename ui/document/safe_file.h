#pragma once

#include <QString>

#include <string_view>

namespace trackyard::ui {

/// Replaces a file all at once or not at all, whenever the program may be killed. Throws an InputError that
/// names the file and the cause.
void saveSafely(const QString& file, std::string_view bytes);

} // namespace trackyard::ui
