#include "ui/scenery/setting.h"
#include "ui/widgets/theme.h"

namespace trackyard::ui {
namespace {

// Lengths are in metres, and those of a real room, so that it shows how large a track is.
constexpr double kBoardWidth = 0.14;
constexpr double kBoardLength = 1.4;
constexpr double kLeastBoardWidth = 9; ///< px
constexpr double kWindowPitch = 3.2;
constexpr double kBattenPitch = 0.45;
constexpr int kMostBattens = 40; ///< each way from the middle of a wall

struct Decor {
    QRgb floor;
    QRgb shadow;
    QRgb seam;
    QRgb wall;
    QRgb wainscot;
    QRgb woodwork;
    QRgb glass;
};

Decor decor() {
    if (theme().kind == ThemeKind::Light) {
        return {0xffeadfcd, 0xffd0c2ac, qRgba(110, 80, 40, 36), 0xfffbf6ea, 0xffdfeefb,
                0xffffffff, 0xffb9e0ff};
    }
    return {0xff3a342f, 0xff28231f, qRgba(0, 0, 0, 60), 0xff2b3548, 0xff232c3d, 0xff46526a, 0xff141d33};
}

/// x runs along it, y up from the floor, and z into the room.
struct Wall {
    Frame axes;
    Interval own;         ///< x, between its corners
    bool section = false; ///< the floor is seen edge on, so it is drawn as if cut through
};

class Indoors : public Setting {
public:
    Indoors(const TrackMesh& mesh, const std::optional<Room>& room)
        : floor_(mesh.terrain.floor()), measured_(room) {
        const double size = norm(mesh.bounds.high - mesh.bounds.low);
        inside_ = room ? insideOf(*room, floor_) : mesh.bounds.padded(0.45 + 0.08 * size);
        inside_.low.y = inside_.high.y = floor_;
    }

    /// Only the walls that face the eye are there. Each goes on for ever on a side where there is no other.
    void addBackdrop(Mesh& backdrop, const Projection& projection) const override {
        const Box shown =
            shownBy(projection, 40 * (norm(inside_.high - inside_.low) +
                                      norm(projection.camera().target - inside_.centre()) +
                                      projection.viewport().width() / projection.camera().scale));
        const auto& [low, high] = shown;
        const double height = norm(high - low) + 100;
        backdrop.addFace(std::array{low, Vec3{high.x, floor_, low.z}, high, Vec3{low.x, floor_, high.z}}, kUp,
                         decor().floor);
        for (const Vec3 inwards : kInwards) {
            if (Wall wall = wallOf(inside_, inwards); isSeen(wall, projection)) {
                wall.section = projection.camera().pitch == 0 && !hasPerspective(projection.camera().mode);
                addWall(backdrop, wall, wallOf(shown, inwards).own, height);
            }
        }
    }

    QRgb shadowColour() const override { return decor().shadow; }

    void addPattern(Mesh& backdrop, const Projection& projection) const override {
        for (const Vec3 inwards : measured_ ? std::span<const Vec3>(kInwards) : std::span<const Vec3>()) {
            const Wall wall =
                wallOf(inside_, inwards); // even one that is left out, so that it can be seen through
            backdrop.add({wall.axes.point({wall.own.least, 0, 0}),
                          wall.axes.point({wall.own.most, 0, 0}),
                          theme().mutedText.rgb(),
                          {.pixels = {2, 2}}});
        }
        constexpr int kMostBoards = 60; // on each side of the camera's target
        if (kBoardWidth * projection.camera().scale < kLeastBoardWidth || projection.camera().pitch == 0) {
            return;
        }
        const auto [low, high] = shownBy(projection, 8);
        const Vec3 target = projection.camera().target;
        const auto middle = static_cast<int>(std::clamp(target.z, low.z, high.z) / kBoardWidth);
        const auto addSeam = [&](Vec3 from, Vec3 to) { backdrop.add({from, to, decor().seam, {}}); };
        for (int board = middle - kMostBoards; board <= middle + kMostBoards; ++board) {
            const double z = board * kBoardWidth;
            if (z < low.z || z > high.z ||
                kBoardWidth * projection.scaleNear({target.x, floor_, z}) < kLeastBoardWidth / 2) {
                continue;
            }
            addSeam({low.x, floor_, z}, {high.x, floor_, z});
            for (int joint = -4; joint <= 4; ++joint) {
                const double x =
                    kBoardLength * (std::floor(target.x / kBoardLength) + joint + (board * 2 % 5) / 5.0);
                if (x > low.x && x < high.x) {
                    addSeam({x, floor_, z}, {x, floor_, std::min(high.z, z + kBoardWidth)});
                }
            }
        }
    }

private:
    static constexpr std::array<Vec3, 4> kInwards{{{0, 0, 1}, {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}}};

