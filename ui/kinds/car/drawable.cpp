#include "ui/kinds/car/drawable.h"

#include "ui/render/projector.h"
#include "ui/render/solids.h"

namespace trackyard::ui {
namespace {

/// Lengths are shares of the body's, from its middle, and heights shares of its height.
struct Coachwork {
    Profile body;
    Profile cabin;
    double bodyWidth = 1; ///< of the width between the wheels' middles
    double cabinWidth = 0.88;
    double wingHeight = 0; ///< 0 for no wing
};

Coachwork coachworkOf(car::BodyShape shape) {
    using enum car::BodyShape;
    switch (shape) {
    case Saloon: break;
    case Hatchback:
        return {{{-0.47, 0.17},
                 {-0.5, 0.36},
                 {-0.49, 0.62},
                 {0.22, 0.62},
                 {0.47, 0.52},
                 {0.5, 0.3},
                 {0.47, 0.17}},
                {{-0.49, 0.62}, {-0.34, 1}, {0.05, 1}, {0.22, 0.62}}};
    case Coupe:
        return {{{-0.46, 0.14},
                 {-0.5, 0.34},
                 {-0.49, 0.63},
                 {0.17, 0.63},
                 {0.46, 0.52},
                 {0.5, 0.3},
                 {0.48, 0.12}},
                {{-0.37, 0.63}, {-0.19, 1}, {0.02, 1}, {0.17, 0.63}},
                1,
                0.85,
                0.82};
    case Dragster:
        return {{{-0.47, 0.1}, {-0.48, 0.5}, {-0.1, 0.46}, {0.5, 0.14}, {0.5, 0.08}},
                {{-0.32, 0.48}, {-0.29, 0.72}, {-0.21, 0.72}, {-0.13, 0.46}},
                0.45,
                0.38,
                1};
    case OffRoader:
        return {
            {{-0.47, 0.24}, {-0.5, 0.35}, {-0.5, 0.62}, {0.2, 0.62}, {0.48, 0.58}, {0.5, 0.35}, {0.46, 0.24}},
            {{-0.5, 0.62}, {-0.48, 1}, {0.12, 1}, {0.2, 0.62}},
            1,
            0.95};
    case Truck: // its cabin is the cab, and the load stands behind that
        return {{{-0.49, 0.2}, {-0.49, 0.31}, {0.5, 0.31}, {0.5, 0.13}},
                {{0.26, 0.52}, {0.27, 0.8}, {0.47, 0.8}, {0.5, 0.52}},
                1,
                1};
    case Bus:
        return {{{-0.49, 0.12}, {-0.5, 0.2}, {-0.5, 0.46}, {0.5, 0.46}, {0.5, 0.11}},
                {{-0.5, 0.46}, {-0.49, 1}, {0.48, 1}, {0.5, 0.46}},
                1,
                1};
    case Kart:
        return {{{-0.46, 0.06}, {-0.48, 0.27}, {0.2, 0.27}, {0.5, 0.16}, {0.5, 0.06}},
                {{-0.27, 0.27}, {-0.26, 0.62}, {-0.08, 0.62}, {0.12, 0.27}},
                0.72,
                0.34};
    }
    return {{{-0.47, 0.18}, {-0.5, 0.3}, {-0.495, 0.6}, {0.22, 0.62}, {0.49, 0.57}, {0.5, 0.3}, {0.47, 0.18}},
            {{-0.31, 0.6}, {-0.22, 1}, {0.1, 1}, {0.21, 0.62}}};
}

/// Where one wheel's two bodies are.
struct WheelPose {
    Frame rim;
    Frame ring;
};

/// A body in axes that stand on the road under the middle of its wheelbase, and wheels in their own.
class Bodywork {
public:
    Bodywork(const car::Spec& spec, const QColor& paint) {
        addBody(spec, paint);
        const double radius = spec.tires.radius / kMillimetre;
        const double half = std::clamp(0.3 * radius, 75.0, 140.0);
        const double rim = radius * (1 - spec.tires.profile);
        for (const double side : {-1.0, 1.0}) {
            CarPart tire = extruded(circle({}, radius, 18), -half, half, kRubber);
            tire.faces.push_back(flank({{-0.07 * radius, rim},
                                        {-0.07 * radius, 0.95 * radius},
                                        {0.07 * radius, 0.95 * radius},
                                        {0.07 * radius, rim}},
                                       side * half, side, 0xffffe27a));
            const double spoke = 0.14 * rim;
            // A hair proud of the tire, which may be shifted against it.
            const double face = side * (half + 3);
            const CarPart disc{
                {flank(circle({}, rim, 14), face, side, kChrome),
                 flank(
                     {{-spoke, -0.85 * rim}, {-spoke, 0.85 * rim}, {spoke, 0.85 * rim}, {spoke, -0.85 * rim}},
                     face, side, kTrim)}};
            tires_.push_back(meshOf({&tire, 1}));
            rims_.push_back(meshOf({&disc, 1}));
        }
    }

