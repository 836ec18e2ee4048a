#include "ui/kinds/train/line_diagram.h"

#include "ui/render/line_distance.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr QSizeF kDiagramMargins(70, 124); ///< px, both sides together
constexpr double kWidestScale = 5;         ///< px/m, to which the layout's width is stretched
constexpr double kRailWidth = 4;           ///< px
constexpr double kTrainWidth = 10;

template <class Work>
void forEachTrain(const State& state, const Work& work) {
    for (std::size_t rider = 0; rider < state.riders().size(); ++rider) {
        if (const auto* own = state.bodies[rider].getIf<train::State>()) {
            work(*own, rider);
        }
    }
}

/// Sets the tags side by side above and below the layout, where they cover nothing, each with a leader.
void paintInMargins(QPainter& painter, QSizeF size, std::vector<Tag> tags) {
    const double height = painter.fontMetrics().height() + 2;
    std::ranges::sort(tags, {}, [](const Tag& tag) { return tag.anchor.x(); });
    std::array<double, 2> taken{}; // px from the left, of the upper row and the lower
    for (Tag& tag : tags) {
        const bool below = tag.direction.y() > 0;
        const double width = painter.fontMetrics().horizontalAdvance(tag.text) + 16;
        double& edge = taken.at(below ? 1 : 0);
        const QPointF foot(std::max(tag.anchor.x(), edge + width / 2),
                           below ? size.height() - 2 * height : height + 6);
        edge = foot.x() + width / 2;
        painter.setPen(withAlpha(tag.colour, 150));
        painter.drawLine(tag.anchor, foot);
        tag.anchor = foot - 3 * tag.direction;
    }
    paintTags(painter, QRectF({}, size), tags);
}

} // namespace

LineDiagram::LineDiagram(std::shared_ptr<const Model> model) : model_(std::move(model)) {
    const std::vector<Track>& tracks = model_->surfaces.tracks();
    for (std::size_t track = 0; track < tracks.size(); ++track) {
        for (int lane = 1; tracks[track].surface() == SurfaceKind::Rail && lane <= tracks[track].lanes();
             ++lane) {
            trace(track, lane);
        }
    }
    Box bounds;
    for (const Line& line : lines_) {
        std::ranges::for_each(line.samples, [&](const Sample& sample) { bounds.add(sample.point); });
    }
    bounds = bounds.empty() ? Box{{}, {}} : bounds;
    const Vec3 size = bounds.high - bounds.low;
    axes_ = frameAlong(bounds.centre(), size.x >= size.z ? Vec3{1, 0, 0} : Vec3{0, 0, -1}, kUp);
    extent_ = {std::max({1.0, size.x, size.z}), std::max(1e-3, std::min(size.x, size.z))};
    for (const edit::TrackEnd end : edit::openEnds(model_->scene)) {
        const Track& track = tracks[end.track];
        ends_.push_back(
            {end, track.pointAt(track.stationAt(end.atStart ? 0 : track.length())).frame.position});
    }
}

void LineDiagram::trace(std::size_t track, int lane) {
    const Track& own = model_->surfaces.tracks()[track];
    const double stride = std::max(5.0, own.length() / 2000);
    lines_.push_back({track});
    for (std::size_t index = 0; index < own.spans().size(); ++index) {
        const Span& span = own.spans()[index];
        const int count = static_cast<int>(std::ceil((span.end - span.begin) / stride));
        for (int i = 0; span.solid() && i <= count; ++i) {
            const double s = mix(span.begin, span.end, 1.0 * i / count);
            lines_.back().samples.push_back({own.laneFrame({index, s}, own.laneOffset(lane)).position, s});
        }
        if (!span.solid()) {
            lines_.push_back({track});
        }
    }
}

double LineDiagram::scale() const {
    return zoom_ * std::max(20.0, (size_ - kDiagramMargins).width()) / extent_.x;
}

QPointF LineDiagram::pixelOf(Vec3 point) const {
    const Vec3 local = axes_.localOf(point - axes_.position);
    const double fitting = std::max(20.0, (size_ - kDiagramMargins).height()) / extent_.y; // px/m
    const double across = std::max(std::min(scale(), zoom_ * fitting), std::min(kWidestScale, fitting));
    return QRectF({}, size_).center() + shift_ + QPointF(scale() * local.x, across * local.z);
}

void LineDiagram::zoom(double factor, QPointF pivot) {
    constexpr double kClosest = 12; // px/m
    const QPointF origin = pixelOf(axes_.position);
    const QPointF unit = pixelOf(axes_.point({1, 0, 1})) - origin;
    zoom_ = std::max(1.0, zoom_ * std::min(factor, kClosest / scale()));
    const QPointF now = pixelOf(axes_.point({1, 0, 1})) - origin;
    shift_ -= QPointF((pivot - origin).x() * (now.x() / unit.x() - 1),
                      (pivot - origin).y() * (now.y() / unit.y() - 1));
    shift_ = zoom_ == 1 ? QPointF() : shift_;
}

