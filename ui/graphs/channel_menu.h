#pragma once

#include "world/model.h"

#include <QMenu>

#include <functional>

namespace trackyard::ui {

/// Adds the rider's channels, to plot for it alone or for every rider.
void addChannelMenus(QMenu& menu, const Model& model, std::size_t rider,
                     const std::function<void(const std::string&)>& plot);

} // namespace trackyard::ui
