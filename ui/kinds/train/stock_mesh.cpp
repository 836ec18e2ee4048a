#include "ui/kinds/train/stock_mesh.h"

#include "physics/rails.h"

namespace trackyard::ui {
namespace {

constexpr QRgb kStockGlass = 0xff24405c;
constexpr QRgb kRoof = 0xff9aa3ae;
constexpr QRgb kSoot = 0xff2b2f37;
constexpr QRgb kLamp = 0xfffff2b0;
constexpr QRgb kWheel = 0xff4a515d;
constexpr QRgb kSpokedWheel = 0xffc0392b;
constexpr double kSill = 1.25; ///< m, the top of the underframe
constexpr double kHalf = train::kBodyWidth / 2;

Profile inMillimetres(Profile profile) {
    for (Vec2& point : profile) {
        point = (1 / kMillimetre) * point;
    }
    return profile;
}

Profile oblong(Interval x, Interval y) {
    return {{x.least, y.least}, {x.least, y.most}, {x.most, y.most}, {x.most, y.least}};
}

/// Builds a body from its parts. Lengths are in metres, from the rails under its middle.
class Shop {
public:
    Shop(const train::RollingStock& stock, const QColor& paint)
        : end_(stock.length / 2 - 0.55), top_(stock.height), paint_(paint.rgb()),
          dark_(paint.darker(150).rgb()), edge_(paint.darker(210).rgb()),
          band_(paint.lightness() > 190 ? 0xffd7263d : 0xfff1f3f5) {
        add(oblong({-end_, end_}, {0.95, kSill}), kHalf - 0.1, kSoot);
        for (const double sense : {-1.0, 1.0}) {
            const Interval reach = sense > 0 ? Interval{end_, end_ + 0.55} : Interval{-end_ - 0.55, -end_};
            for (const double side : {-0.5, 0.5}) {
                const double z = side * std::max(0.3, stock.coupling.bufferSpacing);
                parts.push_back(extruded(inMillimetres(oblong(reach, {0.92, 1.2})), (z - 0.15) / kMillimetre,
                                         (z + 0.15) / kMillimetre, kTrim));
            }
        }
    }

    void build(train::BodyShape shape) {
        using enum train::BodyShape;
        switch (shape) {
        case Steam: steam(); break;
        case Shunter: hoods(-0.42, -0.02, 0.76); break;
        case HoodUnit: hoods(0.42, 0.7, 0.93); break;
        case Electric: electric(); break;
        case Railcar: railcar(); break;
        case Coach: coach({{0.55, 0.78}}); break;
        case DoubleDeck: coach({{0.33, 0.48}, {0.68, 0.84}}); break;
        case Hopper: hopper(); break;
        case Tank: tank(); break;
        case Container: containers(); break;
        case Auto:
        case Van: van(); break;
        }
    }

    std::vector<CarPart> parts;

private:
    void add(const Profile& profile, double half, QRgb colour) {
        half_ = half;
        parts.push_back(outlined(
            extruded(inMillimetres(profile), -half / kMillimetre, half / kMillimetre, colour), edge_));
    }

    /// On both flanks of the last part.
    void decal(const Profile& profile, QRgb colour) {
        for (const double side : {-1.0, 1.0}) {
            parts.back().faces.push_back(
                flank(inMillimetres(profile), side * half_ / kMillimetre, side, colour));
        }
    }

    /// Across the last part, on the face between two points of its profile.
    void screen(Vec2 from, Vec2 to, double half, QRgb colour) {
        const Vec2 out = (1 / norm(to - from)) * leftOf(to - from);
        parts.back().faces.push_back(
            {{{from.x, from.y, -half}, {from.x, from.y, half}, {to.x, to.y, half}, {to.x, to.y, -half}},
             {out.x, out.y, 0},
             colour});
    }

    /// Evenly spaced, each filling a share of its bay.
    void row(Interval x, Interval y, double pitch, double share, QRgb colour) {
        const int count = std::max(1, static_cast<int>((x.most - x.least) / pitch));
        for (int i = 0; i < count; ++i) {
            decal(oblong({mix(x.least, x.most, (i + 0.5 - share / 2) / count),
                          mix(x.least, x.most, (i + 0.5 + share / 2) / count)},
                         y),
                  colour);
        }
    }

