#include "ui/scenery/track_mesh.h"

#include "physics/ground.h"
#include "physics/rails.h"
#include "ui/scenery/road_painter.h"
#include "ui/scenery/run_out.h"

#include <algorithm>
#include <cmath>

namespace trackyard::ui {
namespace {

// Lengths in this file are in lane widths, so that every surface looks alike at its own scale.
constexpr double kLongestChunk = 5;
constexpr double kSupportSpacing = 9;
constexpr double kLeastShown = 22; ///< so that a view of a track that has just been begun has room for more
constexpr double kTallestSupport = 250;
constexpr double kMostChunkTurn = radians(7.5);
constexpr double kFacetError = 0.008; ///< how far a flat facet may be from the face that the wheels ride on
constexpr double kShortestChunk = 0.25;

class MeshBuilder {
public:
    MeshBuilder(TrackMesh& mesh, const Model& model, const Track& track)
        : mesh_(mesh), model_(model), track_(track), unit_(track.laneWidth()), half_(track.halfWidth()),
          supportSpacing_(std::max(kSupportSpacing * unit_, track.length() / 500)) {}

    void build() {
        for (std::size_t span = 0; span < track_.spans().size(); ++span) {
            if (track_.spans()[span].rigid()) {
                addSpan(span);
            }
            if (span > 0 && track_.isFullSize() &&
                track_.spans()[span].rigid() != track_.spans()[span - 1].rigid()) {
                const std::size_t rigid = track_.spans()[span].rigid() ? span : span - 1;
                mesh_.fittings.push_back(
                    abutmentOf(track_, frameAt(rigid, track_.spans()[span].begin), mesh_.terrain));
            }
        }
        if (const double spare = (kLeastShown * unit_ - track_.length()) / 2; spare > 0) {
            const Frame start = frameAt(0, 0);
            mesh_.outline.push_back(start.point({-spare / 4, spare / 3, 0}));
            mesh_.outline.push_back(start.point({track_.length() + 2 * spare, 0, 0}));
        }
        if (track_.finish()) {
            addFinish(track_.pointAt(track_.stationAt(*track_.finish())).frame);
        }
        if (isRoad() && !track_.closed() && track_.spans().front().solid()) {
            addApron(0, {-kApronBefore, 0});
        }
    }

private:
    bool isRoad() const { return track_.surface() == SurfaceKind::Road; }

    /// Straight on from an end, over a range of metres ahead of it.
    void addApron(double s, Interval range) {
        const Station station = track_.stationAt(s);
        const Frame end = track_.pointAt(station).frame;
        const int count = static_cast<int>(std::ceil((range.most - range.least) / (kLongestChunk * unit_)));
        const auto at = [&](int i) {
            return Frame{end.point({mix(range.least, range.most, 1.0 * i / count), 0, 0}), end.tangent,
                         end.normal, end.binormal};
        };
        for (int i = 0; i < count; ++i) {
            mesh_.chunks.push_back({&track_, SpanKind::Plain, at(i), at(i + 1),
                                    track_.spans()[station.span].grip, false, shouldersAt(s, s)});
        }
    }

    Vec2 shouldersAt(double from, double to) const {
        return {track_.halfWidthAt(from) - half_, track_.halfWidthAt(to) - half_};
    }
    Frame frameAt(std::size_t span, double s) const { return track_.pointAt({span, s}).frame; }

    /// A chord of length L is κ L² / 8 from its arc, and a facet of width w is twist L w / 4 from its face.
    double chunkLengthOf(std::span<const CurvePoint> samples) const {
        double length = kLongestChunk * unit_;
        for (const CurvePoint& point : samples) {
            const double turning =
                std::hypot(point.normalCurvature, point.sideCurvature) + std::abs(point.twist);
            const double close =
                std::min(std::sqrt(8 * kFacetError * unit_ / std::abs(point.normalCurvature)),
                         4 * kFacetError / std::abs(point.twist));
            length = std::min(
                {length, kMostChunkTurn / turning,
                 track_.surface() == SurfaceKind::Wire ? length : std::max(close, kShortestChunk * unit_)});
        }
        return length;
    }

