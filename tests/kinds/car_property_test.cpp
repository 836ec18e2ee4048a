// Cars drawn from the whole allowed range of every setting. The seeds are fixed.

#include "kinds/car/car.h"
#include "kinds/car/state.h"
#include "support/cars.h"

#include <gtest/gtest.h>

#include <random>

namespace trackyard::test {
namespace {

constexpr int kCars = 120;

class Dice {
public:
    explicit Dice(unsigned seed) : random_(seed) {}

    /// One time in four, an end of the range. A wide one is drawn evenly in its logarithm.
    double within(Interval range) {
        const double share = std::clamp(4 * unit() / 3 - 1 / 6.0, 0.0, 1.0);
        const bool wide = range.least > 0 && range.most > 20 * range.least;
        return std::clamp(wide ? range.least * std::pow(range.most / range.least, share)
                               : mix(range.least, range.most, share),
                          range.least, range.most);
    }

    car::Spec anyCar() {
        car::Spec spec;
        for (const Field& field : fields(spec)) {
            if (field.type == ValueType::Number) {
                field.set(within(field.parameter.limits));
            } else if (field.type == ValueType::Choice) {
                field.set(std::string(field.keywords[random_() % field.keywords.size()]));
            }
        }
        spec.payload = within({0, spec.mass});
        spec.engine.limiter = std::max(spec.engine.limiter, spec.engine.idle + 1001);
        for (car::Differential* differential : {&spec.differential, &spec.centreDifferential}) {
            differential->preload = unit() < 0.3 ? differential->preload
                                                 : within({-500, 500}); // or it would nearly always be locked
        }
        const double torque = within({1, 25'000});
        spec.engine.torque = {{within({0, 2000}), torque * unit()}, {within({2001, 25'000}), torque}};
        spec.engine.drag = {{0, 0.1 * torque * unit()}, {25'000, torque * unit()}};
        spec.gearbox.ratios = {within({1, 8}), within({0.3, 0.99})};
        return spec;
    }

    std::vector<car::Cue> anyControls(double seconds) {
        std::vector<car::Cue> cues;
        for (int i = 0; i < 3 * seconds; ++i) {
            const auto sometimes = [&] { return unit() < 0.3 ? within({0, 1}) : 0; };
            cues.push_back({i / 3.0, within({0, 1}), sometimes(), sometimes(), sometimes(),
                            std::round(within({-1, 2})), within({-1, 1})});
        }
        return cues;
    }

private:
    double unit() { return static_cast<double>(random_()) / std::mt19937::max(); }

    std::mt19937 random_;
};

TEST(AnyPoweredCar, StaysFiniteAndMakesNoEnergyUnderAnyControls) {
    for (unsigned seed = 0; seed < kCars; ++seed) {
        Dice dice(seed);
        car::Spec spec = dice.anyCar();
        spec.controls = dice.anyControls(4);
        Scene scene = onRoad(spec,
                             {straightWith(25, {dice.within({0, 5}), dice.within({0, 5})}),
                              {Bend{60, 6}},
                              {Turn{30, 40}, 10},
                              {Gap{5, 1, 0}},
                              {Straight{100}, 0}},
                             dice.within({0, 30}), 3);
        scene.world = {.gravity = dice.within({1, 30}), .floor = -0.8};
        const Model model = compile(scene);
        double gain = 0;
        double inPlay = mass(model.initial.bodies[0].as<car::State>()) * scene.world.gravity * 0.1;
        const BatchResult run = runBatch(model, 8000, [&](const State& state) {
            if (state.tick % 20 == 0) {
                const Energy now = totalEnergy(model, state);
                gain = std::max(gain, now.total() - state.ledger().initial - state.ledger().input);
                inPlay = std::max(inPlay, now.kinetic);
            }
        });
        EXPECT_FALSE(run.divergence) << "seed " << seed;
        EXPECT_TRUE(std::isfinite(energyError(model, run.state))) << "seed " << seed;
        EXPECT_LT(gain, 0.01 * inPlay) << "seed " << seed;
    }
}

/// How far (m) a parked car moves in each span of four seconds.
std::vector<double> movesOf(unsigned seed, double tilt, Tick spans) {
    constexpr Tick kSpan = 4 * kTicksPerSecond;
    Scene scene = onRoad(scripted(Dice(seed).anyCar(), {{.brake = 1, .handbrake = 1}}), {{Straight{30}}});
    scene.tracks[0].start = {.pitch = tilt, .bank = tilt};
    std::vector<Box> seen(static_cast<std::size_t>(spans));
    runBatch(compile(scene), spans * kSpan - 1, [&](const State& state) {
        seen.at(static_cast<std::size_t>(state.tick / kSpan))
            .add(state.bodies[0].as<car::State>().chassis.pose.position);
    });
    std::vector<double> moves;
    std::ranges::transform(seen, std::back_inserter(moves),
                           [](const Box& box) { return norm(box.high - box.low); });
    return moves;
}

TEST(AnyPoweredCar, StandsStillOnTheLevel) {
    for (unsigned seed = 0; seed < kCars; ++seed) {
        EXPECT_LT(movesOf(seed, 0, 1)[0], 1e-5) << "seed " << seed;
    }
}

// The least grip and the weakest brakes can hold on 1°. Set down there, a tall car on soft tires sways for a
// while. That dies away, which neither creep nor a tremble would.
TEST(AnyPoweredCar, NeitherCreepsNorTremblesOnASlope) {
    for (unsigned seed = 0; seed < kCars / 3; ++seed) {
        const std::vector<double> moves = movesOf(seed, 1, 4);
        EXPECT_LT(moves[3], std::max(1e-5, 0.95 * moves[2])) << "seed " << seed;
    }
}

} // namespace
} // namespace trackyard::test
