#include "edit/inventory_edits.h"

#include "core/quantity.h"
#include "core/variant.h"
#include "edit/sections.h"
#include <numeric>

namespace trackyard::edit {
namespace {

using Type = OwnedPart::Type;

constexpr double kGive = 0.005;         ///< m that a run of pieces can be out by, and still be built
constexpr double kLeastStraight = 0.01; ///< m

/// So many of each of the inventory's parts.
struct Choice {
    std::vector<int> counts;
    double length = kInfinity; ///< m
};

/// Hands out an inventory's parts, in the order of the track.
class PartsBox {
public:
    explicit PartsBox(const Scene& scene) : parts_(scene.inventory.value_or(Inventory()).parts) {
        used_.resize(parts_.size());
        for (std::size_t i = 0; i < parts_.size(); ++i) {
            if (parts_[i].type == Type::Straight) {
                straights_.push_back(i);
            }
        }
        std::ranges::stable_sort(straights_, std::greater(),
                                 [this](std::size_t i) { return parts_[i].size; });
    }

    const std::vector<int>& used() const { return used_; }
    const std::vector<OwnedPart>& missing() const { return missing_; }

    /// The straights that come nearest to a length (m), and reach at least `least`. It keeps to those that
    /// are left, unless others would come much nearer.
    Choice straightsFor(double length, double least, int lanes, double tolerance) const {
        const Choice fromLeft = nearest(length, least, lanes);
        return std::abs(fromLeft.length - length) <= tolerance ? fromLeft : nearest(length, least, 0);
    }
    double shortestStraight() const { return straights_.empty() ? 0 : parts_[straights_.back()].size; }

    /// The one of that type whose size is nearest. Of turns that tie, the one whose angle serves best.
    const OwnedPart* nearestTo(const OwnedPart& wanted) const {
        const auto miss = [&](const OwnedPart& part) {
            const double turn =
                wanted.type == Type::Turn ? std::abs(countFor(wanted, part) * part.angle - wanted.angle) : 0;
            return std::tuple(part.type != wanted.type, std::abs(part.size - wanted.size), turn, -part.angle);
        };
        const auto best = std::ranges::min_element(parts_, {}, miss);
        return best != parts_.end() && best->type == wanted.type ? &*best : nullptr;
    }
    static int countFor(const OwnedPart& wanted, const OwnedPart& part) {
        return wanted.type == Type::Turn
                   ? std::max(1, static_cast<int>(std::lround(wanted.angle / part.angle)))
                   : 1;
    }

    /// Its count is that of the lanes. Returns what each lane takes, in order.
    std::vector<OwnedPart> take(const OwnedPart& wanted) {
        std::vector<OwnedPart> taken;
        const auto use = [&](std::size_t part, int count) {
            used_[part] += wanted.count * count;
            taken.emplace_back(parts_[part]).count = count;
        };
        if (wanted.type == Type::Straight) {
            if (const Choice choice = straightsFor(wanted.size, 0, wanted.count, kGive);
                std::abs(choice.length - wanted.size) <= kGive) {
                for (const std::size_t part : straights_) {
                    if (choice.counts[part] > 0) {
                        use(part, choice.counts[part]);
                    }
                }
                return taken;
            }
        } else if (const OwnedPart* part = nearestTo(wanted);
                   part != nullptr && std::abs(part->size - wanted.size) <= kGive &&
                   (wanted.type != Type::Turn ||
                    std::abs(countFor(wanted, *part) * part->angle - wanted.angle) < 0.5)) {
            use(static_cast<std::size_t>(part - parts_.data()), countFor(wanted, *part));
            return taken;
        }
        const auto same = std::ranges::find_if(missing_, [&](const OwnedPart& part) {
            return part.type == wanted.type && std::abs(part.size - wanted.size) < 1e-6 &&
                   part.angle == wanted.angle;
        });
        same == missing_.end() ? missing_.push_back(wanted) : void(same->count += wanted.count);
        taken.emplace_back(wanted).count = 1;
        return taken;
    }

private:
    /// The longest pieces first, with a few fewer of each tried too. With no `lanes`, there are as many as it
    /// takes.
    Choice nearest(double length, double least, int lanes) const {
        constexpr int kMostTries = 4000;
        constexpr int kMostFewer = 6;
        Choice best;
        std::vector<int> counts(parts_.size());
        int tries = 0;
        const auto search = [&](const auto& self, std::size_t next, double sum) -> void {
            if (sum >= least && sum > 0 && std::abs(sum - length) < std::abs(best.length - length) - 1e-9) {
                best = {counts, sum};
            }
            if (next == straights_.size() || sum >= length || ++tries > kMostTries) {
                return;
            }
            const std::size_t part = straights_[next];
            int most = static_cast<int>(std::ceil((length - sum) / parts_[part].size));
            most = lanes > 0 ? std::clamp((parts_[part].count - used_[part]) / lanes, 0, most) : most;
            for (int count = most; count >= std::max(0, most - kMostFewer); --count) {
                counts[part] = count;
                self(self, next + 1, sum + count * parts_[part].size);
            }
            counts[part] = 0;
        };
        search(search, 0, 0);
        return best;
    }

