// Most presets stand with pinned joints too. So the beam is a shallow lattice girder, and the arch's rib is a
// truss.

#include "kinds/bridge/presets.h"

#include "core/quantity.h"
#include "kinds/bridge/load_test.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace trackyard::bridge {
namespace {

/// Draws in bays: the road's nodes b0, b1 … are one bay apart.
class Sketch {
public:
    Sketch(double span, int bays, Support farEnd, const Make& make)
        : bays_(bays), bay_(span / bays), make_(make) {
        for (int i = 0; i <= bays; ++i) {
            node("b", i, i, 0);
        }
        spec_.nodes.front().support = Support::Pin;
        spec_.nodes.back().support = farEnd;
        for (int i = 0; i < bays; ++i) {
            Member& deck = bar("deck", road(i), road(i + 1));
            makeOf(deck, make.road.value_or(make.bar));
            deck.road = true;
        }
    }

    int bays() const { return bays_; }
    static std::string road(int i) { return fmt::format("b{}", i); }

    std::string node(std::string_view row, int i, double x, double y, Support support = Support::None) {
        return spec_.nodes
            .emplace_back(Node{fmt::format("{}{}", row, i), {tidied(x * bay_), tidied(y * bay_)}, support})
            .id;
    }

    Member& bar(const std::string& role, const std::string& from, const std::string& to) {
        Member& member =
            spec_.members.emplace_back(Member{fmt::format("{}{}", role, counts_[role]++), {from, to}});
        makeOf(member, make_.bar);
        return member;
    }

    void cable(const std::string& role, const std::string& from, const std::string& to) {
        makeOf(bar(role, from, to), make_.cable);
    }

    /// A zigzag on the road, and a chord along its points.
    void zigzag(std::string_view row, const std::string& chord, double height) {
        std::string last;
        for (int i = 0; i < bays_; ++i) {
            const std::string point = node(row, i, i + 0.5, height);
            bar(height > 0 ? "up" : "down", road(i), point);
            bar(height > 0 ? "down" : "up", point, road(i + 1));
            if (i > 0) {
                bar(chord, last, point);
            }
            last = point;
        }
    }

    /// A tower on each end of the road, tied back to an anchor. Their tops are t0 and t1.
    void towers(double height, double backSpan) {
        for (const int end : {0, 1}) {
            const std::string top = node("t", end, end * bays_, height);
            bar("tower", road(end * bays_), top);
            cable("backstay", node("anchor", end, end == 0 ? -backSpan : bays_ + backSpan, 0, Support::Pin),
                  top);
        }
    }