void LineDiagram::fit() {
    zoom_ = 1;
    shift_ = {};
}

void LineDiagram::lookLike(const LineDiagram& other) {
    std::tie(size_, zoom_, shift_) = std::tie(other.size_, other.zoom_, other.shift_);
    if (extent_ != other.extent_) {
        fit();
    }
}

std::optional<Location> LineDiagram::placeNear(QPointF pixel) const {
    std::optional<Location> nearest;
    double least = kInfinity;
    for (const auto& [track, samples] : lines_) {
        for (std::size_t i = 1; i < samples.size(); ++i) {
            const QLineF line(pixelOf(samples[i - 1].point), pixelOf(samples[i].point));
            if (const double distance = pixelsFrom(line, pixel); distance < least) {
                least = distance;
                nearest = {track, model_->surfaces.tracks()[track].stationAt(
                                      mix(samples[i - 1].s, samples[i].s, shareNearest(line, pixel)))};
            }
        }
    }
    return nearest;
}

QLineF LineDiagram::lineOf(const train::State& own, std::size_t vehicle) const {
    const Frame& pose = own.vehicles[vehicle].body.pose;
    return {pixelOf(pose.point(own.buildOf(vehicle).tip(train::Side::North))),
            pixelOf(pose.point(own.buildOf(vehicle).tip(train::Side::South)))};
}

std::optional<std::size_t> LineDiagram::trainAt(const State& state, QPointF pixel) const {
    std::optional<std::size_t> found;
    forEachTrain(state, [&](const train::State& own, std::size_t rider) {
        for (std::size_t i = 0; i < own.vehicles.size(); ++i) {
            found = pixelsFrom(lineOf(own, i), pixel) < kTrainWidth ? rider : found;
        }
    });
    return found;
}

std::vector<RailMark> LineDiagram::marks(const State& state) const {
    std::vector<RailMark> all;
    for (std::size_t i = 0; i < state.points.size(); ++i) {
        if (const Switch& junction = model_->surfaces.switches()[i];
            !isPlainJoint(model_->surfaces, junction)) {
            all.push_back({pixelOf(junction.frame.position) - QPointF(0, 22),
                           {0, train::ThrowSwitch{i}},
                           switchHelp(*model_, state, i)});
        }
    }
    forEachTrain(state, [&](const train::State& own, std::size_t rider) {
        for (std::uint32_t i = 0; i < own.vehicles.size(); ++i) {
            markCouplings(own, {static_cast<std::uint32_t>(rider), i}, all);
        }
    });
    return all;
}

void LineDiagram::markCouplings(const train::State& own, train::VehicleId id,
                                std::vector<RailMark>& all) const {
    const QLineF line = lineOf(own, id.vehicle);
    const QPointF aside(0, (isAboveMiddle(line.center()) ? -1 : 1) * (kMarkRadius + 7));
    for (const train::Side side : train::kSides) {
        const train::End& end = own.vehicles[id.vehicle].ends[side];
        const bool twin = end.joined() && end.other.of.precedes(id);
        const double inward = end.joined() ? 0 : kMarkRadius / line.length();
        if (!twin && end.coupler != train::Coupler::Articulated &&
            line.length() > (end.joined() ? 2 : 3) * kMarkRadius + 1) {
            all.push_back({line.pointAt(side == train::Side::North ? inward : 1 - inward) + aside,
                           {id.rider, train::WorkCoupling{id.vehicle, side}},
                           couplerHelp(end.coupler)});
        }
    }
}

void LineDiagram::paintLimits(QPainter& painter) const {
    constexpr double kSign = 11; // px, in radius
    painter.setFont(scaledFont(painter.font(), 0.75, QFont::Bold));
    for (const Track& track : model_->surfaces.tracks()) {
        double limit = kInfinity;
        QPointF last(-kInfinity, 0);
        for (const Span& span :
             track.surface() == SurfaceKind::Rail ? std::span(track.spans()) : std::span<const Span>()) {
            const QPointF foot = pixelOf(track.samples(span).front().frame.position);
            if (std::exchange(limit, span.speedLimit) != span.speedLimit &&
                QLineF(last, foot).length() > 2.4 * kSign) {
                const QRectF sign(foot + QPointF(-kSign, 9), QSizeF(2 * kSign, 2 * kSign));
                last = foot;
                painter.setPen(QPen(limit < kInfinity ? QColor(0xe0301e) : theme().mutedText, 2));
                painter.setBrush(Qt::white);
                painter.drawLine(foot, sign.center());
                painter.drawEllipse(sign);
                painter.setPen(Qt::black);
                painter.drawText(sign, Qt::AlignCenter,
                                 limit < kInfinity
                                     ? QLocale().toString(qRound(limit / roadSpeedMeasure().size))
                                     : QStringLiteral("∕"));
            }
        }
    }
}

