#include "ui/kinds/toy_car/mesh.h"

#include <QFont>
#include <QPainterPath>
#include <QRegion>

#include <cmath>

namespace trackyard::ui {
namespace {

// The drawings in this file are in millimetres.
constexpr QRgb kBrass = 0xffe6bc52;
constexpr QRgb kSpoke = 0xff4a515d;

struct Design {
    Profile body;
    Profile cabin;
    double halfWidth = 13;
    double cabinHalfWidth = 11.5;
    double wheelRadius = 5.5;
    double halfWheelbase = 21;
    double wingHeight = 0; ///< 0 for no wing
    double stretch = 1;    ///< of all but its wheels and its number, along its length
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
    case Derby:
        return {.body = {{-35, 8}, {-35, 21}, {-24, 21}, {35, 12}, {35, 8}},
                .cabin = {{-24, 21}, {-22, 27}, {-17, 27}, {-12, 19}},
                .halfWidth = 10,
                .cabinHalfWidth = 6,
                .halfWheelbase = 22};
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

/// Stretched to the car's own length and wheelbase, if it has them.
Design designOf(const toy_car::Spec& spec) {
    Design design = designOf(spec.shape);
    const toy_car::Properties& own = spec.properties;
    if (own.hasAxles() || own.length) {
        const auto [tail, nose] = std::ranges::minmax(design.body, {}, &Vec2::x);
        design.stretch = own.overallLength() / kMillimetre / (nose.x - tail.x);
        design.halfWheelbase =
            own.hasAxles() ? own.wheelbase / 2 / kMillimetre : design.stretch * design.halfWheelbase;
        design.wheelRadius = own.wheelRadius == toy_car::Properties().wheelRadius
                                 ? design.wheelRadius
                                 : own.wheelRadius / kMillimetre;
    }
    return design;
}

/// Along the middle of each face whose normal points upwards by at least `leastUp`.
void addStripe(CarPart& part, const Profile& profile, double leastUp, QRgb colour) {
    for (const CarFace& face : extruded(profile, -3, 3, colour).faces) {
        if (face.normal.y >= leastUp) {
            part.faces.push_back(face);
        }
    }
}

Mesh wheelOf(const Design& design, double side, QRgb hub) {
    const double radius = design.wheelRadius;
    const double outer = side * (design.halfWidth < 12 ? 16.5 : 15.5);
    const double inner = side * (design.halfWidth - 2);
    CarPart wheel = extruded(circle({}, radius, 14), std::min(inner, outer), std::max(inner, outer), kRubber);
    wheel.faces.push_back(flank(circle({}, 0.6 * radius, 12), outer, side, hub));
    const Vec2 spoke{0.56 * radius, 0.14 * radius};
    wheel.faces.push_back(
        flank({{-spoke.x, -spoke.y}, {-spoke.x, spoke.y}, spoke, {spoke.x, -spoke.y}}, outer, side, kSpoke));
    return meshOf({&wheel, 1});
}

/// On both flanks. A digit is not convex, so it is cut into the oblongs that a region holds it as.
void addNumber(std::vector<CarFace>& decals, const Design& design, int number) {
    QFont font;
    font.setPixelSize(16);
    font.setBold(true);
    QPainterPath text;
    text.addText(0, 0, font, QString::number(number));
    const QRectF box = text.boundingRect();
    const QRegion digits(text.toFillPolygon().toPolygon());
    const Vec2 centre{0, (design.body.front().y + design.cabin.front().y) / 2};
    const double radius = 0.43 * (design.cabin.front().y - design.body.front().y);
    const double scale = 1.7 * radius / std::hypot(box.width(), box.height());
    for (const double side : {-1.0, 1.0}) {
        const auto at = [&](QPointF point) {
            return Vec2{centre.x + side * scale * (point - box.center()).x(),
                        centre.y - scale * (point - box.center()).y()};
        };
        decals.push_back(flank(circle(centre, radius, 16), side * design.halfWidth, side, 0xffffffff));
        for (const QRectF oblong : digits) {
            decals.push_back(flank({at(oblong.topLeft()), at(oblong.topRight()), at(oblong.bottomRight()),
                                    at(oblong.bottomLeft())},
                                   side * design.halfWidth, side, kRubber));
        }
    }
}

} // namespace

CarMesh::CarMesh(const toy_car::Spec& spec, const QColor& paint) {
    const Design design = designOf(spec);
    const QRgb edge = paint.darker(190).rgb();
    std::vector<CarPart> stack;
    stack.push_back(outlined(extruded(design.body, -design.halfWidth, design.halfWidth, paint.rgb()), edge));
    const QRgb stripe = QColor(spec.stripe.value_or(Colour()).rgb).rgb();
    if (spec.stripe) {
        addStripe(stack.back(), design.body, 0.3, stripe);
    }
    if (spec.shape == toy_car::BodyShape::Pickup) {
        const double rim = design.cabin.front().y;
        stack[0].faces.push_back(extruded({{-33, rim}, {-8, rim}}, -11, 11, kTrim).faces[0]);
    }
    stack.push_back(cabinOf(design.cabin, design.cabinHalfWidth, paint.rgb(), edge));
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
    for (CarPart& part : stack) {
        for (CarFace& face : part.faces) {
            std::ranges::for_each(face.corners, [&](Vec3& corner) { corner.x *= design.stretch; });
            face.normal = normalised({face.normal.x / design.stretch, face.normal.y, face.normal.z});
        }
    }
    const QRgb hub = spec.wheels == toy_car::Wheels::Rubber ? kBrass : kChrome;
    wheels = {wheelOf(design, -1, hub), wheelOf(design, 1, hub)};
    if (spec.number > 0) {
        addNumber(stack.front().faces, design, spec.number);
    }
    body = meshOf(stack);
    wheelRadius = kMillimetre * design.wheelRadius;
    halfWheelbase = kMillimetre * design.halfWheelbase;
    height = kMillimetre * design.cabin[1].y;
    halfLength = spec.properties.overallLength() / 2;
}

void CarMesh::fade() {
    body.fade(90);
    for (Mesh& wheel : wheels) {
        wheel.fade(55);
    }
}

} // namespace trackyard::ui