    /// A cylinder that lies along the vehicle.
    void barrel(Interval x, double height, double radius, QRgb colour, QRgb ends) {
        CarPart part = extruded(inMillimetres(circle({0, height}, radius, 14)), x.least / kMillimetre,
                                x.most / kMillimetre, colour);
        for (CarFace& face : part.faces) {
            for (Vec3& corner : face.corners) {
                std::swap(corner.x, corner.z);
            }
            std::swap(face.normal.x, face.normal.z);
            face.colour = face.normal.x != 0 ? ends : colour;
        }
        parts.push_back(outlined(part, edge_));
    }

    void roof(Interval x, QRgb colour) {
        add({{x.least, top_ - 0.3}, {x.least + 0.25, top_}, {x.most - 0.25, top_}, {x.most, top_ - 0.3}},
            kHalf - 0.15, colour);
    }

    void cab(Interval x) {
        add(oblong(x, {kSill, top_ - 0.3}), kHalf, paint_);
        const Interval glass{top_ - 1.3, top_ - 0.5};
        row({x.least + 0.15, x.most - 0.15}, glass, 1.05, 0.75, kStockGlass);
        screen({x.most, glass.most}, {x.most, glass.least}, kHalf - 0.2, kStockGlass);
        screen({x.least, glass.least}, {x.least, glass.most}, kHalf - 0.2, kStockGlass);
        decal(oblong(x, {1.75, 1.95}), band_);
        roof(x, kRoof);
    }

    /// A cab between two narrower hoods. The arguments are shares of the half length, and of the height.
    void hoods(double cabFrom, double cabTo, double height) {
        const Interval back{-end_ + 0.6, cabFrom * end_};
        const Interval front{cabTo * end_, end_ - 0.6};
        for (const Interval x : {back, front}) {
            const double high = (x.most - x.least > end_ / 2 ? height : 0.68) * top_;
            add({{x.least, kSill},
                 {x.least, high - 0.2},
                 {x.least + 0.2, high},
                 {x.most - 0.2, high},
                 {x.most, high - 0.2},
                 {x.most, kSill}},
                0.95, paint_);
            row({x.least + 0.3, x.most - 0.3}, {2.1, high - 0.3}, 1.3, 0.7, dark_);
            decal(oblong(x, {1.75, 1.95}), band_);
            screen({x.most, high - 0.35}, {x.most, high - 0.65}, 0.2, kLamp);
            screen({x.least, high - 0.65}, {x.least, high - 0.35}, 0.2, kLamp);
        }
        cab({back.most, front.least});
    }

    void steam() {
        const double front = end_ - 0.5;
        const double firebox = -0.32 * end_;
        add(oblong({-end_, -0.75 * end_}, {kSill, 2.8}), kHalf - 0.1, paint_);
        cab({-0.75 * end_, firebox});
        add(oblong({firebox, 0.45 * end_}, {kSill, 1.75}), kHalf - 0.1, dark_);
        add(oblong({0.62 * end_, front}, {kSill, 1.75}), kHalf - 0.2, kSoot);
        barrel({firebox, 0.68 * end_}, 2.55, 0.8, paint_, paint_);
        barrel({0.68 * end_, front}, 2.55, 0.8, kSoot, kTrim);
        add({{front - 0.85, 3.36},
             {front - 1, top_ + 0.15},
             {front - 0.2, top_ + 0.15},
             {front - 0.35, 3.36}},
            0.28, kSoot);
        add({{0.2, 3.36}, {0.35, 3.85}, {0.95, 3.85}, {1.1, 3.36}}, 0.38, 0xffe0b33a);
    }

    void electric() {
        const double high = top_ - 0.3;
        add({{-end_, kSill},
             {-end_, 2.3},
             {-end_ + 0.7, high},
             {end_ - 0.7, high},
             {end_, 2.3},
             {end_, kSill}},
            kHalf, paint_);
        decal(oblong({-end_, end_}, {1.75, 2.05}), band_);
        row({-end_ + 3, end_ - 3}, {high - 0.8, high - 0.25}, 2, 0.8, dark_);
        for (const double sense : {-1.0, 1.0}) {
            decal(oblong({sense * (end_ - 1.5) - 0.5, sense * (end_ - 1.5) + 0.5}, {2.55, high - 0.35}),
                  kStockGlass);
        }
        screen(mix(Vec2{end_ - 0.7, high}, {end_, 2.3}, 0.15), mix(Vec2{end_ - 0.7, high}, {end_, 2.3}, 0.85),
               kHalf - 0.2, kStockGlass);
        screen(mix(Vec2{-end_, 2.3}, {0.7 - end_, high}, 0.15),
               mix(Vec2{-end_, 2.3}, {0.7 - end_, high}, 0.85), kHalf - 0.2, kStockGlass);
        roof({-end_ + 0.7, end_ - 0.7}, kRoof);
        const double foot = -0.5 * end_; // the pantograph
        add({{foot, top_}, {foot + 1.3, top_ + 0.5}, {foot + 1.6, top_ + 0.5}, {foot + 0.3, top_}}, 0.12,
            kSoot);
        add({{foot + 1.3, top_ + 0.5},
             {foot + 0.1, top_ + 1},
             {foot + 0.4, top_ + 1},
             {foot + 1.6, top_ + 0.5}},
            0.12, kSoot);
        add(oblong({foot - 0.1, foot + 0.6}, {top_ + 1, top_ + 1.1}), 0.8, kSoot);
    }