void LineDiagram::paintRoutes(QPainter& painter, const State& state) const {
    constexpr double kShown = 60; // m
    constexpr int kLines = 12;
    painter.setPen(QPen(QColor(0x12c97a), kRailWidth, Qt::SolidLine, Qt::RoundCap));
    for (const Switch& junction : model_->surfaces.switches()) {
        RailPlace place{{junction.main, model_->surfaces.tracks()[junction.main].stationAt(junction.s)},
                        junction.facing};
        QPolygonF route{pixelOf(junction.frame.position)};
        for (int i = 0; i < kLines && !isPlainJoint(model_->surfaces, junction); ++i) {
            place = travel(surroundings(*model_, state), place, kShown / kLines);
            route << pixelOf(railAt(model_->surfaces, place).frame.position);
        }
        painter.drawPolyline(route);
    }
}

void LineDiagram::paintTrain(QPainter& painter, const State& state, std::size_t rider, bool chosen) const {
    const auto& own = state.bodies[rider].as<train::State>();
    const QColor paint = asInk(paintOf(model_->scene, rider));
    for (const bool halo : {true, false}) {
        for (std::size_t i = 0; i < own.vehicles.size(); ++i) {
            QLineF line = lineOf(own, i);
            line.setLength(std::max(3.0, line.length() - (!halo && line.length() > 8 ? 1.5 : 0)));
            const QColor body = own.vehicles[i].isOffTheRails()
                                    ? theme().bad
                                    : paint.darker(own.buildOf(i).powered ? 170 : 100);
            const QColor rim = chosen ? withAlpha(theme().accent, 110) : theme().panel;
            painter.setPen(QPen(halo ? rim : body, kTrainWidth + (halo ? 5 : 0), Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(line);
        }
    }
}

/// Each part of it that stands by itself gets a name.
void LineDiagram::nameParts(const train::State& own, std::size_t rider, std::vector<Tag>& tags) const {
    const QColor paint = asInk(paintOf(model_->scene, rider));
    for (std::size_t first = 0, last = 0; last < own.vehicles.size(); ++last) {
        const train::End& behind = own.vehicles[last].ends[train::Side::South];
        if (last + 1 < own.vehicles.size() && behind.joined() && behind.other.of.rider == rider) {
            continue;
        }
        const bool leads = first <= own.setup->leader && own.setup->leader <= last;
        const QString name = nameOf(model_->scene.riders[rider]);
        const QString part = leads ? name : Text::tr("Part of %1").arg(name);
        const double speed = norm(own.vehicles[first].body.velocity);
        const QPointF middle = lineOf(own, (first + last) / 2).center();
        tags.push_back({middle,
                        {0, middle.y() <= pixelOf(axes_.position).y() + 1 ? -1.0 : 1.0},
                        speed < 0.01 ? part : QStringLiteral("%1, %2").arg(part, roadSpeedText(speed)),
                        paint});
        first = last + 1;
    }
}

void LineDiagram::paint(QPainter& painter, const State& state, std::optional<std::size_t> chosen) const {
    painter.save();
    paintLimits(painter);
    painter.restore();
    painter.setPen(QPen(theme().mutedText, kRailWidth, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    for (const Line& line : lines_) {
        QPolygonF pixels;
        std::ranges::for_each(line.samples, [&](const Sample& sample) { pixels << pixelOf(sample.point); });
        painter.drawPolyline(pixels);
    }
    paintRoutes(painter, state);
    painter.setPen(QPen(theme().bad, 3));
    for (const Frame& stop : model_->surfaces.bufferStops()) {
        const QLineF across =
            QLineF(pixelOf(stop.position), pixelOf(stop.point({1, 0, 0}))).normalVector().unitVector();
        painter.drawLine(across.pointAt(-7), across.pointAt(7));
    }
    std::vector<Tag> tags;
    forEachTrain(state, [&](const train::State& own, std::size_t rider) {
        paintTrain(painter, state, rider, rider == chosen);
        nameParts(own, rider, tags);
    });
    std::erase_if(tags,
                  [this](const Tag& tag) { return tag.anchor.x() < 0 || tag.anchor.x() > size_.width(); });
    paintInMargins(painter, size_, std::move(tags));
    for (const RailMark& mark : marks(state)) {
        if (const auto* lever = mark.click.is<train::ThrowSwitch>()) {
            paintSwitch(painter, mark.at, pixelOf(model_->surfaces.switches()[lever->index].frame.position),
                        state.points[lever->index]);
        } else if (const auto* end = mark.click.is<train::WorkCoupling>()) {
            paintCoupler(painter, mark.at,
                         state.bodies[mark.click.rider]
                             .as<train::State>()
                             .vehicles[end->vehicle]
                             .ends[end->side]
                             .coupler);
        }
    }
}

} // namespace trackyard::ui
