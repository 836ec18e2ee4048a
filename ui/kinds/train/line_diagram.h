#pragma once

#include "edit/rail_edits.h"
#include "ui/kinds/train/rail_marks.h"
#include "ui/render/tags.h"

namespace trackyard::ui {

/// A model's railways from above, as a signal box shows them: a long, thin layout is drawn wider than it is.
class LineDiagram {
public:
    struct OpenEnd {
        edit::TrackEnd end;
        Vec3 place;
    };

    explicit LineDiagram(std::shared_ptr<const Model> model);

    void setSize(QSizeF size) { size_ = size; }
    void zoom(double factor, QPointF pivot);
    void pan(QPointF pixels) { shift_ += pixels; }
    void fit();
    /// Takes another's zoom and place.
    void lookLike(const LineDiagram& other);

    QPointF pixelOf(Vec3 point) const;
    /// Along the layout, in pixels to the metre.
    double scale() const;
    const std::vector<OpenEnd>& openEnds() const { return ends_; }
    /// The place on any railway that is nearest to a pixel.
    std::optional<Location> placeNear(QPointF pixel) const;
    /// The switches, and the couplings if they are far enough apart.
    std::vector<RailMark> marks(const State& state) const;
    std::optional<std::size_t> trainAt(const State& state, QPointF pixel) const;

    void paint(QPainter& painter, const State& state, std::optional<std::size_t> chosen) const;

private:
    struct Sample {
        Vec3 point;
        double s = 0; ///< m
    };
    struct Line {
        std::size_t track = 0;
        std::vector<Sample> samples;
    };

    void trace(std::size_t track, int lane);
    QLineF lineOf(const train::State& own, std::size_t vehicle) const;
    /// Marks go on the outer side of a line, clear of its neighbours.
    bool isAboveMiddle(QPointF pixel) const { return pixel.y() < pixelOf(axes_.position).y() - 1; }
    void paintLimits(QPainter& painter) const;
    void paintRoutes(QPainter& painter, const State& state) const;
    void paintTrain(QPainter& painter, const State& state, std::size_t rider, bool chosen) const;
    void nameParts(const train::State& own, std::size_t rider, std::vector<Tag>& tags) const;
    void markCouplings(const train::State& own, train::VehicleId id, std::vector<RailMark>& all) const;

    std::shared_ptr<const Model> model_;
    std::vector<Line> lines_;
    std::vector<OpenEnd> ends_;
    Frame axes_;  ///< at the layout's middle, along its longer side
    Vec2 extent_; ///< m
    QSizeF size_;
    double zoom_ = 1;
    QPointF shift_;
};

} // namespace trackyard::ui
