#include "ui/kinds/bridge/marks.h"

#include "ui/document/event_log.h"
#include "ui/render/line_distance.h"
#include "ui/viewport/arrows.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QPainter>

namespace trackyard::ui {
namespace {

constexpr double kNodeReach = 8;   ///< px
constexpr double kMemberReach = 6; ///< px
constexpr std::size_t kMostMarked = 8;
constexpr double kLeastMarkedSize = 150; ///< px; a smaller bridge would be buried

/// To three digits. Each of the metric `symbols` is a thousand times the one before it.
QString inThousands(double value, Unit unit, const std::array<std::string_view, 3>& symbols) {
    const double size = std::abs(value) / findMeasure(symbols[1], unit).value().size;
    const std::size_t step =
        static_cast<std::size_t>(size >= 0.9995) + static_cast<std::size_t>(size >= 999.5);
    const Measure measure = shownMeasure(unit, value, symbols.at(step));
    const double shown = value / measure.size;
    const int decimals = static_cast<int>(std::abs(shown) < 99.95) +
                         static_cast<int>(std::abs(shown) < 9.995) +
                         static_cast<int>(std::abs(shown) < 0.1 && shown != 0);
    return withSymbol(quantity(std::abs(shown) < 0.0005 ? 0 : shown, decimals, Unit::None), measure);
}

QPointF pixelOf(const Projection& projection, const BridgeDrawable& drawable, Vec2 place) {
    return projection.pixelOf(drawable.nearSide(projection, place));
}

bool isInSight(const Projection& projection, const BridgeDrawable& drawable, Vec2 place) {
    return projection.sees(drawable.nearSide(projection, place), 0) &&
           projection.viewport().contains(pixelOf(projection, drawable, place));
}

void addRing(Canvas& canvas, QPointF centre, double radius, QRgb colour, double width) {
    std::array<QPointF, 25> points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        points.at(i) = centre + QLineF::fromPolar(radius, 15.0 * static_cast<double>(i)).p2();
    }
    canvas.polyline(points, colour, width);
}

/// N: all that the bridge may have to carry, which sets the scale of its arrows.
double fullLoad(const BridgeDrawable& drawable, const Snapshot& snapshot) {
    const bridge::Structure& structure = drawable.state().structure();
    double mass = std::accumulate(structure.masses.begin(), structure.masses.end(), 0.0);
    for (std::size_t i = 0; i < snapshot.state.riders().size() && drawable.deck().planks() > 0; ++i) {
        const BodyState& rider = snapshot.state.bodies[i];
        mass += trackOf(snapshot.model->scene.riders[i], snapshot.model->scene) == drawable.deck().start.track
                    ? riderKindOf(rider).massOf(rider)
                    : 0;
    }
    double force = mass * Environment().gravity + 2 * structure.spec.test.rate.value_or(0);
    for (const std::size_t node : structure.loaded) {
        force += norm(structure.spec.nodes[node].load) + structure.spec.nodes[node].shakeForce;
    }
    return force;
}

} // namespace

std::optional<BridgePart> partNear(QPointF pixel, std::span<const QPointF> pixels,
                                   std::span<const bridge::Ends> ends) {
    std::optional<BridgePart> found;
    double least = kNodeReach;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (const double distance = QLineF(pixels[i], pixel).length(); distance < least) {
            least = distance;
            found = {BridgePart::Kind::Node, i};
        }
    }
    least = found ? 0 : kMemberReach;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (const double distance = pixelsFrom({pixels[ends[i].from], pixels[ends[i].to]}, pixel);
            distance < least) {
            least = distance;
            found = {BridgePart::Kind::Member, i};
        }
    }
    return found;
}

std::optional<BridgePart> partAt(const BridgeDrawable& drawable, const Projection& projection,
                                 QPointF pixel) {
    const bridge::Structure& structure = drawable.state().structure();
    std::vector<QPointF> pixels(structure.masses.size());
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        pixels[i] = pixelOf(projection, drawable, drawable.placeOf(i));
    }
    std::vector<bridge::Ends> ends(structure.elements.size());
    for (std::size_t i = 0; i < ends.size(); ++i) { // of a broken one, its first half
        ends[i] = springAt(drawable.state(), i).ends;

        if (drawable.state().broken[i]) {
            pixels.push_back(pixelOf(projection, drawable, drawable.placeOf(ends[i].to)));
            ends[i].to = pixels.size() - 1;
        }
    }
    std::optional<BridgePart> part = partNear(pixel, pixels, ends);
    if (!part || (part->kind == BridgePart::Kind::Node && part->index >= structure.masses.size())) {
        return std::nullopt;
    }
    part->bridge = drawable.deck().index;
    return part;
}

