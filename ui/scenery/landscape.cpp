#include "core/hash.h"
#include "core/units.h"
#include "ui/scenery/setting.h"
#include "ui/widgets/theme.h"

#include <map>

namespace trackyard::ui {
namespace {

// Lengths are in metres.
constexpr double kPlot = 18;     ///< the side of a square that may have one tree
constexpr int kPlantedPlots = 4; ///< how far from a track there are trees
constexpr double kPostSpacing = 25;
constexpr double kTallestTree = 9;
constexpr double kLeastTreeHeight = 4; ///< px

using PlotIndex = std::pair<int, int>;

PlotIndex plotOf(Vec3 place) {
    return {static_cast<int>(std::floor(place.x / kPlot)), static_cast<int>(std::floor(place.z / kPlot))};
}

/// From 0 to 1, and always the same for the same place and question.
double chance(PlotIndex plot, int question) {
    return Hasher().add(plot.first, plot.second, question).fraction();
}

/// A crown through rings, each with a radius and a height, on a trunk.
Mesh treeOf(std::span<const Vec2> rings, QRgb leaves) {
    constexpr int kSides = 6;
    Mesh mesh;
    mesh.addBox({}, {{-0.22, -0.3, -0.22}, {0.22, rings.front().y + 0.3, 0.22}}, 0xff7a5c40);
    for (std::size_t ring = 1; ring < rings.size(); ++ring) {
        const Vec2 out = -1 / norm(rings[ring] - rings[ring - 1]) * leftOf(rings[ring] - rings[ring - 1]);
        for (int side = 0; side < kSides; ++side) {
            const auto at = [side](Vec2 point, double turn) {
                const double angle = 2 * kPi * (side + turn) / kSides;
                return Vec3{point.x * std::cos(angle), point.y, point.x * std::sin(angle)};
            };
            mesh.addQuad(
                {at(rings[ring - 1], 0), at(rings[ring - 1], 1), at(rings[ring], 1), at(rings[ring], 0)},
                at(out, 0.5), leaves);
        }
    }
    return mesh;
}

const Mesh& treeOfKind(std::size_t kind) {
    const auto woodOf = [](QRgb light, QRgb deep) {
        return std::array{treeOf(std::array<Vec2, 4>{{{0.6, 1.8}, {2.7, 3.4}, {2.3, 5.6}, {0, 7}}}, light),
                          treeOf(std::array<Vec2, 3>{{{0, 1.2}, {2.1, 1.5}, {0, kTallestTree}}}, deep),
                          treeOf(std::array<Vec2, 4>{{{0.4, 1}, {1.9, 2.2}, {1.6, 3.7}, {0, 4.6}}},
                                 blend(light, deep, 0.4))};
    };
    static const std::array kByDay = woodOf(0xff9cc98a, 0xff72ab84);
    static const std::array kAtDusk = woodOf(0xff33594a, 0xff2a4c45);
    return (theme().kind == ThemeKind::Light ? kByDay : kAtDusk).at(kind);
}

const Mesh& markerPost() {
    static const Mesh kPost = [] {
        Mesh mesh;
        mesh.addBox({}, {{-0.07, -0.3, -0.07}, {0.07, 0.75, 0.07}}, 0xfff4f6f8);
        mesh.addBox({}, {{-0.07, 0.75, -0.07}, {0.07, 1, 0.07}}, 0xff30343c);
        return mesh;
    }();
    return kPost;
}

class Landscape : public Setting {
public:
    Landscape(const TrackMesh& mesh, bool planted)
        : terrain_(mesh.terrain), bounds_(mesh.bounds), planted_(planted) {
        std::map<PlotIndex, int> distances; // in plots, from the nearest track
        double sincePost = kPostSpacing;
        for (const Chunk& chunk : mesh.chunks) {
            notePlots(distances, chunk);
            sincePost += chunk.length();
            const double height = chunk.from.position.y - terrain_.under(chunk.from.position).y;
            if (chunk.track->isFullSize() && sincePost >= kPostSpacing && height < kHighestEmbankment) {
                sincePost = 0;
                for (const double side : {-1.0, 1.0}) {
                    addPost(mesh, chunk.from.point({0, -0.1, side * (chunk.halfWidth() + 1.2)}));
                }
            }
        }
        for (const auto& [plot, distance] : distances) {
            const Vec3 place =
                terrain_.under(kPlot * Vec3{plot.first + chance(plot, 0), 0, plot.second + chance(plot, 1)});
            const double density =
                0.1 + 0.45 * chance({plot.first / 4, plot.second / 4}, 2); // so that they form woods
            if (planted && distance > 1 && place.y == terrain_.level() && chance(plot, 3) < density) {
                trees_.push_back({place, static_cast<std::size_t>(3 * chance(plot, 4))});
            }
        }
    }

    void addBackdrop(Mesh& backdrop, const Projection& projection) const override {
        const OpenGround ground = groundFor(projection);
        if (hasPerspective(projection.camera().mode)) {
            addHills(backdrop, projection.camera().target, 0.9 * ground.reach());
        }
        ground.addTo(backdrop, theme().floor.rgb());
    }

