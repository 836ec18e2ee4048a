// What is drawn over a railway: the things that can be clicked, and the routes that are set.
#pragma once

#include "kinds/train/fleet.h"
#include "ui/render/camera.h"
#include "world/intervention.h"

#include <QPainter>

namespace trackyard::ui {

struct RailMark {
    QPointF at;
    Intervention click;
    QString help;
};

inline constexpr double kMarkRadius = 7; ///< px

/// The switches, the couplings and the wrecks that are in sight.
std::vector<RailMark> railMarks(const Projection& projection, const Model& model, const State& state);
void paintRailMarks(QPainter& painter, const Projection& projection, const Model& model, const State& state);

/// Its disc, on a stalk from `foot`.
void paintSwitch(QPainter& painter, QPointF at, QPointF foot, const Points& points);
QString switchHelp(const Model& model, const State& state, std::size_t index);
void paintCoupler(QPainter& painter, QPointF at, train::Coupler coupler);
/// Its state, and what a click does.
QString couplerHelp(train::Coupler coupler);

} // namespace trackyard::ui