    void fade() {
        body_.fade(90);
        for (std::size_t side = 0; side < tires_.size(); ++side) {
            tires_[side].fade(55);
            rims_[side].fade(55);
        }
    }

    void addTo(Assembly& car, const Frame& pose, const car::PerWheel<WheelPose>& wheels) const {
        car.parts.push_back({&body_, pose});
        for (std::size_t i = 0; i < wheels.size(); ++i) {
            const auto& [rim, ring] = wheels.at(i);
            const Vec3 along = dot(ring.position - rim.position, rim.binormal) *
                               rim.binormal; // so that it stays on the tire's face
            car.parts.push_back({&tires_[i % 2], ring});
            car.parts.push_back(
                {&rims_[i % 2], {rim.position + along, rim.tangent, rim.normal, rim.binormal}});
        }
    }

private:
    void addBody(const car::Spec& spec, const QColor& paint) {
        const Coachwork design = coachworkOf(spec.shape);
        const auto sized = [&](Profile profile) {
            for (Vec2& point : profile) {
                point = {point.x * spec.body.length / kMillimetre, point.y * spec.body.height / kMillimetre};
            }
            return profile;
        };
        const QRgb edge = paint.darker(190).rgb();
        const bool heavy = spec.shape >= car::BodyShape::Truck;
        const double half = (heavy ? spec.body.trackWidth + 0.2 : spec.body.trackWidth) / 2 / kMillimetre;
        std::vector<CarPart> stack;
        stack.push_back(outlined(
            extruded(sized(design.body), -half * design.bodyWidth, half * design.bodyWidth, paint.rgb()),
            edge));
        if (spec.shape == car::BodyShape::Kart) { // its driver
            stack.push_back(
                extruded(sized(design.cabin), -half * design.cabinWidth, half * design.cabinWidth, kTrim));
            const Vec2 neck = sized({{-0.17, 0.62}}).front();
            stack.push_back(
                outlined(extruded(circle({neck.x, neck.y + 130}, 150, 10), -120, 120, kChrome), kTrim));

        } else {
            stack.push_back(cabinOf(sized(design.cabin), half * design.cabinWidth, paint.rgb(), edge));
        }
        if (spec.shape == car::BodyShape::Truck) {
            const double side = spec.body.width / 2 / kMillimetre;
            stack.push_back(outlined(extruded(sized({{0.26, 0.31}, {0.26, 0.52}, {0.5, 0.52}, {0.5, 0.31}}),
                                              -half, half, paint.rgb()),
                                     edge));
            stack.push_back(outlined(
                extruded(sized({{-0.5, 0.31}, {-0.5, 1}, {0.245, 1}, {0.245, 0.31}}), -side, side, kChrome),
                edge));
        }
        for (int i = 1; spec.shape == car::BodyShape::Bus && i < 7; ++i) { // the pillars between its windows
            const double x = i / 7.0 - 0.5;
            stack.push_back(
                extruded(sized({{x - 0.005, 0.46}, {x - 0.005, 0.99}, {x + 0.005, 0.99}, {x + 0.005, 0.46}}),
                         -half - 10, half + 10, paint.rgb()));
        }
        const bool winged = spec.downforce > 0.3 && spec.shape <= car::BodyShape::Coupe;
        if (const double top = winged ? 1.05 : design.wingHeight; top > 0) {
            const double deck = design.cabin.front().y;
            stack.push_back(
                extruded(sized({{-0.46, deck}, {-0.48, top - 0.04}, {-0.46, top - 0.04}, {-0.43, deck}}),
                         -0.2 * half, 0.2 * half, kTrim));
            stack.push_back(outlined(
                extruded(sized({{-0.5, top - 0.04}, {-0.5, top}, {-0.42, top - 0.03}, {-0.42, top - 0.04}}),
                         -half, half, paint.rgb()),
                edge));
        }
        body_ = meshOf(stack);
    }