QString forceText(double newtons) {
    return inThousands(newtons, Unit::Newton, {"N", "kN", "MN"});
}

QString massText(double kilograms) {
    return inThousands(kilograms, Unit::Kilogram, {"g", "kg", "t"});
}

QString deflectionText(double metres) {
    return inThousands(metres, Unit::Metre, {"µm", "mm", "m"});
}

QString momentText(double newtonMetres) {
    return inThousands(newtonMetres, Unit::NewtonMetre, {"N·mm", "N·m", "kN·m"});
}

QString scoreText(double score) {
    return quantity(score, score < 100 ? 1 : 0, Unit::None);
}

QString stressText(const bridge::Element& element, const bridge::Stress& stress) {
    if (stress.force == 0 && element.kind == bridge::MemberKind::Cable) {
        return Text::tr("slack");
    }
    const QString force = (stress.force >= 0 ? Text::tr("%1 in tension") : Text::tr("%1 in compression"))
                              .arg(forceText(std::abs(stress.force)));
    QString limit = Text::tr("%1, %2% of its strength");
    if (stress.failure == Failure::Buckling) {
        limit = element.isRigid() ? Text::tr("%1, %2% of the way to buckling")
                                  : Text::tr("%1, %2% of its Euler load");
    } else if (stress.failure == Failure::Sideways) {
        limit = Text::tr("%1, %2% of the way to buckling sideways");
    }
    return limit.arg(stress.bending > 0.1 ? Text::tr("%1 with bending").arg(force) : force,
                     quantity(100 * stress.utilisation, 0, Unit::None));
}

QString failureText(Failure failure) {
    const std::array texts{Text::tr("snaps"), Text::tr("is crushed"), Text::tr("buckles"),
                           Text::tr("breaks in bending"), Text::tr("buckles sideways")};
    return texts.at(static_cast<std::size_t>(failure));
}

void addHungMass(Canvas& canvas, QPointF at) {
    canvas.line(at, at + QPointF(0, 8), theme().text.rgb(), 1.5);
    canvas.fill(
        std::array{at + QPointF(-5, 8), at + QPointF(5, 8), at + QPointF(8, 20), at + QPointF(-8, 20)},
        theme().text.rgb());
}

std::vector<Tag> addReactions(Canvas& canvas, const Projection& projection, const BridgeDrawable& drawable,
                              const Snapshot& snapshot) {
    const bridge::State& bridge = drawable.state();
    const std::vector<bridge::Node>& nodes = bridge.structure().spec.nodes;
    const double size = bridge.structure().size() * projection.camera().scale;
    const double longest = std::min(projection.viewport().height() / 4, size / 4);
    const double pixelsPerNewton = 1.6 * longest / fullLoad(drawable, snapshot);
    std::vector<Tag> tags;
    const auto addForce = [&](std::size_t node, Vec2 force, const QColor& colour) {
        const Vec3 view = projection.turned(drawable.deck().direction(force));
        QLineF line({}, QPointF(view.x, -view.y));
        line.setLength(std::clamp(line.length() * pixelsPerNewton, 9.0, longest));
        const QPointF at = pixelOf(projection, drawable, drawable.placeOf(node));
        // Below the node, clear of the road.
        const QLineF drawn = line.translated(line.dy() < 0 ? at - line.p2() : at);
        if (norm(force) * pixelsPerNewton > 0.1 && line.length() > 0) {
            addArrow(canvas, drawn, colour);
            tags.push_back({line.dy() < 0 ? drawn.p1() : drawn.p2(), {0, 1}, forceText(norm(force)), colour});
        }
    };
    for (std::size_t i = 0; i < nodes.size() && tags.size() < kMostMarked && size >= kLeastMarkedSize; ++i) {
        if (!isInSight(projection, drawable, drawable.placeOf(i))) {
            continue;
        }
        if (nodes[i].support != bridge::Support::None) {
            addForce(i, reactionAt(bridge, i, snapshot.state.environment.gravity), theme().good);
        }
        if (const auto load = std::ranges::find(bridge.loads, i, &bridge::NodalLoad::node);
            load != bridge.loads.end()) {
            addForce(i, load->force, asInk(0x7a5cc4));
        }
        if (const QPointF at = pixelOf(projection, drawable, drawable.placeOf(i)); nodes[i].mass > 0) {
            addHungMass(canvas, at);
            if (bridge.structure().loaded.empty()) {
                tags.push_back({at + QPointF(0, 20), {0, 1}, massText(nodes[i].mass), theme().mutedText});
            }
        }
    }
    return tags;
}

