#include "edit/forms.h"

#include "edit/blocks.h"
#include "edit/hill_edits.h"
#include "edit/ramp_edits.h"
#include "edit/scene_edits.h"
#include "world/scene_path.h"

#include <utility>

namespace trackyard::edit {
namespace {

Form mendingForm(const std::string& path, std::function<Fields(Draft&)> fields) {
    return {path, std::move(fields), [path](Draft& draft, const std::string& key, const Value& value) {
                assignParameter(draft.scene, path + key, value);
                mend(draft);
            }};
}

/// A file gives an arc's way by the sign of its angle. In a form, that would let a typed 45 turn a right turn
/// left.
void splitAngle(Fields& table, double& angle, Words ways) {
    const auto size =
        std::ranges::find(table, "angle", [](const Field& field) { return field.parameter.key; });
    size->parameter.help = "How far it goes round.";
    size->parameter.limits.least = 0;
    size->get = [&angle] { return Value(std::abs(angle)); };
    size->put = [&angle](const Value& value) { angle = std::copysign(std::get<double>(value), angle); };
    table.insert(size + 1, {{"direction", "Direction", "Which way it goes."},
                            ValueType::Choice,
                            ways,
                            [&angle, ways] { return Value(std::string(ways[std::signbit(angle) ? 1 : 0])); },
                            [&angle, ways](const Value& way) {
                                angle = std::copysign(angle, toText(way) == ways[0] ? 1.0 : -1.0);
                            }});
}

Fields pieceFields(Piece& piece, SurfaceKind surface) {
    static constexpr std::array<std::string_view, 2> kTurnWays{"left", "right"};
    static constexpr std::array<std::string_view, 2> kBendWays{"up", "down"};
    Fields table = fields(piece);
    const bool crosses = std::holds_alternative<Crossing>(piece.shape);
    std::erase_if(table, [&](const Field& field) {
        const std::string_view key = field.parameter.key;
        if (key == "speed_limit") {
            return surface < SurfaceKind::Road;
        }
        return key == "grip" ? surface != SurfaceKind::Road : crosses;
    });
    if (auto* turn = std::get_if<Turn>(&piece.shape)) {
        splitAngle(table, turn->angle, kTurnWays);
    } else if (auto* bend = std::get_if<Bend>(&piece.shape)) {
        splitAngle(table, bend->angle, kBendWays);
    }
    return table;
}

/// Loops that stepped aside by just the track's width go on doing so when that changes.
void keepLoopsClear(TrackSpec& track, double before, double now) {
    for (Piece& piece : track.pieces) {
        if (auto* loop = std::get_if<Loop>(&piece.shape);
            loop != nullptr && std::abs(loop->offset) == before) {
            loop->offset = std::copysign(now, loop->offset);
        }
    }
}

} // namespace

Fields without(Fields table, std::string_view key) {
    std::erase_if(table, [key](const Field& field) { return field.parameter.key == key; });
    return table;
}

Form plainForm(const std::string& path, std::function<Fields(Draft&)> fields) {
    return {path, std::move(fields), [path](Draft& draft, const std::string& key, const Value& value) {
                setParameter(draft.scene, path + key, value);
            }};
}

Form sceneForm() {
    return plainForm("", [](Draft& draft) { return fields(draft.scene); });
}

Form worldForm() {
    return plainForm("world.", [](Draft& draft) { return fields(draft.scene.world); });
}

Form trackForm(const Draft& draft) {
    const std::string path = draft.track().id + '.';
    return {path,
            [](Draft& own) {
                const SurfaceKind surface = own.track().surface;
                return without(
                    without(fields(own.track()), surface == SurfaceKind::Rail ? "judged_by" : "buffer_stops"),
                    surface == SurfaceKind::Toy ? "" : "rolling");
            },
            [path](Draft& own, const std::string& key, const Value& value) {
                const SurfaceKind surface = own.track().surface;
                const int lanes = own.track().lanes;
                assignParameter(own.scene, path + key, value);
                keepLoopsClear(own.track(), usualSideStep(surface, lanes),
                               usualSideStep(surface, own.track().lanes));
                if (own.track().surface != surface) {
                    setSurface(own, std::exchange(own.track().surface, surface));
                } else if (key == "laps") {
                    setLaps(own, own.track().laps);
                } else if (key != "finish") { // one that was typed past the end is refused, not moved
                    mend(own);
                }
            }};
}

Form startForm(const Draft& draft) {
    Form form = mendingForm(draft.track().id + ".start.", [](Draft& own) {
        Fields table = fields(own.track().start);
        table.resize(own.track().curve ? 1 : table.size()); // a curve sets its own angles
        return table;
    });
    form.set = [set = form.set](Draft& own, const std::string& key, const Value& value) {
        const double height = own.track().start.at.y;
        set(own, key, value);
        own.heights = own.track().start.at.y != height ? Heights::Typed : own.heights;
    };
    return form;
}

Form switchForm(const Draft& draft, std::optional<SwitchSpec> TrackSpec::* end) {
    const std::string path = draft.track().id + (end == &TrackSpec::leaves ? ".leaves." : ".joins.");
    return {path, [end](Draft& own) { return fields((own.track().*end).value()); },
            [path](Draft& own, const std::string& key, const Value& value) {
                setParameter(own.scene, path + key, value); // a place past the end is refused, not moved
                mend(own);
            }};
}

Form pieceForm(const Draft& draft, std::size_t piece) {
    Form form = mendingForm(draft.track().id + ".pieces." + std::to_string(piece) + '.', [piece](Draft& own) {
        return pieceFields(own.track().pieces.at(piece), own.track().surface);
    });
    form.set = [piece, set = form.set](Draft& own, const std::string& key, const Value& value) {
        if (key != "angle" && key != "direction") {
            set(own, key, value);
            return;
        }
        Piece signedArc = own.track().pieces.at(piece);
        findField(pieceFields(signedArc, own.track().surface), key).setOrClear(value);
        set(own, "angle", findField(fields(signedArc), "angle").get());
    };
    return form;
}

Form rampForm(const Draft& draft) {
    return {draft.track().id + ".pieces.0.", [](Draft& own) { return rampFields(own.track()); },
            [](Draft& own, const std::string& key, const Value& value) {
                setInRamp(own, key, std::get<double>(findField(rampFields(own.track()), key).checked(value)));
            },
            "length"};
}

Form hillForm(const Draft& draft, PieceRange hill) {
    return {draft.track().id + ".pieces." + std::to_string(hill.first + 1) + '.',
            [hill](Draft& own) { return hillFields(own.track(), hill); },
            [hill](Draft& own, const std::string& key, const Value& value) {
                setInHill(own, hill, key,
                          std::get<double>(findField(hillFields(own.track(), hill), key).checked(value)));
            },
            "radius"};
}

Form placementForm(const Draft& draft) {
    const std::string path = draft.rider().id + '.';
    return {path,
            [](Draft& own) { return without(placementFields(own.rider()), "model"); }, // the garage sets it
            [path](Draft& own, const std::string& key, const Value& value) {
                setParameter(own.scene, path + key, value);
                if (key == "track") {
                    own.selection.track = trackOf(own.rider(), own.scene);
                    own.selection.pieces.clear();
                    own.rider().lane = std::min(own.rider().lane, own.track().lanes);
                    mend(own);
                }
            }};
}

Form vehicleForm(const Draft& draft) {
    return plainForm(draft.rider().id + '.', [](Draft& own) { return fields(own.rider().vehicle); });
}

Field measuredField(double value, const Parameter& parameter) {
    const auto kept = std::make_shared<double>(value);
    Field field = numberField(*kept, parameter);
    field.get = [kept] { return Value(*kept); };
    return field;
}

} // namespace trackyard::edit
