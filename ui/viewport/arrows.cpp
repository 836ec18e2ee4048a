#include "ui/viewport/arrows.h"

#include "ui/viewport/kind_ui.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <cmath>

namespace trackyard::ui {
namespace {

constexpr double kShortestLabelled = 10; ///< pixels
constexpr double kLongestKeyArrow = 75;  ///< pixels
constexpr auto kVelocity = static_cast<std::size_t>(Arrow::Velocity);

QColor themed(QRgb light, QRgb dark) {
    return {theme().kind == ThemeKind::Light ? light : dark};
}

std::vector<ArrowForce> partsOf(const Model& model, const State& state, std::size_t rider) {
    return riderUiOf(state.bodies[rider]).forcesOn(state.bodies[rider], surroundings(model, state));
}

} // namespace

ArrowStyle styleOf(Arrow arrow) {
    switch (arrow) {
    case Arrow::Weight:
        return {"weight", Text::tr("Weight"), Text::tr("Gravity's pull, always straight down"),
                themed(0x0b57b0, 0x62adff)};
    case Arrow::Push:
        return {"push", Text::tr("Track's push"),
                Text::tr("When this reaches zero, whatever is not captive takes off"),
                themed(0x009a68, 0x35d69f)};
    case Arrow::Rolling:
        return {"rolling", Text::tr("Rolling"),
                Text::tr("A few percent of the push. Raise the size to see it"), themed(0xb3122e, 0xff6b7d)};
    case Arrow::Drag:
        return {"drag", Text::tr("Air drag"), Text::tr("Tiny on a toy car. Raise the size to see it"),
                themed(0x2eb0dc, 0xa8ecff)};
    case Arrow::Wall:
        return {"wall", Text::tr("Walls"), Text::tr("Their sideways push in a turn, and their rubbing"),
                themed(0x6d3fc0, 0xb897ff)};
    case Arrow::Booster:
        return {"booster", Text::tr("Booster"), Text::tr("The friction of its spinning wheels"),
                themed(0xb08a00, 0xffe14d)};
    case Arrow::Net:
        return {"net", Text::tr("Net force"), Text::tr("The sum of all forces: mass times acceleration"),
                themed(0x1b2430, 0xffffff)};
    case Arrow::Spring:
        return {"spring", Text::tr("Spring"), Text::tr("Its pull or its push, with its own damping"),
                themed(0xd55e00, 0xffa04d)};
    case Arrow::Damping:
        return {"damping", Text::tr("Damping"), Text::tr("Against the velocity, and in proportion to it"),
                themed(0x6d3fc0, 0xb897ff)};
    case Arrow::Tires:
        return {"tires", Text::tr("Tires' grip"),
                Text::tr("The road's force along the ground, drawn at each tire"),
                themed(0xff7a00, 0xffa04d)};
    case Arrow::Traction:
        return {"traction", Text::tr("Traction"),
                Text::tr("The pull of an engine's motors, or the hold of its brakes"),
                themed(0xff7a00, 0xffa04d)};
    case Arrow::Couplings:
        return {"couplings", Text::tr("Couplings"), Text::tr("What the rest of the train does to its engine"),
                themed(0x6d3fc0, 0xb897ff)};
    case Arrow::Velocity: break;
    }
    return {"velocity", Text::tr("Velocity"), Text::tr("Not a force, so it has a scale of its own"),
            themed(0xd6409f, 0xff8fd4), Unit::MetrePerSecond};
}

ArrowSet arrowsIn(const Model& model) {
    ArrowSet all = ArrowSet().set(kVelocity);
    for (std::size_t rider = 0; rider < model.initial.riders().size(); ++rider) {
        for (const ArrowForce& part : partsOf(model, model.initial, rider)) {
            all.set(static_cast<std::size_t>(part.arrow));
        }
    }
    return all;
}

ArrowVectors arrowsOf(const Model& model, const State& state, std::size_t rider) {
    ArrowVectors vectors{};
    for (const auto& [arrow, force] : partsOf(model, state, rider)) {
        vectors.at(static_cast<std::size_t>(arrow)) = force;
    }
    vectors[kVelocity] = kinematicsOf(model, state, rider).velocity;
    return vectors;
}

QLineF addForceArrow(Canvas& canvas, const Projection& projection, const ForceArrow& arrow) {
    constexpr double kMargin = 4; // px
    const QRectF room = projection.viewport().adjusted(kMargin, kMargin, -kMargin, -kMargin);
    const Vec3 view = projection.turned(arrow.pixels);
    const QPointF tail = projection.pixelOf(arrow.tail);
    const QPointF whole(view.x, -view.y);
    if (projection.toView(arrow.tail).z > projection.nearPlane() || !room.contains(tail)) {
        return {};
    }
    const auto shareWithin = [](double along, double least, double most) {
        return std::abs((along > 0 ? most : least) / along);
    };
    const double share =
        std::min({1.0, shareWithin(whole.x(), room.left() - tail.x(), room.right() - tail.x()),
                  shareWithin(whole.y(), room.top() - tail.y(), room.bottom() - tail.y())});
    const QLineF line(tail, tail + share * whole);
    if (!(line.length() >= kShortestArrow)) {
        return {};
    }
    addArrow(canvas, line, arrow.colour, arrow.boldness);
    for (const double back : {18.0, 23.0}) { // the break in the shaft says that it is cut short
        if (share < 1 && line.length() > back) {
            const QPointF along = (line.p2() - tail) / line.length();
            const QPointF slash = 5 * QPointF(-along.y(), along.x()) + 2 * along;
            canvas.line(line.p2() - back * along - slash, line.p2() - back * along + slash,
                        arrow.colour.rgb(), 1.6);
        }
    }
    return line;
}

void addArrow(Canvas& canvas, const QLineF& line, const QColor& colour, double boldness) {
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF across(-along.y(), along.x());
    const double head = std::min(11 * boldness, 0.7 * line.length());
    const auto addGrownBy = [&](double margin, const QColor& fill) {
        const QPointF neck = line.p2() - (head + margin) * along;
        const QPointF shaft = (std::min(1.5 * boldness, head / 3) + margin) * across;
        const QPointF barb = (head / 2 + 1.6 * margin) * across;
        canvas.fill(std::array{line.p1() + shaft, neck + shaft, neck + barb, line.p2() + 2.2 * margin * along,
                               neck - barb, neck - shaft, line.p1() - shaft},
                    fill.rgba());
    };
    addGrownBy(0.9 * boldness * boldness, withAlpha(theme().skyBottom, 190));
    addGrownBy(0, colour);
}

std::vector<Tag> addArrows(Canvas& canvas, const Projection& projection, const RiderDrawable& drawable,
                           const Frame& pose, const ArrowVectors& vectors, ArrowSet shown,
                           const ArrowScale& scale) {
    std::vector<Tag> tags;
    for (std::size_t i = kArrowCount; i-- > 0;) { // the net force often lies along another, and goes under it
        if (!shown[i]) {
            continue;
        }
        const ArrowStyle style = styleOf(static_cast<Arrow>(i));
        const QLineF line = addForceArrow(
            canvas, projection,
            {drawable.surface(pose, vectors[i]),
             (i == kVelocity ? scale.pixelsPerMetrePerSecond : scale.pixelsPerNewton) * vectors[i],
             style.colour,
             std::clamp(drawable.size() * projection.scaleNear(pose.position) / kCloseScale, 0.6, 1.0)});
        if (line.length() >= kShortestLabelled) {
            tags.push_back({line.p2(), (line.p2() - line.p1()) / line.length(), style.label, style.colour});
        }
    }
    return tags;
}

std::vector<Tag> addArrowKey(Canvas& canvas, const QRectF& viewport, ArrowSet shown,
                             const ArrowScale& scale) {
    std::vector<Tag> tags;
    const auto addRow = [&](double pixelsPerUnit, Unit unit, const QColor& colour) {
        const Graduation key(kLongestKeyArrow / pixelsPerUnit, unit);
        const double size = key.step;
        const QPointF tip = viewport.topRight() + QPointF(-10, 18 + 24 * static_cast<double>(tags.size()));
        const QPointF tail = tip - QPointF(size * pixelsPerUnit, 0);
        addArrow(canvas, {tail, tip}, colour);
        tags.push_back(
            {tail,
             {-1, 0},
             unit == Unit::Newton && size >= 1000 ? roundQuantity(size, unit, 7, "kN") : key.textAt(size),
             colour});
    };
    if (ArrowSet(shown).reset(kVelocity).any()) {
        addRow(scale.pixelsPerNewton, Unit::Newton, theme().mutedText);
    }
    if (shown[kVelocity]) {
        addRow(scale.pixelsPerMetrePerSecond, Unit::MetrePerSecond, styleOf(Arrow::Velocity).colour);
    }
    return tags;
}

} // namespace trackyard::ui