    Wall wallOf(const Box& box, Vec3 inwards) const {
        const Vec3 along = cross(kUp, inwards);
        const auto [least, most] = std::minmax({dot(box.low, along), dot(box.high, along)});
        return {{std::min(dot(box.low, inwards), dot(box.high, inwards)) * inwards + floor_ * kUp, along, kUp,
                 inwards},
                {least, most}};
    }

    static bool isSeen(const Wall& wall, const Projection& projection) {
        return dot(normalised(projection.toEye(wall.axes.position)), wall.axes.binormal) > 1e-3;
    }

    /// The floor, which reaches `beyond` past each wall that is not seen.
    Box shownBy(const Projection& projection, double beyond) const {
        Box box = inside_;
        for (const Vec3 inwards : kInwards) {
            if (!isSeen(wallOf(inside_, inwards), projection)) {
                box.add((inwards.x + inwards.z > 0 ? inside_.low : inside_.high) - beyond * inwards);
            }
        }
        return box;
    }

    static void addWall(Mesh& backdrop, const Wall& wall, Interval length, double height) {
        const Decor colours = decor();
        // Halfway to the light, so that a wall is never dull, and two that meet still differ.
        const Vec3 shading = normalised(wall.axes.binormal + 1.5 * kToLight);
        const auto addPanel = [&](Interval x, Interval y, QRgb colour) {
            backdrop.addQuad({wall.axes.point({x.least, y.least, 0}), wall.axes.point({x.most, y.least, 0}),
                              wall.axes.point({x.most, y.most, 0}), wall.axes.point({x.least, y.most, 0})},
                             shading, colour, Sides::Both);
        };
        addPanel(length, {0.7, height}, colours.wall);
        addPanel(length, {0, 0.7}, colours.wainscot);
        if (wall.section) {
            addPanel(length, {-height, 0}, colours.floor);
        }
        const double middle =
            kBattenPitch * std::round(mix(wall.own.least, wall.own.most, 0.5) / kBattenPitch);
        for (int i = -kMostBattens; i <= kMostBattens && !wall.section; ++i) {
            if (const double x = middle + i * kBattenPitch; x > length.least && x + 0.04 < length.most) {
                addPanel({x, x + 0.04}, {0, 0.7}, blend(colours.wainscot, colours.woodwork, 0.6));
            }
        }
        addPanel(length, {0, 0.1}, colours.woodwork);
        addPanel(length, {0.7, 0.73}, colours.woodwork);
        const double own = wall.own.most - wall.own.least;
        const int windows = own < 1.6 ? 0 : std::max(1, static_cast<int>(own / kWindowPitch));
        for (int i = 0; i < windows; ++i) {
            const double x = wall.own.least + own * (i + 0.58) / windows;
            addPanel({x - 0.55, x + 0.55}, {0.85, 2.1}, colours.woodwork);
            for (const double left : {x - 0.5, x + 0.02}) {
                addPanel({left, left + 0.48}, {0.9, 1.46}, colours.glass);
                addPanel({left, left + 0.48}, {1.5, 2.05}, colours.glass);
            }
        }
    }

    double floor_;
    bool measured_; ///< its walls are those of the user's own room
    Box inside_;
};

} // namespace

std::unique_ptr<Setting> roomAround(const TrackMesh& mesh, const std::optional<Room>& room) {
    return std::make_unique<Indoors>(mesh, room);
}

} // namespace trackyard::ui
