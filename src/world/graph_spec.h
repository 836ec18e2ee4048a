#pragma once

#include "core/vec3.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace trackyard {

enum class GraphKind : std::uint8_t { Time, Stack, XY, Energy, Gain };
inline constexpr std::array<std::string_view, 5> kGraphKindWords{"time", "stack", "xy", "energy", "gain"};

/// Where its panel is: in tabs with the first graph, on its own at an edge of the graphs' area, or floating.
enum class GraphPlace : std::uint8_t { Tab, Bottom, Left, Right, Top, Floating };
inline constexpr std::array<std::string_view, 6> kGraphPlaceWords{"tab",   "bottom", "left",
                                                                  "right", "top",    "floating"};

/// Measurements of the real thing, which lie over a graph's curves.
struct DataSeries {
    std::string name;         ///< of its run. Those of one name are shifted together
    std::string formula;      ///< for what was measured
    std::string x;            ///< the same for what it was measured against, or empty for time
    double shift = 0;         ///< s that are added to its times
    std::vector<Vec2> points; ///< in SI units

    friend bool operator==(const DataSeries&, const DataSeries&) = default;
};

/// A graph that a scene opens with. It has no effect on a run, so a formula in it that names a rider who has
/// gone is no fault of the scene.
struct GraphSpec {
    GraphKind kind = GraphKind::Time;
    std::string x;                               ///< the formula along the bottom of an X-Y graph
    std::vector<std::vector<std::string>> plots; ///< each one's formulas; only a stack draws them apart
    GraphPlace place = GraphPlace::Tab;          ///< the first graph is always at the top
    /// In px: a floating one's x and y from the main window's corner, its width and its height.
    std::vector<double> frame;
    std::vector<DataSeries> data;
    bool inLesson = false; ///< students get it
    std::string body; ///< whose energy it shows: an id, or `energy` for all. If empty, the scene's rider to
                      ///< watch, or else all

    friend bool operator==(const GraphSpec&, const GraphSpec&) = default;
};

inline constexpr std::size_t kMostGraphs = 100;
inline constexpr std::size_t kMostDataSeries = 32;      ///< in a graph
inline constexpr std::size_t kMostDataPoints = 100'000; ///< in a scene
inline constexpr std::size_t kMostPlots = 8;            ///< in a graph
inline constexpr std::size_t kMostFormulas = 32;        ///< in a plot

bool isWordLetter(char c);
bool startsWord(std::string_view text, std::size_t at);
std::string withBodyRenamed(std::string_view text, std::string_view from, std::string_view to);
/// Makes every formula follow a body to its new id.
void renameInGraphs(std::vector<GraphSpec>& graphs, const std::string& from, const std::string& to);

} // namespace trackyard
