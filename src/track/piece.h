#pragma once

#include "core/parameter.h"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace trackyard {

/// Keeps pitch and heading.
struct Straight {
    static constexpr std::string_view kKeyword = "straight";
    double length = 0.3; ///< m

    friend bool operator==(const Straight&, const Straight&) = default;
};

/// An arc in the vertical plane.
struct Bend {
    static constexpr std::string_view kKeyword = "bend";
    double radius = 0.3; ///< m
    double angle = 30;   ///< degrees; positive pitches up

    friend bool operator==(const Bend&, const Bend&) = default;
};

/// An arc seen from above. It keeps its pitch, so on a slope it is a helix.
struct Turn {
    static constexpr std::string_view kKeyword = "turn";
    double radius = 0.3; ///< m, seen from above
    double angle = 90;   ///< degrees; positive goes left

    friend bool operator==(const Turn&, const Turn&) = default;
};

/// A full circle in the vertical plane, which ends where it began.
struct Loop {
    static constexpr std::string_view kKeyword = "loop";
    double radius = 0.1; ///< m
    double offset = 0;   ///< m to the right of its entry that it ends

    friend bool operator==(const Loop&, const Loop&) = default;
};

/// No track.
struct Gap {
    static constexpr std::string_view kKeyword = "gap";
    double length = 0.3; ///< m, horizontally
    double drop = 0;     ///< m
    double pitch = 0;    ///< degrees, of the next piece

    friend bool operator==(const Gap&, const Gap&) = default;
};

/// A straight with spinning wheels.
struct Booster {
    static constexpr std::string_view kKeyword = "booster";
    double length = 0.12; ///< m
    double speed = 4.2;   ///< m/s, of the wheels' surface

    friend bool operator==(const Booster&, const Booster&) = default;
};

/// A booster drags by sliding friction, so its pull (m/s²) is constant: v² / 2d, for 4.2 m/s from rest in 6
/// cm.
inline constexpr double kBoosterPull = 4.2 * 4.2 / (2 * 0.06);

/// A bridge's road. The piece after it has the pitch of the one before it.
struct Crossing {
    static constexpr std::string_view kKeyword = "bridge";
    std::string bridge; ///< its id
    // The scene fills these in from its bridge, so that a track can be laid out on its own.
    std::size_t deck = 0;                 ///< the bridge's index
    std::vector<Vec2> road{{}, {0.3, 0}}; ///< m: its joints from the origin on, forward and up
    friend bool operator==(const Crossing&, const Crossing&) = default;
};

using PieceShape = std::variant<Straight, Bend, Turn, Loop, Gap, Booster, Crossing>;

struct Piece {
    PieceShape shape;
    std::optional<double> bank; ///< degrees at its end; positive lowers the left side; unset keeps the bank
    std::optional<Vec2> grip;   ///< factors on a tire's peak friction, left and right of each lane's middle
    std::optional<double> speedLimit; ///< m/s

    friend bool operator==(const Piece&, const Piece&) = default;
};

inline constexpr Interval kPitchLimits{-180, 180};
inline constexpr Interval kBankLimits{-360, 360};

/// The shape's parameters, the bank and the grip. The shape's `type` is not among them.
Fields fields(Piece& piece);

} // namespace trackyard