    void railcar() {
        const double high = top_ - 0.3;
        add({{-end_, kSill}, {-end_, high}, {end_ - 1.8, high}, {end_, 2}, {end_, kSill}}, kHalf, paint_);
        decal(oblong({-end_, end_}, {1.55, 1.9}), band_);
        row({-end_ + 0.5, end_ - 2}, {0.55 * top_, 0.78 * top_}, 1.9, 0.75, kStockGlass);
        screen(mix(Vec2{end_ - 1.8, high}, {end_, 2}, 0.12), mix(Vec2{end_ - 1.8, high}, {end_, 2}, 0.75),
               kHalf - 0.2, kStockGlass);
        roof({-end_, end_ - 1.8}, kRoof);
    }

    /// Each row of windows is between two shares of the height.
    void coach(const std::vector<Interval>& rows) {
        add(oblong({-end_, end_}, {kSill, top_ - 0.3}), kHalf, paint_);
        const double stripe = rows.size() > 1 ? 0.54 * top_ : 1.55;
        decal(oblong({-end_, end_}, {stripe, stripe + 0.35}), band_);
        for (const Interval y : rows) {
            row({-end_ + 1.5, end_ - 1.5}, {y.least * top_, y.most * top_}, 1.9, 0.75, kStockGlass);
        }
        for (const double sense : {-1.0, 1.0}) {
            decal(
                oblong({sense * (end_ - 0.8) - 0.4, sense * (end_ - 0.8) + 0.4}, {kSill + 0.05, 0.8 * top_}),
                dark_);
        }
        roof({-end_, end_}, kRoof);
    }

    void van() {
        add(oblong({-end_, end_}, {kSill, top_ - 0.3}), kHalf, paint_);
        row({-end_, end_}, {kSill, top_ - 0.3}, 1.2, 0.1, dark_);
        decal(oblong({-1.2, 1.2}, {kSill + 0.1, top_ - 0.5}), dark_);
        roof({-end_, end_}, kRoof);
    }

    void hopper() {
        const double rim = top_ - 0.35;
        const double slope = std::min(1.3, 0.15 * end_);
        add({{-end_ + slope, kSill},
             {-end_, 0.8 * rim},
             {-end_, rim},
             {end_, rim},
             {end_, 0.8 * rim},
             {end_ - slope, kSill}},
            kHalf, paint_);
        row({-end_ + slope, end_ - slope}, {kSill, rim}, 1.5, 0.12, dark_);
        add({{-end_ + 0.2, rim}, {-0.7 * end_, top_}, {0.7 * end_, top_}, {end_ - 0.2, rim}}, kHalf - 0.25,
            kSoot);
    }

    void tank() {
        const double radius = std::min(kHalf, (top_ - 0.25 - kSill) / 2);
        barrel({-end_ + 0.3, end_ - 0.3}, kSill + radius, radius, paint_, dark_);
        add(oblong({-0.6, 0.6}, {kSill + 2 * radius, top_}), 0.45, dark_);
    }

    void containers() {
        for (const Interval x : {Interval{-end_ + 0.2, -0.12}, {0.12, end_ - 0.2}}) {
            add(oblong(x, {kSill, top_}), 1.25, x.most > 0 ? paint_ : dark_);
            row(x, {kSill + 0.2, top_ - 0.2}, 0.7, 0.25, x.most > 0 ? dark_ : paint_);
        }
    }

