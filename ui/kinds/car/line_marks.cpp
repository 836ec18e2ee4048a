#include "ui/kinds/car/line_marks.h"

#include "kinds/car/pace.h"

namespace trackyard::ui {
namespace {

enum class Pedal : std::uint8_t { Throttle, Steady, Brake };
constexpr std::array<QRgb, 3> kPedalColours{0xff3ecf6e, 0xfff5c02a, 0xfff0392b};

/// From the acceleration and the hardest that the car can brake, both in m/s². In a turn, the engine and the
/// tires' drag give about a quarter of that without the pedal.
Pedal pedalFor(double acceleration, double braking) {
    if (acceleration < -0.25 * braking) {
        return Pedal::Brake;
    }
    return acceleration > 0.15 ? Pedal::Throttle : Pedal::Steady;
}

} // namespace

void addRacingLine(Mesh& mesh, const Projection& projection, const car::State& car,
                   const Surroundings& around) {
    constexpr double kLift = 0.06;           // m over the road
    constexpr std::size_t kLeastBraking = 4; // nodes, for a bar
    const car::RacingLine& line = *car.driving.racecraft.line;
    const Track& track = around.surfaces.tracks()[car.location.track];
    const std::vector<double> speeds = speedsAlong(line, *car.setup, around.environment);
    const car::Pace pace(*car.setup, around.environment, styleOf(car.setup->spec));
    const std::size_t count = speeds.size();
    const auto frameAt = [&](std::size_t node) {
        Frame frame =
            track.pointAt(track.stationAt(line.spacing() * static_cast<double>(node % count))).frame;
        frame.position = frame.point({0, kLift, line.nodes()[node % count].offset});
        return frame;
    };
    const auto pedalAt = [&](std::size_t node) {
        return pedalFor((std::pow(speeds[(node + 1) % count], 2) - std::pow(speeds[node % count], 2)) /
                            (2 * line.spacing()),
                        pace.brakingOn(line.nodes()[node % count].grip));
    };
    const std::size_t legs = line.closed() ? count : count - 1;
    for (std::size_t node = 0, next = 0; node < legs; node = next) {
        const Frame here = frameAt(node);
        const double scale = projection.scaleNear(here.position);
        const bool seen = projection.sees(here.position, 40);
        const Pedal pedal = pedalAt(node);
        const std::size_t stride =
            seen ? std::clamp<std::size_t>(static_cast<std::size_t>(4 / scale), 1, 8) : 8;
        for (next = node + 1; next < std::min(node + stride, legs) && pedalAt(next) == pedal;) {
            ++next;
        }
        if (!seen || !line.nodes()[node].solid) {
            continue;
        }
        const QRgb colour = kPedalColours.at(static_cast<std::size_t>(pedal));
        mesh.add({here.position, frameAt(next).position, colour, {0, {2, 7}, 0.3}});
        if (pedal == Pedal::Brake && pedalAt(node + count - 1) != pedal &&
            pedalAt(node + kLeastBraking) == pedal) {
            const double reach = std::max(1.3, 6 / scale);
            mesh.add({here.point({0, 0, -reach}), here.point({0, 0, reach}), colour, {0, {3, 8}, 0.35}});
        }
    }
}

} // namespace trackyard::ui
