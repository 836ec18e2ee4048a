#include "ui/view/car_mesh.h"

#include <QFont>
#include <QPainterPath>
#include <QTransform>

#include <cmath>

namespace trackyard::ui {
namespace {

// The drawings in this file are in millimetres.
constexpr double kMillimetre = 1e-3;
constexpr QRgb kGlass = 0xff2a4763;
constexpr QRgb kRubber = 0xff1d2026;
constexpr QRgb kChrome = 0xffe3e8ee;
constexpr QRgb kBrass = 0xffe6bc52;
constexpr QRgb kTrim = 0xff353b46;

/// A side profile, clockwise as seen from the right, from the bottom of its tail.
using Profile = std::vector<Vec2>;

struct Design {
    Profile body;
    Profile cabin; ///< four corners: the rear screen's foot and top, and the windscreen's top and foot
    double halfWidth = 13;
    double cabinHalfWidth = 11.5;
    double wheelRadius = 5.5;
    double halfWheelbase = 21;
    double wingHeight = 0; ///< 0 for no wing
};

Design designOf(toy_car::BodyShape shape) {
    using enum toy_car::BodyShape;
    switch (shape) {
    case Coupe: break;
    case Muscle:
        return {.body = {{-34, 3}, {-36, 8}, {-36, 14}, {10, 14}, {35, 13}, {36, 8}, {34, 3}},
                .cabin = {{-26, 14}, {-15, 20}, {0, 20}, {7, 14}},
                .wheelRadius = 6,
                .halfWheelbase = 22};
    case Wedge:
        return {.body = {{-33, 2.5}, {-35, 13}, {12, 12}, {36, 5}, {35, 2.5}},
                .cabin = {{-24, 12.7}, {-11, 18}, {0, 18}, {13, 11.7}},
                .wingHeight = 18};
    case Racer:
        return {.body = {{-32, 2.5}, {-33, 11}, {8, 11}, {28, 8}, {37, 4}, {36, 2.5}},
                .cabin = {{-20, 11}, {-9, 17}, {-2, 17}, {7, 11}},
                .halfWidth = 10,
                .cabinHalfWidth = 5.5,
                .wheelRadius = 6.2,
                .halfWheelbase = 23,
                .wingHeight = 19};
    case Hatchback:
        return {.body = {{-29, 3}, {-31, 8}, {-30, 14}, {15, 14}, {29, 12}, {31, 7}, {29, 3}},
                .cabin = {{-30, 14}, {-24, 23}, {4, 23}, {14, 14}},
                .halfWheelbase = 19};
    case Pickup:
        return {.body = {{-35, 4.5}, {-36, 15.5}, {18, 15.5}, {34, 14.5}, {36, 9}, {35, 4.5}},
                .cabin = {{-6, 15.5}, {-4.5, 24}, {10, 24}, {17, 15.5}},
                .wheelRadius = 6.3,
                .halfWheelbase = 22};
    case Van:
        return {.body = {{-33, 3}, {-34, 17}, {25, 17}, {33, 14}, {34, 7}, {33, 3}},
                .cabin = {{-34, 17}, {-32.5, 27}, {16, 27}, {24, 17}},
                .cabinHalfWidth = 12.6};
    case Buggy:
        return {.body = {{-26, 6}, {-29, 16}, {10, 15}, {28, 11}, {26, 6}},
                .cabin = {{-19, 15.7}, {-13, 25}, {2, 25}, {10, 15}},
                .halfWidth = 11,
                .cabinHalfWidth = 10,
                .wheelRadius = 7.5};
    }
    return {.body = {{-32, 3}, {-35, 7}, {-34, 12}, {-26, 13}, {13, 13}, {30, 10.5}, {35, 7}, {33, 3}},
            .cabin = {{-27, 13}, {-11, 20}, {2, 20}, {13, 13}}};
}

Profile circle(Vec2 centre, double radius, int sides) {
    Profile points;
    for (int i = 0; i < sides; ++i) {
        points.push_back({centre.x + radius * std::sin(2 * kPi * i / sides),
                          centre.y + radius * std::cos(2 * kPi * i / sides)});
    }
    return points;
}

/// The profile laid flat at `z`, facing right if `side` is 1 and left if it is −1.
CarFace flank(const Profile& profile, double z, double side, QRgb colour) {
    CarFace face{.normal = {0, 0, side}, .colour = colour};
    for (const Vec2 point : profile) {
        face.corners.push_back(kMillimetre * Vec3{point.x, point.y, z});
    }
    return face;
}

/// The profile drawn out from `left` to `right`: one face for each edge, and then the left and right flanks.
CarPart extruded(const Profile& profile, double left, double right, QRgb colour) {
    CarPart part{.base = kMillimetre * profile.front().y};
    const CarFace leftFlank = flank(profile, left, -1, colour);
    const CarFace rightFlank = flank(profile, right, 1, colour);
    for (std::size_t i = 0; i < profile.size(); ++i) {
        const std::size_t next = (i + 1) % profile.size();
        part.faces.push_back(
            {{leftFlank.corners[i], rightFlank.corners[i], rightFlank.corners[next], leftFlank.corners[next]},
             normalised({profile[i].y - profile[next].y, profile[next].x - profile[i].x, 0}),
             colour});
    }
    part.faces.push_back(leftFlank);
    part.faces.push_back(rightFlank);
    return part;
}

/// A smaller copy of a face, about its middle.
CarFace inset(CarFace face, double share, QRgb colour) {
    Vec3 middle;
    for (const Vec3 corner : face.corners) {
        middle = middle + 1.0 / static_cast<double>(face.corners.size()) * corner;
    }
    for (Vec3& corner : face.corners) {
        corner = mix(middle, corner, share);
    }
    return {face.corners, face.normal, colour};
}

CarPart outlined(CarPart part, QRgb edge) {
    for (CarFace& flank : std::span(part.faces).last(2)) {
        flank.outline = edge;
    }
    return part;
}

CarPart cabinOf(const Design& design, QRgb paint, QRgb edge) {
    const CarPart plain = extruded(design.cabin, -design.cabinHalfWidth, design.cabinHalfWidth, paint);
    CarPart cabin = outlined(plain, edge);
    for (const std::size_t glazed : {0U, 2U, 4U, 5U}) { // both screens and both flanks
        cabin.faces.push_back(inset(plain.faces[glazed], 0.8, kGlass));
    }
    return cabin;
}

/// Along the middle of each face whose normal points upwards by at least `leastUp`.
void addStripe(CarPart& part, const Profile& profile, double leastUp, QRgb colour) {
    for (const CarFace& face : extruded(profile, -3, 3, colour).faces) {
        if (face.normal.y >= leastUp) {
            part.faces.push_back(face);
        }
    }
}

CarPart wheelAt(const Design& design, double x, double side, QRgb hub) {
    const Vec2 axle{x, design.wheelRadius};
    const double outer = side * (design.halfWidth < 12 ? 16.5 : 15.5);
    const double inner = side * design.halfWidth;
    CarPart wheel = extruded(circle(axle, design.wheelRadius, 14), std::min(inner, outer),
                             std::max(inner, outer), kRubber);
    wheel.faces.push_back(flank(circle(axle, 0.6 * design.wheelRadius, 12), outer, side, hub));
    wheel.centre = kMillimetre * Vec3{axle.x, axle.y, outer};
    return wheel;
}

void addNumber(std::vector<CarFace>& decals, const Design& design, int number) {
    QFont font;
    font.setPixelSize(40);
    font.setBold(true);
    QPainterPath text;
    text.addText(0, 0, font, QString::number(number));
    const QRectF box = text.boundingRect();
    const Vec2 centre{0, (design.body.front().y + design.cabin.front().y) / 2};
    const double radius = 0.43 * (design.cabin.front().y - design.body.front().y);
    const double scale = 1.7 * radius / std::hypot(box.width(), box.height());
    for (const double side : {-1.0, 1.0}) {
        Profile digits;
        for (const QPointF point : text.toFillPolygon()) {
            digits.push_back({centre.x + side * scale * (point - box.center()).x(),
                              centre.y - scale * (point - box.center()).y()});
        }
        decals.push_back(flank(circle(centre, radius, 16), side * design.halfWidth, side, 0xffffffff));
        decals.push_back(flank(digits, side * design.halfWidth, side, kRubber));
    }
}

} // namespace

CarMesh::CarMesh(const toy_car::Spec& spec, const QColor& paint) {
    const Design design = designOf(spec.shape);
    const QRgb edge = paint.darker(190).rgb();
    stack.push_back(outlined(extruded(design.body, -design.halfWidth, design.halfWidth, paint.rgb()), edge));
    const QRgb stripe = QColor(spec.stripe.value_or(Colour()).rgb).rgb();
    if (spec.stripe) {
        addStripe(stack.back(), design.body, 0.3, stripe);
    }
    if (spec.shape == toy_car::BodyShape::Pickup) {
        const double rim = design.cabin.front().y;
        stack[0].faces.push_back(extruded({{-33, rim}, {-8, rim}}, -11, 11, kTrim).faces[0]);
    }
    stack.push_back(cabinOf(design, paint.rgb(), edge));
    if (spec.stripe) {
        addStripe(stack.back(), design.cabin, 0.99, stripe); // the roof, and not the screens
    }
    if (const double top = design.wingHeight; top > 0) {
        const double deck = design.cabin.front().y;
        stack.push_back(extruded({{-31, deck}, {-33, top}, {-30, top}, {-27, deck}}, -6, 6, kTrim));
        stack.push_back(outlined(
            extruded({{-36, top}, {-36, top + 1.6}, {-27, top + 0.5}, {-27, top}}, -14, 14, paint.rgb()),
            edge));
    }
    const QRgb hub = spec.wheels == toy_car::Wheels::Rubber ? kBrass : kChrome;
    for (const double side : {-1.0, 1.0}) {
        wheels.push_back(wheelAt(design, -design.halfWheelbase, side, hub));
        wheels.push_back(wheelAt(design, design.halfWheelbase, side, hub));
    }
    if (spec.number > 0) {
        addNumber(decals, design, spec.number);
    }
    wheelRadius = kMillimetre * design.wheelRadius;
    halfWidth = kMillimetre * design.halfWidth;
    height = kMillimetre * design.cabin[1].y;
}

void CarMesh::fade() {
    decals.clear();
    for (std::vector<CarPart>* parts : {&stack, &wheels}) {
        for (CarPart& part : *parts) {
            for (CarFace& face : part.faces) {
                face.colour = qRgba(qRed(face.colour), qGreen(face.colour), qBlue(face.colour),
                                    parts == &stack ? 90 : 55);
            }
        }
    }
}

} // namespace trackyard::ui
