#include "ui/view/trails.h"

#include "ui/style/theme.h"

#include <algorithm>

namespace trackyard::ui {
namespace {

constexpr Tick kTicksPerPoint = 10;
constexpr std::size_t kMostPoints = 600; ///< 3 s
constexpr std::size_t kMostMarks = 6;

/// A larger field of riders gets no trails: they would be a tangle, and slow to draw.
constexpr std::size_t kMostTrails = 32;

template <class Item>
void pushBounded(std::deque<Item>& items, const Item& item, std::size_t most) {
    items.push_back(item);
    if (items.size() > most) {
        items.pop_front();
    }
}

} // namespace

std::vector<Channel> Trails::subscribe(const Model& model) {
    trails_.assign(model.scene.riders.size() <= kMostTrails ? model.scene.riders.size() : 0, {});
    std::vector<Channel> channels;
    for (std::size_t rider = 0; rider < trails_.size(); ++rider) {
        for (const char* axis : {".x", ".y", ".z"}) {
            channels.push_back(findChannel(model, model.scene.riders[rider].id + axis));
        }
    }
    return channels;
}

void Trails::take(const Samples& samples) {
    if (samples.begin() == 0) {
        std::ranges::fill(trails_, Trail());
    }
    const Tick first = (samples.begin() + kTicksPerPoint - 1) / kTicksPerPoint * kTicksPerPoint;
    for (Tick tick = first; tick < samples.end(); tick += kTicksPerPoint) {
        const double* values = samples.row(tick);
        for (Trail& trail : trails_) {
            const Vec3 point{values[0], values[1], values[2]};
            if (trail.points.empty() || trail.points.back() != point) {
                pushBounded(trail.points, point, kMostPoints);
            }
            values += 3;
        }
    }
    for (const Event& event : samples.block.events) {
        if (event.body < trails_.size() &&
            (event.type == EventType::Takeoff || event.type == EventType::Landed)) {
            pushBounded(trails_[event.body].marks, event, kMostMarks);
        }
    }
}

void Trails::addTo(Canvas& canvas, const DrawList& scenery, const Scene& scene,
                   std::span<const QRectF> bodies) const {
    const auto onScreen = [&](Vec3 point) -> std::optional<QPointF> {
        const QPointF pixel = scenery.projection().pixelOf(point);
        const auto covers = [&](const QRectF& body) { return body.contains(pixel); };
        return !scenery.conceals(point) && std::ranges::none_of(bodies, covers) ? std::optional(pixel)
                                                                                : std::nullopt;
    };
    std::vector<QPointF> line;
    for (std::size_t rider = 0; rider < trails_.size(); ++rider) {
        const QRgb ink = asInk(paintOf(scene, rider)).rgb();
        const auto endLine = [&] {
            canvas.polyline(line, ink, 1.4);
            line.clear();
        };
        for (const Vec3 point : trails_[rider].points) {
            if (const auto pixel = onScreen(point)) {
                line.push_back(*pixel);
            } else {
                endLine();
            }
        }
        endLine();
        for (const Event& mark : trails_[rider].marks) { // a ring for a take-off, and a dot for a landing
            if (const auto pixel = onScreen(mark.position)) {
                canvas.disc(*pixel, 4, ink);
                canvas.disc(*pixel, 2.3, mark.type == EventType::Takeoff ? theme().panel.rgb() : ink);
            }
        }
    }
}

} // namespace trackyard::ui