    /// The s at which its chunks begin and end. A long span is taken in stretches, each as finely as its own
    /// shape needs.
    std::vector<double> cutsOf(const Span& span) const {
        const std::span<const CurvePoint> samples = track_.samples(span);
        const double length = span.end - span.begin;
        const int stretches = span.gradesPerMetre == 0
                                  ? 1
                                  : std::max(1, static_cast<int>(length / (2 * kLongestChunk * unit_)));
        std::vector<double> cuts{span.begin};
        for (int k = 0; k < stretches; ++k) {
            const std::size_t each = samples.size() / static_cast<std::size_t>(stretches);
            const auto own = samples.subspan(samples.size() * static_cast<std::size_t>(k) /
                                                 static_cast<std::size_t>(stretches),
                                             span.gradesPerMetre == 0 ? 1 : each);
            const int count = static_cast<int>(std::ceil(length / stretches / chunkLengthOf(own)));
            for (int i = 1; i <= count; ++i) {
                cuts.push_back(span.begin + length * (k + 1.0 * i / count) / stretches);
            }
        }
        cuts.back() = span.end;
        return cuts;
    }

    void addSpan(std::size_t index) {
        const Span& span = track_.spans()[index];
        const bool endsInAir = index + 1 == track_.spans().size() || !track_.spans()[index + 1].solid();
        const std::vector<double> cuts = cutsOf(span);
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            const double from = cuts[i - 1];
            const double to = cuts[i];
            const Chunk chunk{&track_,   span.kind, frameAt(index, from), frameAt(index, to),
                              span.grip, false,     shouldersAt(from, to)};
            if (track_.surface() == SurfaceKind::Wire) {
                mesh_.outline.push_back({chunk.to.position.x,
                                         std::max(mesh_.terrain.floor(), chunk.to.position.y - 4 * unit_),
                                         chunk.to.position.z});
            } else if (endsInAir && i + 1 == cuts.size()) {
                addSupport(index, std::max(from, to - unit_ / 2));
                nextSupport_ = 0;
            } else if (to >= nextSupport_ && span.kind != SpanKind::Loop) {
                const double s = std::clamp(nextSupport_, std::min(from + unit_ / 2, to), to);
                addSupport(index, s);
                nextSupport_ = s + supportSpacing_;
            }
            add(chunk);
        }
    }

    void add(const Chunk& chunk) {
        for (const double side : {-half_, half_}) {
            mesh_.outline.push_back(chunk.from.point({0, unit_, side}));
            mesh_.outline.push_back(chunk.to.point({0, 0, side}));
        }
        mesh_.chunks.push_back(chunk);
    }

    void addSupport(std::size_t span, double s) {
        if (!track_.isFullSize()) { // the engine places the others' piers, which are solid
            addPostsUnder(frameAt(span, s));
        }
    }

    /// A post under each edge, or beside it if there is track below.
    void addPostsUnder(const Frame& at) {
        for (const double side : {-1.0, 1.0}) {
            for (const double reach : {0.8 * half_, half_ + 0.16 * unit_}) {
                const Vec3 top = at.point({0, reach > half_ ? 0 : -0.09 * unit_, side * reach}) -
                                 0.1 * unit_ * (std::abs(at.tangent.y) + std::abs(at.binormal.y)) * kUp;
                Chord post{top, mesh_.terrain.under(top)};
                if (model_.scene.room) {
                    post.to.y = levelUnder(model_.scene.room, post.to.y, top);
                }
                const double height = top.y - post.to.y;
                if (at.normal.y > 0.3 && height > 0 && height < kTallestSupport * unit_ &&
                    !standsOnTrack(post)) {
                    mesh_.fittings.push_back(
                        supportOf(track_, top, post.to, normalised(cross(at.tangent, kUp))));
                    mesh_.outline.push_back(post.to);
                    break;
                }
            }
        }
    }

    bool standsOnTrack(const Chord& post) const {
        const auto touch = model_.surfaces.firstTouch(post, mesh_.terrain.floor(), std::nullopt);
        return touch && touch->location;
    }