    Mesh body_;
    std::vector<Mesh> tires_; ///< for the left and the right
    std::vector<Mesh> rims_;
};

class PoweredCarDrawable : public RiderDrawable {
public:
    PoweredCarDrawable(const car::Spec& spec, const QColor& paint, Solidity solidity)
        : mesh_(spec, paint), halfSize_(0.5 * Vec3{spec.body.length, spec.body.height, spec.body.width}),
          solidity_(solidity) {
        const Vec2 top = coachworkOf(spec.shape).cabin[2];
        eye_ = {(top.x - 0.02) * spec.body.length, (top.y - 0.08) * spec.body.height};
        if (spec.shape == car::BodyShape::Kart) {
            eye_.y += 0.25;
        }
        if (solidity == Solidity::Ghost) {
            mesh_.fade();
        }
    }

    double size() const override { return 14 + 6 * halfSize_.x; }
    bool wantsCloseUp() const override { return false; } // its instruments take that place

    /// Behind the top of its windscreen.
    Frame driversEye(const RiderMoment& moment) const override {
        const Frame pose = poseAt(moment);
        return pitched(pose, pose.point({eye_.x, eye_.y, 0}), radians(-5));
    }

    Frame poseAt(const RiderMoment& moment) const override {
        const car::Setup& setup = *moment.now<car::State>().setup;
        Frame pose = moment.pose();
        pose.position = pose.point({setup.hull.centre().x, -setup.comHeight, 0});
        return pose;
    }

    Vec3 surface(const Frame& pose, Vec3 direction) const override {
        return onEllipsoid(pose, halfSize_, direction);
    }

    void addTo(Assembly& body, const RiderMoment& moment) const override {
        const auto& now = moment.now<car::State>();
        const Frame pose = poseAt(moment);
        car::PerWheel<WheelPose> wheels;
        for (std::size_t i = 0; i < wheels.size(); ++i) {
            const car::Wheel& wheel = now.wheels.at(i);
            const car::Wheel& before = moment.before<car::State>().wheels.at(i);
            const Frame axes = now.mounting(i).axesOf(wheel);
            const double angle = mix(wheel.rimAngle, before.rimAngle, moment.lead);
            wheels.at(i) = {pitched(axes, mix(wheel.hub.position, before.hub.position, moment.lead), -angle),
                            pitched(axes, mix(wheel.ring.position, before.ring.position, moment.lead),
                                    wheel.windUp - angle)};
        }
        mesh_.addTo(body, pose, wheels);
        if (solidity_ == Solidity::Solid && now.ground.paving != Paving::Floor && now.ground.height < 10 &&
            std::abs(dot(pose.tangent, now.ground.normal)) < 0.9) {
            const Vec3 up = now.ground.normal;
            const Vec3 under =
                pose.position - (dot(pose.position - now.chassis.pose.position, up) + now.ground.height) * up;
            addContactShadow(body.loose, frameAlong(under, pose.tangent - dot(pose.tangent, up) * up, up),
                             {halfSize_.x, 1.12 * halfSize_.z});
        }
    }

private:
    Bodywork mesh_;
    Vec3 halfSize_;
    Vec2 eye_; ///< m
    Solidity solidity_;
};

} // namespace

std::unique_ptr<RiderDrawable> drawableOf(const car::Spec& spec, const Track& /*track*/, const QColor& paint,
                                          Solidity solidity) {
    return std::make_unique<PoweredCarDrawable>(spec, paint, solidity);
}

void addPortrait(Canvas& canvas, QSize size, const car::Spec& spec, const QColor& paint) {
    const car::Body& body = spec.body;
    const double scale = std::min(size.width() / (0.98 * body.length + 0.5 * body.width),
                                  size.height() / (1.05 * body.height + 0.4 * body.width));
    const Projection projection(
        {.target = {0, 0.45 * body.height, 0}, .yaw = radians(24), .pitch = radians(16), .scale = scale},
        size);
    car::PerWheel<WheelPose> wheels;
    for (std::size_t i = 0; i < wheels.size(); ++i) {
        const Frame axes{{(car::isFront(i) ? 0.5 : -0.5) * body.wheelbase, spec.tires.radius,
                          (i % 2 == 0 ? -0.5 : 0.5) * body.trackWidth}};
        wheels.at(i) = {axes, axes};
    }
    const Bodywork mesh(spec, paint);
    Assembly car;
    mesh.addTo(car, {}, wheels);
    addSolids(canvas, projection, car);
}

} // namespace trackyard::ui
