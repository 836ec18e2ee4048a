#include "core/input_error.h"
#include "survey/road.h"
#include <gmock/gmock.h>

namespace trackyard::test {
namespace {

Track lineFrom(const std::string& rows) {
    return Track(survey::importTrack("paths:\n  - characteristic_sections:\n" + rows, "line.yaml").track);
}

TEST(RunningPath, GivesEachSectionItsLimitAndItsGradeInEitherForm) {
    for (const char* rows :
         {"    - [500, 72, 0]\r    - [1500, 36, -10]\n    - [2500, 36, 5]\n    - [4500, 36, 0]\n",
          "    - {position: 500, speed: 72}\n    - {position: 1500, speed: 36, resistance: -10}\n"
          "    - {position: 2500, resistance: 5}\n    - {position: 4500}\n"}) {
        const Track track = lineFrom(rows);
        const auto at = [&](double s) { return track.pointAt(track.stationAt(s)).frame; };
        EXPECT_NEAR(track.finish().value(), 4000, 1e-6);
        EXPECT_EQ(track.spans()[track.stationAt(999).span].speedLimit, 20);
        EXPECT_EQ(track.spans()[track.stationAt(1001).span].speedLimit, 10);
        EXPECT_NEAR(at(1500).tangent.y, -0.010, 1e-12);
        EXPECT_NEAR(at(3000).tangent.y, 0.005, 1e-12);
        EXPECT_NEAR(at(2020).position.y, 0.8, 0.02);
    }
}

TEST(RunningPath, NamesTheLineOfAFault) {
    for (const auto& [rows, words] :
         {std::pair{"    - [0, 40, 0]\n    - [100, fast, 0]\n", "line 4: \"fast\" is not a number"},
          {"    - [0, 40, 0]\n    - [0, 40, 0]\n", "line 4: the station 0 m does not come after"},
          {"    - [0, 40]\n    - [9, 40, 0]\n", "line 3: expected a station"},
          {"    - [0, 0, 0]\n    - [9, 40, 0]\n", "line 3: the speed limit is 0"},
          {"    - [0, 40, 0]\n    - [9e9, 40, 0]\n", "line 4: the line passes the limit"},
          {"    - [0, 40, 0]\n   x: ]\n", "line 4: this is not YAML"}}) {
        EXPECT_THAT([text = rows] { lineFrom(text); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(words)));
    }
}

} // namespace

} // namespace trackyard::test