    void addFinish(const Frame& line) {
        const Box gate = mesh_.fittings.emplace_back(finishGateOf(track_, line)).bounds();
        mesh_.outline.insert(mesh_.outline.end(), {gate.high, {gate.low.x, gate.high.y, gate.low.z}});
        if (track_.hasRunOut()) {
            const auto at = [&](double lanes) {
                return runOutAt(track_, mesh_.terrain.floor(), lanes * unit_);
            };
            for (int i = 0; i < kRunOutLength; ++i) {
                add({.track = &track_, .from = at(i), .to = at(i + 1), .runOut = true});
            }
            mesh_.fittings.push_back(catcherOf(track_, at(kRunOutLength)));
            if (track_.surface() == SurfaceKind::Toy) {
                addPostsUnder(at(kRunOutLength - 0.5));
            }
        } else if (track_.isFullSize() && track_.endsAtFinish() && track_.spans().back().solid()) {
            addApron(track_.length(), {0, isRoad() ? kApronAfter : kRunOut});
        }
    }

    TrackMesh& mesh_;
    const Model& model_;
    const Track& track_;
    double unit_;
    double half_;
    double supportSpacing_;
    double nextSupport_ = 0; ///< s
};

/// A toy track has one if all that ride it stand abreast.
std::optional<StartGate> startGateOf(const Model& model, std::size_t index) {
    double nose = 0.035; // m ahead of a car's middle
    const Track& track = model.surfaces.tracks()[index];
    std::optional<Location> start;
    for (std::size_t rider = 0; rider < model.scene.riders.size() && track.surface() == SurfaceKind::Toy;
         ++rider) {
        if (const Kinematics own = kinematicsOf(model, model.initial, rider); own.location.track == index) {
            if (own.alongTrack != 0 || (start && start->station.s != own.location.station.s)) {
                return std::nullopt;
            }
            start = own.location;
            const BodyState& body = model.initial.bodies[rider];
            nose = std::max(nose, riderKindOf(body).bumperOf(body).value_or(Bumper()).reach);
        }
    }
    if (!start || model.surfaces.centre(*start).frame.tangent.y > -0.01) { // nothing needs holding back
        return std::nullopt;
    }
    return StartGate{&track, model.surfaces.centre(model.surfaces.ahead(*start, nose + 0.005)).frame};
}

} // namespace

TrackMesh::TrackMesh(const Model& model, std::vector<Vec3> room)
    : terrain(model.surfaces.land(), model.scene.world.floor), outline(std::move(room)) {
    for (std::size_t i = 0; i < model.surfaces.tracks().size(); ++i) {
        MeshBuilder(*this, model, model.surfaces.tracks()[i]).build();
        if (const std::optional<StartGate> gate = startGateOf(model, i)) {
            gates.push_back(*gate);
        }
    }
    for (const auto& [axes, box, bridge] : model.surfaces.roadside().trackPiers()) {
        fittings.emplace_back().addBox(axes, box, kConcrete);
        outline.push_back(axes.position);
    }
    const Room indoors = model.scene.room.value_or(Room());
    for (const Furniture& furniture : indoors.furniture) {
        constexpr QRgb kWood = 0xffc79a63;
        for (Box solid : solidsOf(furniture, terrain.floor())) {
            solid.high.y -= 0.004; // under a track that lies on it
            fittings.emplace_back().addBox({}, solid, kWood);
            outline.insert(outline.end(), {solid.low, solid.high});
        }
    }
    std::ranges::transform(model.surfaces.bufferStops(), std::back_inserter(fittings), bufferStopAt);
    if (outline.empty()) {
        outline = {{-0.5, terrain.floor(), -0.5}, {0.5, terrain.floor() + 0.5, 0.5}};
    }
    for (const Vec3 point : outline) {
        bounds.add(point);
    }
    const auto isWire = [](const Track& track) { return track.surface() == SurfaceKind::Wire; };
    flat = std::ranges::all_of(model.surfaces.tracks(), isWire) &&
           bounds.high.z - bounds.low.z < 0.05 * norm(bounds.high - bounds.low);
}

bool TrackMesh::deep() const {
    const Vec3 size = bounds.high - bounds.low;
    return std::min(size.x, size.z) > 0.4 * std::max(size.x, size.z) && !chunks.empty() &&
           std::min(size.x, size.z) > 4 * chunks.front().track->halfWidth();
}

} // namespace trackyard::ui
