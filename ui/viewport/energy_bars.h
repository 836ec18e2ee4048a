#pragma once

#include "world/channel.h"

#include <QPainter>
#include <QWidget>

namespace trackyard::ui {

/// One kind of energy, which has the same name and colour wherever it is shown.
struct EnergyKind {
    enum class Role : std::uint8_t {
        Share, ///< of the total
        Input,
        Remainder, ///< what the books do not explain
    };

    std::string_view key; ///< of its channel
    QColor paint;
    Role role = Role::Share;
};

/// For one body, or for all together. What is held comes first, and then what is lost.
std::vector<EnergyKind> energyKinds(std::optional<std::size_t> body);

struct EnergyBar {
    QString name;
    QColor paint;
    EnergyKind::Role role = EnergyKind::Role::Share;
    double joules = 0;
    double reach = 0; ///< J: the largest size that it is known to take in the run
};

/// Whether a bar is worth its room, beside others whose largest reach is `scale`.
bool matters(EnergyKind::Role role, double reach, double scale);
/// One under another, with the total of the shares after them. No row is higher than `mostRowHeight`.
void paintEnergyBars(QPainter& painter, const QRectF& area, const std::vector<EnergyBar>& bars,
                     double mostRowHeight);

/// In px, with its margin.
int energyBarsWidth(const QWidget& view);
/// In the corner of a view. Gravitational energy counts from `referenceHeight` (m).
void paintEnergyInset(QPainter& painter, const QWidget& view, const Instant& now,
                      std::optional<std::size_t> body, double referenceHeight, Qt::Corner corner);

} // namespace trackyard::ui