    double end_; ///< of the body, short of its buffers
    double top_;
    QRgb paint_;
    QRgb dark_;
    QRgb edge_;
    QRgb band_;
    double half_ = 0; ///< the last part's half width
};

Mesh wheelsetOf(double radius, QRgb colour) {
    const double size = radius / kMillimetre;
    const double outside = (kGauge / 2 + 0.08) / kMillimetre;
    std::vector<CarPart> wheels;
    for (const double side : {-1.0, 1.0}) {
        CarPart& wheel =
            wheels.emplace_back(CarPart{{flank(circle({}, size, 14), side * outside, side, kSoot),
                                         flank(circle({}, size, 14), side * outside, -side, kSoot)}});
        wheel.faces.push_back(flank(circle({}, 0.8 * size, 12), side * outside, side, colour));
        wheel.faces.push_back(
            flank(oblong({-0.13 * size, 0.13 * size}, {0, 0.78 * size}), side * outside, side, kChrome));
    }
    Mesh mesh = meshOf(wheels);
    mesh.addBox({}, {{-0.08, -0.08, -kGauge / 2}, {0.08, 0.08, kGauge / 2}}, kSoot);
    return mesh;
}

} // namespace

Interval reachOf(std::span<const train::Axle> axles) {
    Interval reach;
    for (const train::Axle& axle : axles) {
        reach = {std::min(reach.least, axle.offset - axle.radius),
                 std::max(reach.most, axle.offset + axle.radius)};
    }
    return reach;
}

train::BodyShape shapeOf(const train::RollingStock& stock) {
    if (stock.shape != train::BodyShape::Auto) {
        return stock.shape;
    }
    return forceOf(stock, &train::Wheelset::motorTorque) > 0 ? train::BodyShape::Electric
                                                             : train::BodyShape::Van;
}

StockMesh::StockMesh(const train::Build& build, const QColor& paint)
    : turned_(build.stock.turned), spoked_(build.stock.shape == train::BodyShape::Steam) {
    Shop shop(build.stock, paint);
    shop.build(shapeOf(build.stock));
    body_ = meshOf(shop.parts);
    for (const train::Anchor& anchor : build.anchors) {
        const std::span<const train::Axle> axles = build.axlesOf(anchor);
        const std::size_t end = std::max(axles_.size(), anchor.firstAxle + axles.size());
        axles_.resize(end);
        wheelsets_.resize(end);
        sideFrames_.resize(end);
        for (std::size_t i = 0; i < axles.size(); ++i) {
            axles_[anchor.firstAxle + i] = axles[i];
            wheelsets_[anchor.firstAxle + i] = wheelsetOf(axles[i].radius, spoked_ ? kSpokedWheel : kWheel);
        }
        for (const double z : {-kGauge / 2 - 0.2, kGauge / 2 + 0.2}) {
            if (axles.size() > 1) { // a side frame, or a steam engine's coupling rod
                const double radius = axles.front().radius;
                const Interval reach = reachOf(axles);
                sideFrames_[anchor.firstAxle].addBox({},
                                                     {{reach.least + 0.7 * radius, radius - 0.08, z - 0.04},
                                                      {reach.most - 0.7 * radius, radius + 0.1, z + 0.04}},
                                                     spoked_ ? kChrome : kTrim);
            }
        }
    }
}

void StockMesh::fade(int alpha) {
    body_.fade(alpha);
    for (std::size_t axle = 0; axle < axles_.size(); ++axle) {
        wheelsets_[axle].fade(alpha);
        sideFrames_[axle].fade(alpha);
    }
}

void StockMesh::addBody(Assembly& train, Frame pose) const {
    train.parts.push_back(
        {&body_, turned_ ? Frame{pose.position, -pose.tangent, pose.normal, -pose.binormal} : pose});
}

void StockMesh::addWheelframe(Assembly& train, const Frame& pose, const train::Anchor& anchor,
                              double rolled) const {
    for (std::size_t i = anchor.firstAxle; i < anchor.firstAxle + anchor.axles; ++i) {
        const train::Axle& axle = axles_[i];
        train.parts.push_back({&wheelsets_[i], pitched(pose, pose.point({axle.offset, axle.radius, 0}),
                                                       -rolled / axle.radius)});
    }
    if (anchor.axles > 1) {
        const double radius = axles_[anchor.firstAxle].radius;
        const Vec3 crank =
            (spoked_ ? 0.5 * radius : 0) * Vec3{std::sin(rolled / radius), std::cos(rolled / radius), 0};
        train.parts.push_back(
            {&sideFrames_[anchor.firstAxle], {pose.point(crank), pose.tangent, pose.normal, pose.binormal}});
    }
}

} // namespace trackyard::ui