    /// A shallow river in each valley. Shadows show through its water.
    void addPattern(Mesh& backdrop, const Projection& projection) const override {
        constexpr int kOpacity = 170;
        const OpenGround ground = groundFor(projection);
        const QRgb water = planted_ ? blend(theme().skyTop.rgb(), 0xff2f7fe8, 0.45) : theme().shadow.rgb();
        for (const auto& [near, far] : terrain_.valleys()) {
            const Vec3 downstream = ground.reach() * normalised(cross(far.rise, kUp));
            const Vec3 left = mix(near.point, far.point, 0.36);
            const Vec3 right = mix(near.point, far.point, 0.64);
            ground.drape(backdrop,
                         {left - downstream, right - downstream, right + downstream, left + downstream},
                         withAlpha(QColor(water), kOpacity).rgba());
        }
    }

    void addProps(Assembly& scenery, GroundShadows& shadows, const Projection& projection) const override {
        const OpenGround ground = groundFor(projection);
        for (const Vec3 post : posts_) {
            if (projection.sees(post, 1) && projection.scaleNear(post) > 4) {
                scenery.parts.push_back({&markerPost(), {post}});
            }
        }
        for (const auto& [foot, kind] : trees_) {
            const double scale = projection.scaleNear(foot);
            if (projection.sees(foot, kTallestTree) && kTallestTree * scale > kLeastTreeHeight &&
                ground.holds(foot) && !isInTheWay(foot, projection)) {
                const Mesh& tree = treeOfKind(kind);
                scenery.parts.push_back({&tree, {foot}});
                const Vec3 size = tree.bounds().high;
                if (size.x * scale > 3) {
                    shadows.castHull(std::array{foot, foot + Vec3{size.x, 3, 0}, foot + Vec3{0, 3, size.x},
                                                foot + Vec3{-size.x, 3, 0}, foot + Vec3{0, 3, -size.x},
                                                foot + size.y * kUp});
                }
            }
        }
    }

private:
    struct Tree {
        Vec3 foot;
        std::size_t kind = 0;
    };

    OpenGround groundFor(const Projection& projection) const {
        return {projection, terrain_, bounds_, 2.5 * kPlot};
    }

    static void notePlots(std::map<PlotIndex, int>& distances, const Chunk& chunk) {
        const auto [x, z] = plotOf(chunk.middle());
        if (const auto own = distances.find({x, z}); own != distances.end() && own->second == 0) {
            return;
        }
        for (int i = -kPlantedPlots; i <= kPlantedPlots; ++i) {
            for (int j = -kPlantedPlots; j <= kPlantedPlots; ++j) {
                int& distance = distances.try_emplace({x + i, z + j}, kPlantedPlots).first->second;
                distance = std::min(distance, std::max(std::abs(i), std::abs(j)));
            }
        }
    }

    /// Not where another line runs, as at a switch or a crossing.
    void addPost(const TrackMesh& mesh, Vec3 foot) {
        constexpr std::size_t kMostSearched = 1500;
        const auto runsThere = [foot](const Chunk& other) {
            const Vec3 local = other.from.localOf(foot - other.from.position);
            return local.x > -1 && local.x < other.length() + 1 &&
                   std::abs(local.z) < other.halfWidth() + 0.5;
        };
        if (mesh.chunks.size() > kMostSearched || std::ranges::none_of(mesh.chunks, runsThere)) {
            posts_.push_back(foot);
        }
    }

    /// A tree between the eye and what it looks at is left out, unless the eye is on the track.
    static bool isInTheWay(Vec3 foot, const Projection& projection) {
        const Camera& camera = projection.camera();
        if (camera.mode == CameraMode::Top || camera.mode == CameraMode::Chase ||
            camera.mode == CameraMode::OnBoard) {
            return false;
        }
        const Vec3 view = projection.toView(foot);
        const bool large = kTallestTree * projection.scaleNear(foot) > projection.viewport().height() / 12;
        return view.z > 0 && large &&
               (!hasPerspective(camera.mode) || projection.scaleNear(foot) > 1.15 * camera.scale);
    }

    /// They are so far away that they only turn with the camera.
    static void addHills(Mesh& backdrop, Vec3 centre, double radius) {
        constexpr int kPeaks = 72;
        const auto at = [&](int i, double share) {
            const double angle = 2 * kPi * i / kPeaks;
            const double height = 0.012 + 0.007 * std::sin(5 * angle) + 0.005 * std::sin(13 * angle + 1);
            return centre + radius * Vec3{std::cos(angle), share * height, std::sin(angle)};
        };
        for (int i = 0; i < kPeaks; ++i) {
            backdrop.addQuad({at(i, -1), at(i + 1, -1), at(i + 1, 1), at(i, 1)}, kUp,
                             blend(theme().shadow.rgb(), theme().skyTop.rgb(), 0.55), Sides::Both);
        }
    }

    Terrain terrain_;
    Box bounds_;
    bool planted_;
    std::vector<Tree> trees_;
    std::vector<Vec3> posts_;
};

} // namespace

std::unique_ptr<Setting> landscapeAround(const TrackMesh& mesh, bool planted) {
    return std::make_unique<Landscape>(mesh, planted);
}

} // namespace trackyard::ui
