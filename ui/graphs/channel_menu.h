#pragma once

#include "world/model.h"

#include <QMenu>

#include <functional>

namespace trackyard::ui {

/// What can be plotted of a rider, or of all like it. The menu deletes itself when it closes.
QMenu* newChannelMenu(const Model& model, std::size_t rider,
                      const std::function<void(const std::string&)>& plot, QWidget* parent);

} // namespace trackyard::ui