    Spec finished() { return std::move(spec_); }

private:
    int bays_;
    double bay_;
    const Make& make_;
    Spec spec_;
    std::map<std::string, int> counts_;
};

/// Pratt's diagonals slope down towards the middle, and are in tension. Howe's slope up, and are in
/// compression.
void addPanels(Sketch& sketch, Preset preset) {
    const int bays = sketch.bays();
    const auto top = [](int i) { return fmt::format("t{}", i); };
    for (int i = 1; i < bays; ++i) {
        sketch.bar("post", Sketch::road(i), sketch.node("t", i, i, 1.25));
    }
    sketch.bar("end", Sketch::road(0), top(1));
    sketch.bar("end", top(bays - 1), Sketch::road(bays));
    for (int i = 1; i + 1 < bays; ++i) {
        const bool falls = (2 * i < bays) == (preset == Preset::Pratt);
        sketch.bar("top", top(i), top(i + 1));
        sketch.bar("diagonal", falls ? top(i) : Sketch::road(i), falls ? Sketch::road(i + 1) : top(i + 1));
    }
}

/// 0 at the ends of the road, and 1 in its middle.
double parabola(const Sketch& sketch, double x) {
    return 4 * x * (sketch.bays() - x) / (sketch.bays() * sketch.bays());
}

/// A crescent between two parabolas, from which the road hangs.
void addArch(Sketch& sketch) {
    std::string inner = Sketch::road(0);
    std::string outer;
    for (int i = 0; i < sketch.bays(); ++i) {
        const bool last = i + 1 == sketch.bays();
        const std::string nextOuter = sketch.node("t", i, i + 0.5, 2.4 * parabola(sketch, i + 0.5) + 0.3);
        const std::string nextInner =
            last ? Sketch::road(i + 1) : sketch.node("r", i + 1, i + 1, 2 * parabola(sketch, i + 1));
        sketch.bar("rib", inner, nextInner);
        sketch.bar("up", inner, nextOuter);
        sketch.bar("down", nextOuter, nextInner);
        if (i > 0) {
            sketch.bar("top", outer, nextOuter);
            sketch.cable("hanger", inner, Sketch::road(i));
        }
        inner = nextInner;
        outer = nextOuter;
    }
}

/// Posts, and a top chord that is level or a parabola.
void addOpenPanels(Sketch& sketch, Preset preset) {
    const bool arched = preset == Preset::TiedArch;
    std::string last = arched ? Sketch::road(0) : std::string();
    for (int i = arched ? 1 : 0; i <= sketch.bays() - (arched ? 1 : 0); ++i) {
        const std::string top = sketch.node("t", i, i, arched ? 1.6 * parabola(sketch, i) : 1);
        sketch.bar(arched ? "hanger" : "post", Sketch::road(i), top);
        if (!last.empty()) {
            sketch.bar("top", last, top);
        }
        last = top;
    }
    if (arched) {
        sketch.bar("top", last, Sketch::road(sketch.bays()));
    }
}

void addSuspension(Sketch& sketch) {
    constexpr double kTower = 2.5;
    sketch.towers(kTower, 3);
    std::string last = "t0";
    for (int i = 1; i < sketch.bays(); ++i) {
        const std::string clamp = sketch.node("c", i, i, kTower - 2 * parabola(sketch, i));
        sketch.cable("main", last, clamp);
        sketch.cable("hanger", clamp, Sketch::road(i));
        last = clamp;
    }
    sketch.cable("main", last, "t1");
    sketch.zigzag("u", "bottom", -0.3); // which spreads a load along the cable
}

void addStays(Sketch& sketch) {
    sketch.towers(3, 2.5);
    for (int i = 1; i < sketch.bays(); ++i) {
        if (2 * i <= sketch.bays()) {
            sketch.cable("stay", "t0", Sketch::road(i));
        }
        if (2 * i >= sketch.bays()) {
            sketch.cable("stay", "t1", Sketch::road(i));
        }
    }
}

/// The next heavier section of its material, or one like it with twice the area.
Section heavier(const Section& section, const Catalogue& stock) {
    const auto next = std::ranges::find_if(stock.sections, [&](const Section& other) {
        return other.material == section.material && other.area > section.area;
    });
    return next != stock.sections.end()
               ? *next
               : Section{"", section.material, 2 * section.area, 4 * section.secondMoment, section.kind};
}

/// The part of a make that must be heavier for a bridge to meet its brief, if one must.
Section* weakPartOf(Make& make, const Structure& structure, const Brief& brief, Preset preset) {
    constexpr double kGravity = 9.81;
    constexpr double kMostSag = 1.0 / 150; // of the span
    const Assessment loaded = assess(structure, testLoading(structure, {}, brief.load, kGravity));
    const Member* weakest =
        loaded.folds() || loaded.holds() ? nullptr : &structure.spec.members[loaded.weakest()];
    if (!loaded.holds() || -loaded.rest->positions[midSpan(structure)].y > kMostSag * brief.span) {
        const bool hangs =
            preset == Preset::Suspension || preset == Preset::CableStayed; // its cables must do the work
        const bool cableFirst = (hangs && make.cable.area < make.bar.area / 3) ||
                                (weakest != nullptr && weakest->kind == MemberKind::Cable);
        return cableFirst ? &make.cable : &make.bar;
    }
    const double bay = structure.elements.front().length;
    for (const double x : {bay / 2, brief.span / 4 + bay / 2, brief.span / 2 - bay / 2}) {
        Loading loading{.gravity = kGravity};
        addOnRoad(loading, structure, x, brief.axle);
        if (const Assessment crossed = assess(structure, loading); !crossed.holds()) {
            const Member& member = structure.spec.members[crossed.folds() ? 0 : crossed.weakest()];
            Section& other = member.kind == MemberKind::Cable ? make.cable : make.bar;
            return member.road ? &make.road.value() : &other;
        }
    }
    return nullptr;
}

} // namespace

void makeOf(Member& member, const Section& section) {
    member.kind = section.kind;
    member.area = section.area;
    member.secondMoment = section.secondMoment;
    member.material = section.material;
    member.ownMaterial.reset();
    member.stiffness.reset();
    member.depth.reset();
}

Spec presetOf(Preset preset, double span, const Make& make) {
    const bool thrusts =
        preset == Preset::Arch || preset == Preset::Suspension || preset == Preset::CableStayed;
    const bool fine = preset == Preset::Beam || preset == Preset::Suspension || preset == Preset::CableStayed;
    Sketch sketch(span, fine ? 12 : 8, thrusts ? Support::Pin : Support::Roller, make);
    switch (preset) {
    case Preset::Beam: sketch.zigzag("u", "bottom", -0.6); break;
    case Preset::Warren: sketch.zigzag("t", "top", 1); break;
    case Preset::Pratt:
    case Preset::Howe: addPanels(sketch, preset); break;
    case Preset::Arch: addArch(sketch); break;
    case Preset::Suspension: addSuspension(sketch); break;
    case Preset::CableStayed: addStays(sketch); break;
    case Preset::Vierendeel:
    case Preset::TiedArch: addOpenPanels(sketch, preset); break;
    }
    Spec spec = sketch.finished();
    spec.joints = needsRigidJoints(preset) ? Joints::Rigid : Joints::Pinned;
    return spec;
}

Spec designed(Preset preset, const Brief& brief, const Catalogue& stock) {
    const Section lightest = heavier({"", brief.material, 1e-10, 1e-21}, stock);
    Make make{lightest, heavier({"", brief.cable, 1e-10, 1e-21, MemberKind::Cable}, stock), lightest};
    Spec spec;
    for (int i = 0; i < 60; ++i) {
        spec = presetOf(preset, brief.span, make);
        spec.materials = stock.materials;
        spec.joints = std::max(spec.joints, brief.joints);
        spec.width = brief.width;
        spec.topBracing = brief.topBracing;
        Section* weak = weakPartOf(make, Structure(spec), brief, preset);
        if (weak == nullptr || weak->area > 10) { // or else its own weight is too much for the material
            break;
        }
        *weak = heavier(*weak, stock);
        make.road = make.road->area > make.bar.area ? make.road : make.bar;
    }
    return spec;
}

} // namespace trackyard::bridge