    std::vector<OwnedPart> parts_;
    std::vector<std::size_t> straights_; ///< the longest first
    std::vector<int> used_;
    std::vector<OwnedPart> missing_;
};

bool flexes(const PieceShape& shape) {
    return std::holds_alternative<Straight>(shape) || std::holds_alternative<Bend>(shape);
}

std::optional<OwnedPart> mouldedPart(const PieceShape& shape, int lanes) {
    using Found = std::optional<OwnedPart>;
    return std::visit(
        Overloaded{[&](const Turn& turn) -> Found {
                       return OwnedPart{Type::Turn, turn.radius, std::abs(turn.angle), lanes};
                   },
                   [&](const Loop& loop) -> Found {
                       return OwnedPart{.type = Type::Loop, .size = loop.radius, .count = lanes};
                   },
                   [&](const Booster& booster) -> Found {
                       return OwnedPart{.type = Type::Booster, .size = booster.length, .count = lanes};
                   },
                   [](const auto&) -> Found { return std::nullopt; }},
        shape);
}

/// The straights and bends from this one on.
PieceRange runFrom(std::span<const PlacedPiece> layout, std::size_t first) {
    PieceRange run{first, first};
    while (run.end < layout.size() && flexes(layout[run.end].shape)) {
        ++run.end;
    }
    return run;
}

double lengthOfRun(std::span<const PlacedPiece> layout, PieceRange run) {
    return layout[run.end - 1].s + layout[run.end - 1].length - layout[run.first].s;
}

std::vector<LaidParts> takeAll(PartsBox& box, const TrackSpec& track) {
    const std::vector<PlacedPiece> layout =
        track.surface == SurfaceKind::Toy && !track.curve ? layOut(track).pieces : std::vector<PlacedPiece>();
    std::vector<LaidParts> laid;
    for (std::size_t i = 0; i < layout.size();) {
        const PieceRange run = runFrom(layout, i);
        if (run.size() > 0) {
            double s = layout[i].s;
            for (const OwnedPart& part : box.take({.size = lengthOfRun(layout, run), .count = track.lanes})) {
                laid.push_back({part, s, part.size});
                s += part.count * part.size;
            }
        } else if (const std::optional<OwnedPart> part = mouldedPart(layout[i].shape, track.lanes)) {
            const OwnedPart taken = box.take(*part).front();
            laid.push_back({taken, layout[i].s, layout[i].length / taken.count});
        }
        i = std::max(i + 1, run.end);
    }
    return laid;
}

void snapMoulded(const PartsBox& box, PieceShape& shape) {
    const std::optional<OwnedPart> wanted = mouldedPart(shape, 1);
    if (const OwnedPart* part = wanted ? box.nearestTo(*wanted) : nullptr) {
        std::visit(Overloaded{[&](Turn& turn) {
                                  turn = {part->size,
                                          std::copysign(PartsBox::countFor(*wanted, *part) * part->angle,
                                                        turn.angle)};
                              },
                              [&](Loop& loop) { loop.radius = part->size; },
                              [&](Booster& booster) { booster.length = part->size; }, [](const auto&) {}},
                   shape);
    }
}

/// Returns where the run now ends, as it may have gained a straight.
std::size_t snapRun(Draft& draft, PartsBox& box, PieceRange run) {
    TrackSpec& track = draft.track();
    const std::vector<PlacedPiece> layout =
        placeAll(std::span(track.pieces).first(run.end), poseOf(track.start), 0);
    const double length = lengthOfRun(layout, run);
    std::optional<std::size_t> chosen;
    const auto rank = [&](std::size_t i) {
        return std::pair(isLevel(layout[i].start), std::ranges::binary_search(draft.selection.pieces, i));
    };
    const bool endsLevel = isLevel(layout.back().exit());
    for (const std::size_t i : run.indices()) {
        if (std::holds_alternative<Straight>(layout[i].shape) && (rank(i).first || !endsLevel) &&
            (!chosen || rank(i) >= rank(*chosen))) {
            chosen = i;
        }
    }
    const double rest = length - (chosen ? layout[*chosen].length : 0);
    const double snapped = box.straightsFor(std::max(length, rest + kLeastStraight), rest + kLeastStraight,
                                            track.lanes, box.shortestStraight())
                               .length;
    const bool fits = std::abs(box.straightsFor(length, 0, track.lanes, kGive).length - length) <= 1e-6;
    const bool changes = !fits && snapped < kInfinity && (chosen || endsLevel);
    box.take({.size = changes ? snapped : length, .count = track.lanes});
    if (changes && chosen) {
        std::get<Straight>(track.pieces[*chosen].shape).length = tidied(snapped - rest);
    } else if (changes) {
        track.pieces.insert(track.pieces.begin() + static_cast<std::ptrdiff_t>(run.end),
                            {Straight{tidied(snapped - rest)}});
        for (std::size_t& selected : draft.selection.pieces) {
            selected += selected >= run.end ? 1 : 0;
        }
        return run.end + 1;
    }
    return run.end;
}

} // namespace

PartsList partsListOf(const Scene& scene) {
    PartsBox box(scene);
    std::vector<std::vector<LaidParts>> laid;
    laid.reserve(scene.tracks.size());
    for (const TrackSpec& track : scene.tracks) {
        laid.push_back(takeAll(box, track));
    }
    return {box.used(), box.missing(), laid};
}

Inventory usualInventory() {
    return {{{.size = 0.6, .count = 4},
             {.size = 0.3, .count = 12},
             {Type::Turn, 0.3, 90, 4},
             {.type = Type::Loop, .size = 0.12},
             {.type = Type::Booster, .size = 0.12}},
            false};
}

void snapToInventory(Draft& draft) {
    if (!draft.scene.inventory || !draft.scene.inventory->snaps || !draft.hasTrack() ||
        draft.track().surface != SurfaceKind::Toy) {
        return;
    }
    PartsBox box(draft.scene);
    for (std::size_t i = 0; i < draft.selection.track; ++i) {
        takeAll(box, draft.scene.tracks[i]);
    }
    std::vector<Piece>& pieces = draft.track().pieces;
    for (std::size_t i = 0; i < pieces.size();) {
        const auto end = std::ranges::find_if_not(pieces.begin() + static_cast<std::ptrdiff_t>(i),
                                                  pieces.end(), flexes, &Piece::shape);
        if (const PieceRange run{i, static_cast<std::size_t>(end - pieces.begin())}; run.size() > 0) {
            i = snapRun(draft, box, run);
        } else {
            snapMoulded(box, pieces[i++].shape);
        }
    }
    mend(draft);
}

} // namespace trackyard::edit
