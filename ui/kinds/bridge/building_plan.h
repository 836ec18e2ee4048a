#pragma once

#include "kinds/bridge/cut_list.h"
#include <QLineF>
#include <QPagedPaintDevice>
#include <QString>
#include <QWidget>

namespace trackyard::ui {

/// A drawing to build a bridge on: one truss from the side, its floor and its top from above, and a cut list.
class BuildingPlan {
public:
    BuildingPlan(bridge::Structure structure, QString title);

    /// Over as many pages as it takes, which overlap. Each has a check scale.
    void print(QPagedPaintDevice& pages) const;
    std::string pdf() const;
    /// On one sheet.
    std::string svg() const;
    std::string cutListCsv() const;

private:
    // All sizes on paper are in tenths of a millimetre.
    struct Stick {
        QLineF line;
        double width = 0;
        std::size_t cut = 0;
    };
    struct Caption {
        QPointF at;
        QString text;
    };

    QRectF bounds() const;
    /// Lays a view out under those before it.
    void addView(const QString& caption, std::vector<Stick> sticks);
    void addFromAbove(const QString& caption, bridge::CrossStick::Role first, bridge::CrossStick::Role last);
    Stick stickOf(Vec2 from, Vec2 to, std::size_t cut) const;
    void paintDrawing(QPainter& painter) const;
    void paintFooter(QPainter& painter, QPointF at, const QString& place) const;
    /// With its headings.
    std::vector<QStringList> cutRows() const;

    bridge::Structure structure_;
    QString title_;
    bridge::CutList list_;
    double reduction_ = 1; ///< from life; more than 1 only for a bridge that is over 2 m long
    std::vector<Stick> sticks_;
    std::vector<Caption> captions_;
};

/// These ask where to.
void printPlan(QWidget* parent, const BuildingPlan& plan);
void exportPlan(QWidget* parent, const BuildingPlan& plan);

} // namespace trackyard::ui
