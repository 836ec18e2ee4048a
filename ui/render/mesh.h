#pragma once

#include "core/parameter.h"
#include "core/vec3.h"

#include <QRgb>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace trackyard::ui {

/// The way to the sun, which shades faces and casts shadows.
inline constexpr Vec3 kToLight{0.267, 0.802, 0.535};

/// A colour under that light, on a face with this unit normal.
QRgb lit(QRgb colour, Vec3 normal);
QRgb blend(QRgb from, QRgb to, double share);

enum class Sides : std::uint8_t { Front, Both };

/// How wide a stroke is drawn: its true width, unless that would be too thin to read.
struct Gauge {
    double width = 0;       ///< m
    Interval pixels{1, 1};  ///< the range of widths that it is drawn with at least
    double exaggerated = 0; ///< m; it sets that least width within the range

    /// At so many pixels to the metre.
    double pixelsAt(double scale) const {
        return std::max(width * scale, std::clamp(exaggerated * scale, pixels.least, pixels.most));
    }
};

/// Shapes in metres, which know nothing of the eye. Of two faces in one plane, the later is on top. A colour
/// that is not opaque tints what is behind it.
class Mesh {
public:
    /// Flat and convex.
    struct Face {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        Vec3 normal;  ///< out of its front
        Vec3 shading; ///< the normal of the smooth surface that it stands for
        QRgb colour = 0;
        Sides sides = Sides::Front;
    };
    /// A rod or a line. It has no shading.
    struct Stroke {
        Vec3 from;
        Vec3 to;
        QRgb colour = 0;
        Gauge gauge;
        Vec3 front;            ///< if it has one,
        QRgb colourBehind = 0; ///< it has this colour from the other side
    };
    struct Sphere {
        Vec3 centre;
        double radius = 0;
        QRgb colour = 0;
        double leastRadius = 0; ///< px
    };

    void addFace(std::span<const Vec3> corners, Vec3 normal, QRgb colour, Sides sides = Sides::Front);
    /// Four corners that need not lie in a plane, on a surface with about this normal.
    void addQuad(const std::array<Vec3, 4>& corners, Vec3 normal, QRgb colour, Sides sides = Sides::Front);
    /// Between two corners in a frame's axes.
    void addBox(const Frame& axes, const Box& box, QRgb colour);
    void add(const Stroke& stroke);
    void add(const Sphere& sphere);
    /// Makes room for so many quads.
    void reserve(std::size_t quads);
    /// Makes it see-through, but for its strokes, which then show its shape.
    void fade(int alpha);

    const std::vector<Face>& faces() const { return faces_; }
    std::span<const Vec3> cornersOf(const Face& face) const { return {&corners_[face.first], face.count}; }
    const std::vector<Stroke>& strokes() const { return strokes_; }
    const std::vector<Sphere>& spheres() const { return spheres_; }
    const Box& bounds() const { return bounds_; }

private:
    std::vector<Vec3> corners_;
    std::vector<Face> faces_;
    std::vector<Stroke> strokes_;
    std::vector<Sphere> spheres_;
    Box bounds_;
};

/// All that one body, or the scenery, shows at one instant.
struct Assembly {
    /// A mesh that is kept from frame to frame, and where its axes are in the world.
    struct Part {
        const Mesh* mesh = nullptr;
        Frame pose;
    };

    Mesh loose; ///< made for this instant, in the world's coordinates
    std::vector<Part> parts;
    Mesh tether; ///< what ties it to the world, such as a spring. It is no part of its bounds
    Vec3 shift;  ///< moves all of it
};

} // namespace trackyard::ui
