#pragma once

#include "kinds/bridge/bridge.h"
#include "ui/viewport/kind_ui.h"

namespace trackyard::ui {

inline constexpr QRgb kTensionColour = 0xff0a6ee0;
inline constexpr QRgb kCompressionColour = 0xffe02b20;
inline constexpr QRgb kDangerColour = 0xffffd21f;
inline constexpr double kNearFailure = 0.8; ///< the utilisation from which a member glows

/// From grey towards the colour of its force, which is full at failure.
QRgb memberColour(const bridge::Stress& stress);
/// In px, on the editor's sheet: heavier members are drawn wider, and all of them thinner in a crowd.
double memberWidth(const bridge::Structure& structure, std::size_t member, double scale);

/// One bridge at the instant that is drawn. One without a width is shown on both sides of its road.
class BridgeDrawable : public StructureDrawable {
public:
    /// Until something breaks, its deflection is drawn `magnification` times as large.
    BridgeDrawable(const Snapshot& snapshot, std::size_t index, double magnification);

    const bridge::State& state() const { return state_; }
    const Deck& deck() const { return deck_; }
    /// Where a point of its plane is, on the side of the road that the eye is on.
    Vec3 nearSide(const Projection& projection, Vec2 point) const;
    Vec2 placeOf(std::size_t node) const { return positions_[node]; }
    Vec3 shiftAt(const Location& at) const override;

    void addTo(Mesh& mesh) const override;
    std::vector<Chunk> deckChunks() const override;
    std::vector<Tag> addMarks(Canvas& canvas, const Projection& projection, const Snapshot& snapshot,
                              const Overlays& overlays) const override;

private:
    /// `side` is 1 for the right of the road, and −1 for its left.
    void addSide(Mesh& mesh, double side, std::span<const bridge::Stress> stresses) const;
    /// As it is drawn, in the plane.
    Vec2 pointOn(std::size_t member, double fraction) const;
    /// The same, counted along the road.
    Vec2 pointOnPlank(std::size_t plank, double fraction) const;
    /// How many straight pieces it is drawn in.
    int piecesOf(std::size_t member) const;
    void addCrossSticks(Mesh& mesh) const;
    void addPier(Mesh& mesh, std::size_t node) const;
    void addCrossBeams(Mesh& mesh) const;

    const Model& model_;
    const bridge::State& state_;
    const Deck& deck_;
    double halfWidth_ = 0; ///< m from the plane to each side; 0 without a road
    std::vector<Vec2> positions_;
    std::vector<bridge::Flexure> members_;
    double magnification_ = 1;
};

/// Points that a view of the whole bridge must show.
std::vector<Vec3> outlineOf(const Model& model, std::size_t bridge);

} // namespace trackyard::ui
