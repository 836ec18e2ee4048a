#include "ui/track_editor/knobs.h"

#include "ui/track_editor/editor_wording.h"
#include "ui/widgets/theme.h"

namespace trackyard::ui {
namespace {

using edit::Grip;

constexpr double kKnobReach = 11;  ///< px
constexpr QPointF kToFlag(8, -25); ///< px, from a line's foot to the middle of its flag

void addFlag(Canvas& canvas, const Knob& knob, bool lit) {
    const QRectF cloth(knob.grab - QPointF(8, 6), QSizeF(16, 12));
    canvas.line(knob.foot, cloth.topLeft(), theme().text.rgb(), 2);
    canvas.fill(cloth.adjusted(-1, -1, 1, 1).marginsAdded(lit ? QMarginsF(2, 2, 2, 2) : QMarginsF()),
                (lit ? theme().accent : theme().text).rgb());
    if (knob.handle.grip == Grip::StartLine) {
        canvas.fill(cloth, 0xff14a862);
        return;
    }
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column) {
            canvas.fill(QRectF(cloth.topLeft() + 4 * QPointF(column, row), QSizeF(4, 4)),
                        (row + column) % 2 == 0 ? 0xff20242c : 0xffffffff);
        }
    }
}

/// A disc for a radius, a diamond for an angle, and a square for a distance.
void addShape(Canvas& canvas, const Knob& knob, double size, QRgb colour) {
    const QPointF at = knob.grab;
    if (knob.handle.grip == Grip::Radius) {
        canvas.disc(at, size + 0.7, colour);
    } else if (edit::unitOf(knob.handle.grip) == Unit::Degree) {
        const double reach = 1.35 * size;
        canvas.fill(std::array{at + QPointF(reach, 0), at + QPointF(0, reach), at - QPointF(reach, 0),
                               at - QPointF(0, reach)},
                    colour);
    } else {
        canvas.fill(QRectF(at - QPointF(size, size), at + QPointF(size, size)), colour);
    }
}

bool isFlag(Grip grip) {
    return grip == Grip::StartLine || grip == Grip::FinishLine;
}

void addKnob(Canvas& canvas, const Knob& knob, bool lit) {
    if (isFlag(knob.handle.grip)) {
        addFlag(canvas, knob, lit);
        return;
    }
    canvas.line(knob.foot, knob.grab, theme().accent.rgb(), 1.5);
    addShape(canvas, knob, lit ? 7 : 5.5, theme().accent.rgb());
    addShape(canvas, knob, lit ? 2.5 : 3.5, 0xffffffff);
}

} // namespace

std::vector<Knob> knobsOf(const edit::Draft& draft, const edit::Drawing& drawing, const Viewport& viewport) {
    std::vector<Knob> knobs;
    for (const edit::Handle& handle : edit::handlesOf(draft, drawing)) {
        const QPointF foot = viewport.pixelOf(edit::placeOf(draft, drawing, handle));
        QPointF grab = isFlag(handle.grip) ? foot + kToFlag : foot;
        while (std::ranges::any_of(
            knobs, [&](const Knob& other) { return QLineF(other.grab, grab).length() < kKnobReach; })) {
            grab.ry() += isFlag(handle.grip) ? -kKnobReach : kKnobReach + 3; // so that each can be reached
        }
        knobs.push_back({handle, edit::valueOf(draft, drawing, handle), foot, grab});
    }
    return knobs;
}

std::optional<Knob> knobAt(std::span<const Knob> knobs, QPointF pixel) {
    const auto distance = [pixel](const Knob& knob) { return QLineF(knob.grab, pixel).length(); };
    const auto nearest = std::ranges::min_element(knobs, {}, distance);
    return nearest != knobs.end() && distance(*nearest) <= kKnobReach ? std::optional(*nearest)
                                                                      : std::nullopt;
}

void addKnobs(Canvas& canvas, std::span<const Knob> knobs, const std::optional<edit::Handle>& lit,
              std::vector<Tag>& tags) {
    for (const Knob& knob : knobs) {
        addKnob(canvas, knob, knob.handle == lit);
        if (knob.handle == lit) {
            tags.insert(tags.begin(), {knob.grab + QPointF(12, -6),
                                       {1, -1},
                                       readout(knob.handle.grip, knob.value),
                                       theme().accent});
        }
    }
}

} // namespace trackyard::ui
