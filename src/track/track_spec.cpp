#include "track/track_spec.h"

#include "core/input_error.h"
#include "core/tick.h"

#include <fmt/core.h>

#include <array>

namespace trackyard {
namespace {

constexpr std::array<std::string_view, 4> kSurfaceWords{"toy", "wire", "road", "rail"};
constexpr std::array<std::string_view, 3> kFinishWords{"auto", "none", "end"};
constexpr std::array<std::string_view, 4> kStopWords{"none", "start", "end", "both"};
constexpr std::array<std::string_view, 2> kJudgingWords{"middle", "nose"};
constexpr std::size_t kMostThrows = 1000;

/// A finish typed as the track's length, rounded, means the end. In metres.
constexpr double kFinishRounding = 1e-6;

Field finishField(Finish& finish) {
    const auto get = [&finish] {
        const auto* rule = std::get_if<FinishRule>(&finish);
        return rule ? Value(std::string(kFinishWords.at(static_cast<std::size_t>(*rule))))
                    : Value(std::get<double>(finish));
    };
    const auto put = [&finish](const Value& value) {
        const auto rule = findWord(toText(value), kFinishWords);
        finish = rule ? Finish(static_cast<FinishRule>(*rule)) : Finish(std::get<double>(value));
    };
    return {{"finish", "Finish line",
             "Distance of the finish line. auto is the same as end, but it is none on a wire, and before a "
             "buffer stop or a switch. With none or null, riders leave the end.",
             Unit::Metre, kDistanceLimits},
            ValueType::Number,
            kFinishWords,
            get,
            put};
}

void validateSwitch(SwitchSpec& spec, const TrackSpec& track) {
    validate(fields(spec));
    if (track.surface != SurfaceKind::Rail || track.lanes != 1 || track.curve || track.laps > 0) {
        throw InputError(
            "a track that ends in a switch must be rail with one lane, made of pieces, and no circuit");
    }
    requireAtMost(spec.throwAt.size(), kMostThrows, "throw_at");
    if (!std::ranges::is_sorted(spec.throwAt)) {
        throw InputError("throw_at must be in order of time", "throw_at");
    }
}

void validateCurve(TrackSpec& track) {
    under("curve", [&] { validate(fields(*track.curve)); });
    if (!track.pieces.empty()) {
        throw InputError("a track has either pieces or a curve, not both", "curve");
    }
    if (track.start != TrackStart{track.start.at}) {
        throw InputError(
            "a curve sets its own pitch, heading and bank; only the start's position applies to it", "start");
    }
    if (track.laps > 0 && !track.curve->closed) {
        throw InputError("laps need a curve that is closed", "laps");
    }
}

} // namespace

SurfaceScale scaleOf(SurfaceKind surface) {
    switch (surface) {
    case SurfaceKind::Toy:
    case SurfaceKind::Wire: break;
    case SurfaceKind::Road: return {.laneWidth = 3.5, .sampleSpacing = 0.25, .pieceScale = 100};
    case SurfaceKind::Rail: return {.laneWidth = 4, .sampleSpacing = 0.25, .pieceScale = 500};
    }
    return {.laneWidth = 0.04, .sampleSpacing = 0.004};
}

Fields fields(TrackStart& start) {
    return {
        pointField(start.at,
                   {"at", "Position", "Where the centre line starts.", Unit::Metre, kCoordinateLimits}),
        numberField(start.pitch, {"pitch", "Pitch", "Positive climbs.", Unit::Degree, kPitchLimits}),
        numberField(start.heading,
                    {"heading", "Heading", "Positive is to the left of +x.", Unit::Degree, {-360, 360}}),
        numberField(start.bank,
                    {"bank", "Bank", "Positive lowers the left side.", Unit::Degree, kBankLimits}),
    };
}

Fields fields(SwitchSpec& spec) {
    return {
        idField(spec.track, {.key = "track",
                             .label = "Track",
                             .help = "The track that the switch is in. It comes earlier in the list.",
                             .presence = Presence::Required}),
        numberField(spec.s, {"s", "Place", "Distance along that track.", Unit::Metre, kDistanceLimits}),
        switchField(spec.reversed, {"reversed", "Reversed", "The two tracks run opposite ways there."}),
        switchField(spec.thrown,
                    {"thrown", "Thrown", "At the start it is set for this track, and not for the other."}),
        listField(spec.throwAt, {"throw_at",
                                 "Throw at",
                                 "The times at which it changes over. It waits while a train is on it.",
                                 Unit::Second,
                                 {0, kLongestRun}}),
    };
}

Fields fields(TrackSpec& track) {
    return {
        idField(track.id, {.key = "id",
                           .label = "Id",
                           .help = "Names the track for riders and in paths.",
                           .presence = Presence::Required}),
        choiceField(track.surface, kSurfaceWords,
                    {"surface", "Surface", "Sets the look, the lane width and the sample spacing."}),
        integerField(track.lanes, {"lanes", "Lanes", "Lanes side by side.", Unit::None, {1, kMostLanes}}),
        finishField(track.finish),
        integerField(
            track.laps,
            {"laps",
             "Laps",
             "With 1 or more, the end is joined to the start, and the finish counts on the last lap.",
             Unit::None,
             {0, kMostLaps}}),
        choiceField(track.bufferStops, kStopWords,
                    {"buffer_stops", "Buffer stops", "On rail: the open ends at which a train is stopped."}),
        numberField(track.rolling,
                    {"rolling",
                     "Added resistance",
                     "What its joints and walls add to each toy car's rolling resistance. A home "
                     "track adds about 0.045.",
                     Unit::None,
                     {0, 1}}),
        choiceField(track.judging, kJudgingWords,
                    {"judged_by", "Judged by",
                     "The part of a toy car or a ball that has to reach the finish. A powered car is always "
                     "judged by its middle, and a train by its front."}),
    };
}

bool sameShape(TrackSpec a, TrackSpec b) {
    for (TrackSpec* track : {&a, &b}) {
        track->rolling = 0;
        for (Piece& piece : track->pieces) {
            if (auto* booster = std::get_if<Booster>(&piece.shape)) {
                booster->speed = 0;
            }
        }
    }
    return a == b;
}

std::optional<double> finishOf(const TrackSpec& spec, double length) {
    if (const auto* rule = std::get_if<FinishRule>(&spec.finish)) {
        const bool leadsNowhere = spec.surface == SurfaceKind::Rail && (spec.stopsAtEnd() || spec.joins);
        const bool usual = (spec.surface != SurfaceKind::Wire || spec.laps > 0) && !leadsNowhere;
        return *rule == FinishRule::End || (*rule == FinishRule::Auto && usual) ? std::optional(length)
                                                                                : std::nullopt;
    }
    const double s = std::get<double>(spec.finish);
    if (s > length + kFinishRounding) {
        throw InputError(fmt::format("the finish at {} m is past the track's end at {:.7g} m", s, length),
                         "finish");
    }
    return s > length - kFinishRounding || (s == 0 && spec.closed()) ? length : s;
}

double runOutOf(const TrackSpec& spec, double length) {
    const auto* s = std::get_if<double>(&spec.finish);
    const bool endsAtFinish =
        s != nullptr ? std::abs(*s - length) < kFinishRounding : finishOf(spec, length).has_value();
    const bool endsInTheAir = !spec.pieces.empty() && std::holds_alternative<Gap>(spec.pieces.back().shape);
    return spec.surface < SurfaceKind::Road && endsAtFinish && !endsInTheAir && !spec.closed()
               ? kRunOutLength * scaleOf(spec.surface).laneWidth
               : 0;
}

void validate(TrackSpec& track) {
    validate(fields(track));
    under("start", [&] { validate(fields(track.start)); });
    if (track.curve) {
        validateCurve(track);
    }
    if (track.leaves) {
        under("leaves", [&] { validateSwitch(*track.leaves, track); });
    }
    if (track.joins) {
        under("joins", [&] { validateSwitch(*track.joins, track); });
    }
    requireAtMost(track.pieces.size(), kMostPieces, "pieces");
    for (std::size_t i = 0; i < track.pieces.size(); ++i) {
        under("pieces", i, [&] { validate(fields(track.pieces[i])); });
    }
}

} // namespace trackyard
