#include "track/piece.h"

namespace trackyard {
namespace {

constexpr Interval kSizeLimits{0.001, 100'000};

Field lengthField(double& length, std::string_view help) {
    return numberField(length, {"length", "Length", help, Unit::Metre, kSizeLimits});
}

Field radiusField(double& radius, std::string_view help) {
    return numberField(radius, {"radius", "Radius", help, Unit::Metre, kSizeLimits});
}

Fields shapeFields(Straight& straight) {
    return {lengthField(straight.length, "Length along the track.")};
}

Fields shapeFields(Bend& bend) {
    return {radiusField(bend.radius, "Radius of the arc, in the vertical plane."),
            numberField(bend.angle,
                        {"angle", "Angle", "A positive angle pitches up.", Unit::Degree, {-360, 360}})};
}

Fields shapeFields(Turn& turn) {
    return {radiusField(turn.radius, "Radius of the centre line, seen from above."),
            numberField(turn.angle, {"angle",
                                     "Angle",
                                     "A positive angle goes left. The pitch is kept.",
                                     Unit::Degree,
                                     {-3600, 3600}})};
}

Fields shapeFields(Loop& loop) {
    return {radiusField(loop.radius, "Radius of the full circle."),
            numberField(loop.offset,
                        {"offset",
                         "Side step",
                         "How far to the right of its entry it ends. It adds no length and no force.",
                         Unit::Metre,
                         {-1000, 1000}})};
}

Fields shapeFields(Gap& gap) {
    return {lengthField(gap.length, "Horizontal distance to the next piece."),
            numberField(
                gap.drop,
                {"drop", "Drop", "How much lower the next piece starts.", Unit::Metre, {-10'000, 10'000}}),
            numberField(gap.pitch,
                        {"pitch", "Landing pitch", "Pitch of the next piece.", Unit::Degree, kPitchLimits})};
}

Fields shapeFields(Booster& booster) {
    return {lengthField(booster.length, "Length along the track."),
            numberField(booster.speed, {"speed",
                                        "Wheel speed",
                                        "Surface speed of the booster's wheels.",
                                        Unit::MetrePerSecond,
                                        {0, 100}})};
}

Fields shapeFields(Crossing& crossing) {
    return {idField(crossing.bridge,
                    {.key = "bridge",
                     .label = "Bridge",
                     .help = "The bridge whose road members are the track. Its origin is the piece's start.",
                     .presence = Presence::Required})};
}

} // namespace

Fields fields(Piece& piece) {
    Fields table = std::visit([](auto& shape) { return shapeFields(shape); }, piece.shape);
    table.push_back(
        numberField(piece.bank, {"bank", "Bank", "Bank at the piece's end. If not set, it stays as it was.",
                                 Unit::Degree, kBankLimits}));
    table.push_back(pointField(piece.grip, {.key = "grip",
                                            .label = "Grip",
                                            .help = "On a road: factors on the tires' friction, left and "
                                                    "right of each lane's middle. Ice is about 0.15.",
                                            .limits = {0, 5},
                                            .axes = "LR"}));
    table.push_back(
        numberField(piece.speedLimit, {"speed_limit",
                                       "Speed limit",
                                       "On road and rail: for automatic drivers, on this piece alone.",
                                       Unit::MetrePerSecond,
                                       {0.5, 200},
                                       Presence::Optional,
                                       "km/h"}));
    return table;
}

} // namespace trackyard
