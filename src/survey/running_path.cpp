// A railtoolkit running path gives a line's speed limits and grades by distance, and nothing of its curves.

#include "core/input_error.h"
#include "survey/road.h"
#include "track/layout.h"
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <regex>

namespace trackyard::survey {
namespace {

constexpr double kVerticalRadius = 2000; ///< m, with which one grade leads into the next
constexpr double kRailLevel = 0.8;       ///< m over y = 0, at the lowest point
constexpr double kLongestLine = 120'000; ///< m
constexpr double kSteepest = 150;        ///< ‰

/// The line from a station to the next.
struct Section {
    double station = 0; ///< m
    double speed = 0;   ///< km/h
    double grade = 0;   ///< ‰
};

class PathReader {
public:
    explicit PathReader(std::string name) : name_(std::move(name)) {}

    InputError faultAt(const YAML::Mark& mark, std::string_view what) const {
        return InputError(fmt::format("{}, line {}: {}", name_, std::max(0, mark.line) + 1, what));
    }

    /// The list under a key.
    YAML::Node listIn(const YAML::Node& parent, const char* key, std::size_t least) const {
        if (!parent.IsMap() || !parent[key]) {
            throw faultAt(parent.Mark(),
                          fmt::format("{} is missing; expected a railtoolkit running path", key));
        }
        if (!parent[key].IsSequence() || parent[key].size() < least) {
            throw faultAt(parent[key].Mark(), fmt::format("{} must be a list of at least {}", key, least));
        }
        return parent[key];
    }

    /// A row is [station, speed, grade], or names those of position, speed and resistance that change there.
    std::vector<Section> sectionsIn(const YAML::Node& rows) const {
        std::vector<Section> sections;
        for (const YAML::Node& row : rows) {
            if (row.IsSequence() ? row.size() != 3 : !row.IsMap() || !row["position"]) {
                throw faultAt(row.Mark(), "expected a station in m, a speed limit in km/h and a grade in ‰");
            }
            const Section last = sections.empty() ? Section() : sections.back();
            const auto read = [&](int index, const char* key, double otherwise) {
                const YAML::Node cell = row.IsMap() ? row[key] : row[index];
                return cell ? numberIn(cell, row) : otherwise;
            };
            const Section section{read(0, "position", 0), read(1, "speed", last.speed),
                                  read(2, "resistance", last.grade)};
            check(section, sections, row);
            sections.push_back(section);
        }
        return sections;
    }

private:
    double numberIn(const YAML::Node& cell, const YAML::Node& row) const {
        double number = 0;
        if (!YAML::convert<double>::decode(cell, number) || !std::isfinite(number)) {
            throw faultAt(row.Mark(),
                          fmt::format("{} is not a number", inQuotes(cell.IsScalar() ? cell.Scalar() : "")));
        }
        return number;
    }

    void check(const Section& section, std::span<const Section> before, const YAML::Node& row) const {
        const auto require = [&](bool holds, const std::string& what) {
            if (!holds) {
                throw faultAt(row.Mark(), what);
            }
        };
        require(section.speed >= 2 && section.speed <= 720,
                fmt::format("the speed limit is {:g} km/h; expected from 2 to 720", section.speed));
        require(
            std::abs(section.grade) <= kSteepest,
            fmt::format("the grade is {:g} ‰; expected at most {:g} either way", section.grade, kSteepest));
        if (!before.empty()) {
            require(section.station >= before.back().station + 0.01,
                    fmt::format("the station {:g} m does not come after the one before it, {:g} m",
                                section.station, before.back().station));
            require(section.station - before.front().station <= kLongestLine &&
                        2 * before.size() < kMostPieces,
                    fmt::format("the line passes the limit here, which is {:g} km and {} sections",
                                kLongestLine / 1000, kMostPieces / 2));
        }
    }

    std::string name_;
};

/// Each section begins with the bend that brings the track to its grade, or as near as its length allows.
TrackSpec lineOf(std::span<const Section> sections) {
    constexpr double kShortest = 0.002; // m
    constexpr double kLongestPiece = 50'000;
    double pitch = std::asin(sections.front().grade / 1000);
    TrackSpec track{.id = "line", .surface = SurfaceKind::Rail, .start = {.pitch = degrees(pitch)}};
    for (std::size_t i = 0; i + 1 < sections.size(); ++i) {
        const double limit = sections[i].speed / 3.6;
        double length = sections[i + 1].station - sections[i].station;
        const double most = (length - kShortest) / kVerticalRadius;
        if (const double turn = std::clamp(std::asin(sections[i].grade / 1000) - pitch, -most, most);
            std::abs(turn) * kVerticalRadius > kShortest) {
            track.pieces.push_back({.shape = Bend{kVerticalRadius, degrees(turn)}, .speedLimit = limit});
            pitch += turn;
            length -= kVerticalRadius * std::abs(turn);
        }
        const double count = std::ceil(length / kLongestPiece);
        track.pieces.insert(track.pieces.end(), static_cast<std::size_t>(count),
                            {.shape = Straight{length / count}, .speedLimit = limit});
    }
    return track;
}

} // namespace

Imported readRunningPath(const std::string& text, const std::string& name) {
    static const std::regex kLineEnd("\r\n?"); // YAML allows a lone return, but yaml-cpp does not
    const PathReader reader(name);
    std::vector<Section> sections;
    std::size_t paths = 0;
    try {
        const YAML::Node list =
            reader.listIn(YAML::Load(std::regex_replace(text, kLineEnd, "\n")), "paths", 1);
        paths = list.size();
        sections = reader.sectionsIn(reader.listIn(list[0], "characteristic_sections", 2));
    } catch (const YAML::Exception& error) {
        throw reader.faultAt(error.mark, "this is not YAML: " + error.msg);
    }
    Imported line{lineOf(sections)};
    Interval heights;
    for (const PlacedPiece& piece : layOut(line.track).pieces) {
        for (const double along : {piece.length / 2, piece.length}) {
            const double height = piece.poseAt(along).position.y;
            heights = {std::min(heights.least, height), std::max(heights.most, height)};
        }
    }
    line.track.start.at.y = std::ceil(100 * (kRailLevel - heights.least)) / 100;
    const auto driven = std::span(sections).first(sections.size() - 1);
    const auto [slowest, fastest] = std::ranges::minmax(driven, {}, &Section::speed);
    line.notes = {{"Made a straight railway of %1 from %2 sections, with a finish at its end.",
                   {Figure{sections.back().station - sections.front().station, Unit::Metre},
                    Figure{static_cast<double>(driven.size()), Unit::Count}}},
                  {"Its speed limits are from %1 to %2 km/h, and its highest point is %3 above its lowest.",
                   {Figure{slowest.speed, Unit::Count}, Figure{fastest.speed, Unit::Count},
                    Figure{heights.most - heights.least, Unit::Metre}}}};
    if (paths > 1) {
        line.notes.push_back({"The file has %1 paths, and only the first was taken.",
                              {Figure{static_cast<double>(paths), Unit::Count}}});
    }
    return line;
}

} // namespace trackyard::survey
