#include "edit/sections.h"

#include "core/variant.h"

#include <map>
#include <numeric>

namespace trackyard::edit {
namespace {

/// A letter for each piece: u and d for bends up and down, l and r for turns, s for a straight and g for a
/// gap.
std::string spellingOf(std::span<const Piece> pieces) {
    std::string letters;
    for (const Piece& piece : pieces) {
        letters += std::visit(Overloaded{[](const Bend& bend) { return bend.angle < 0 ? 'd' : 'u'; },
                                         [](const Turn& turn) { return turn.angle < 0 ? 'r' : 'l'; },
                                         [](const Straight&) { return 's'; }, [](const Gap&) { return 'g'; },
                                         [](const auto&) { return '?'; }},
                              piece.shape);
    }
    return letters;
}

} // namespace

std::vector<std::size_t> PieceRange::indices() const {
    std::vector<std::size_t> all(size());
    std::iota(all.begin(), all.end(), first);
    return all;
}

bool isLevel(const TrackPose& pose) {
    constexpr double kTilt = 1e-6; // rad
    return std::abs(std::remainder(pose.pitch, 2 * kPi)) < kTilt &&
           std::abs(std::remainder(pose.bank, 2 * kPi)) < kTilt;
}

PieceRange sectionAt(std::span<const PlacedPiece> layout, std::size_t piece) {
    PieceRange range{piece, piece + 1};
    while (range.first > 0 && range.size() <= kLongestSection && !isLevel(layout[range.first - 1].exit())) {
        --range.first;
    }
    while (range.end < layout.size() && range.size() <= kLongestSection &&
           !isLevel(layout[range.end - 1].exit())) {
        ++range.end;
    }
    return range.size() <= kLongestSection && isLevel(layout[range.end - 1].exit())
               ? range
               : PieceRange{piece, piece + 1};
}

std::optional<PieceRange> startingRamp(const TrackSpec& track) {
    TrackPose pose = poseOf(track.start);
    for (std::size_t i = 0; track.start.pitch < 0 && i < std::min(track.pieces.size(), kLongestSection);
         ++i) {
        pose = place(track.pieces[i], pose).exit();
        if (isLevel(pose)) {
            return PieceRange{0, i + 1};
        }
    }
    return std::nullopt;
}

std::optional<Block> blockOf(const TrackSpec& track, PieceRange section) {
    using enum Block;
    static const std::map<std::string, Block> shapes{
        {"su", Ramp},    {"dsu", Ramp},       {"udu", Hill},       {"dud", Dip},
        {"usd", Grade},  {"usg", Jump},       {"ug", Jump},        {"usgu", Jump},
        {"usgsu", Jump}, {"sls", BankedLeft}, {"srs", BankedRight}};
    const auto found =
        shapes.find(spellingOf(std::span(track.pieces).subspan(section.first, section.size())));
    return found == shapes.end() ? std::nullopt : std::optional(found->second);
}

} // namespace trackyard::edit