std::vector<Tag> addFirstBreak(Canvas& canvas, const Projection& projection, const BridgeDrawable& drawable) {
    const bridge::State& bridge = drawable.state();
    if (bridge.fractures.empty() || !isInSight(projection, drawable, bridge.fractures.front().at)) {
        return {};
    }
    const bridge::Fracture& first = bridge.fractures.front();
    const QPointF at = pixelOf(projection, drawable, first.at);
    addRing(canvas, at, 11, kDangerColour, 6);
    addRing(canvas, at, 11, theme().bad.rgb(), 2.5);
    return {
        {at - QPointF(0, 14),
         {0, -1},
         Text::tr("Member %1 went first").arg(toQString(bridge.structure().spec.members[first.member].id)),
         theme().bad}};
}

QString firstBreakText(const State& state) {
    QString text;
    double earliest = kInfinity;
    for (const BodyState& body : state.bridges()) {
        const auto& bridge = body.as<bridge::State>();
        if (!bridge.fractures.empty() && bridge.fractures.front().time < earliest) {
            const bridge::Fracture& first = bridge.fractures.front();
            earliest = first.time;
            text = Text::tr("Member %1: %2")
                       .arg(toQString(bridge.structure().spec.members[first.member].id),
                            explanationOf({.cause = whyItBreaks(bridge.structure().elements[first.member],
                                                                first.stress)}));
            if (const std::optional<double> rate = bridge.structure().spec.test.rate) {
                text = Text::tr("The load reached %1. %2").arg(forceText(*rate * first.time), text);
            }
        }
    }
    return text;
}

Tag addPointedAt(Canvas& canvas, const Projection& projection, const BridgeDrawable& drawable,
                 const BridgePart& part) {
    const bridge::State& bridge = drawable.state();
    const bridge::Structure& structure = bridge.structure();
    if (part.kind == BridgePart::Kind::Node) {
        const QPointF at = pixelOf(projection, drawable, drawable.placeOf(part.index));
        const Vec2 moved = bridge.deflectionOf(part.index);
        addRing(canvas, at, 7, theme().accent.rgb(), 2.5);
        return {at - QPointF(0, 10),
                {0, -1},
                (moved.y > 0 ? Text::tr("%1: %2 up, %3 forward") : Text::tr("%1: %2 down, %3 forward"))
                    .arg(toQString(structure.spec.nodes[part.index].id), deflectionText(std::abs(moved.y)),
                         deflectionText(moved.x)),
                theme().accent};
    }
    const auto [from, to] = springAt(bridge, part.index).ends;
    const QLineF line(pixelOf(projection, drawable, drawable.placeOf(from)),
                      pixelOf(projection, drawable, drawable.placeOf(to)));
    canvas.line(line.p1(), line.p2(), withAlpha(theme().accent, 90).rgba(), 10);
    const QString stress = bridge.broken[part.index]
                               ? Text::tr("broken")
                               : stressText(structure.elements[part.index], bridge.stressIn(part.index));
    return {line.center() - QPointF(0, 8),
            {0, -1},
            Text::tr("%1: %2").arg(toQString(structure.spec.members[part.index].id), stress),
            theme().accent};
}

void paintStressKey(QPainter& painter, QPointF at, Qt::AlignmentFlag end) {
    const QFontMetricsF metrics(painter.font());
    const std::array entries{std::pair{Text::tr("Tension"), kTensionColour},
                             std::pair{Text::tr("Compression"), kCompressionColour},
                             std::pair{Text::tr("Near failure"), kDangerColour}};
    const auto widthOf = [&](const QString& text) { return metrics.horizontalAdvance(text) + 28; };
    if (end == Qt::AlignRight) {
        for (const auto& [text, colour] : entries) {
            at.rx() -= widthOf(text);
        }
    }
    for (const auto& [text, colour] : entries) {
        const QRectF box(at.x(), at.y() - metrics.ascent() - 1, widthOf(text), metrics.height() + 2);
        painter.fillRect(box, withAlpha(theme().panel, 215));
        painter.fillRect(QRectF(box.left() + 5, box.center().y() - 2, 14, 4), QColor(colour));
        painter.setPen(theme().text);
        painter.drawText(QPointF(box.left() + 23, at.y()), text);
        at.setX(box.right());
    }
}

std::vector<Tag> BridgeDrawable::addMarks(Canvas& canvas, const Projection& projection,
                                          const Snapshot& snapshot, const Overlays& overlays) const {
    std::vector<Tag> tags;
    if (overlays.pointedAt && overlays.pointedAt->bridge == state_.deck) {
        tags.push_back(addPointedAt(canvas, projection, *this, *overlays.pointedAt));
    }
    std::ranges::move(addFirstBreak(canvas, projection, *this), std::back_inserter(tags));
    if (overlays.reactions) {
        std::ranges::move(addReactions(canvas, projection, *this, snapshot), std::back_inserter(tags));
    }
    return tags;
}

} // namespace trackyard::ui
