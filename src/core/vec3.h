#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace trackyard {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(double k, Vec2 a) { return {k * a.x, k * a.y}; }
    friend constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
    friend double norm(Vec2 a) { return std::sqrt(dot(a, a)); }
    /// Turned a quarter anticlockwise.
    friend constexpr Vec2 leftOf(Vec2 a) { return {-a.y, a.x}; }
    friend bool operator==(const Vec2&, const Vec2&) = default;
};

/// A point or direction in space: x forward, y up, z to the right.
///
/// Nearly every file includes this header, so it is not Eigen's Vector3d, whose headers would add seconds to
/// compiling and to linting each of them. Use Eigen where there is real linear algebra to do.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Vec3 operator*(double k, Vec3 a) { return {k * a.x, k * a.y, k * a.z}; }
    friend constexpr bool operator==(Vec3, Vec3) = default;
};

inline constexpr Vec3 kUp{0, 1, 0};

constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double norm(Vec3 a) {
    return std::sqrt(dot(a, a));
}

inline Vec3 normalised(Vec3 a) {
    return (1 / norm(a)) * a;
}

/// `a` at u = 0 and `b` at u = 1, for numbers and vectors alike.
template <class T>
constexpr T mix(T a, T b, double u) {
    return a + u * (b - a);
}

/// An axis-aligned box, empty until a point is added.
struct Box {
    Vec3 low{kInfinity, kInfinity, kInfinity};
    Vec3 high{-kInfinity, -kInfinity, -kInfinity};

    void add(Vec3 p) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }
    bool empty() const { return low.x > high.x; }
    Vec3 centre() const { return mix(low, high, 0.5); }
    Box padded(double by) const { return {low - Vec3{by, by, by}, high + Vec3{by, by, by}}; }
    bool overlaps(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y && low.z <= other.high.z && other.low.z <= high.z;
    }
};

/// A position with right-handed unit axes. On a track they are T, N and B = T × N.
struct Frame {
    Vec3 position;
    Vec3 tangent{1, 0, 0};  ///< forward
    Vec3 normal{0, 1, 0};   ///< out of the riding face, or through a vehicle's roof
    Vec3 binormal{0, 0, 1}; ///< to the right

    /// The direction that has these forward, up and right parts.
    constexpr Vec3 direction(Vec3 local) const {
        return local.x * tangent + local.y * normal + local.z * binormal;
    }
    constexpr Vec3 point(Vec3 local) const { return position + direction(local); }
    /// The forward, up and right parts of a direction.
    constexpr Vec3 localOf(Vec3 direction) const {
        return {dot(direction, tangent), dot(direction, normal), dot(direction, binormal)};
    }
};

/// The frame at `position` that points along `forward`, with its normal as near to `up` as it can be.
inline Frame frameAlong(Vec3 position, Vec3 forward, Vec3 up) {
    const Vec3 tangent = normalised(forward);
    const Vec3 binormal = normalised(cross(forward, up)); // so that the two roots are taken side by side
    return {position, tangent, cross(binormal, tangent), binormal};
}

} // namespace trackyard
