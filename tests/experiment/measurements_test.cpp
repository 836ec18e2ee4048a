// Reading tables of measurements.

#include "experiment/measurements.h"

#include <gmock/gmock.h>

#include <fmt/format.h>

namespace trackyard::test {
namespace {

using namespace experiment;

/// Each series as its key and its last point.
std::string digestOf(const char* table, const std::optional<std::string>& columns = {}) {
    std::string text;
    for (const auto& [what, points, run] : readMeasurements(table, "table", usualMeasurables(), columns)) {
        text += fmt::format("{}{} {}x {:g} {:g};", what.key, run, points.size(), points.back().x,
                            points.back().y);
    }
    return text;
}

TEST(Measurements, LoadAsPeopleAndInstrumentsSaveThem) {
    for (const char* table :
         {"time,s\n0.5,0.25\n1.5,1.25\n", "t;s\r\n0,5;0,25\r\n\r\n;\r\n1,5;1,25",
          "My car\n\nTime (ms)\tDistance [cm]\tnote\n500\t25\tgood\n1500\t125\n",
          "\xEF\xBB\xBF\"t\",\"s\"\n\"0,5\",\"0,25\"\n\"1,5\",\"1,25\"\n",
          "Time and distance\ns/mm   t/s\n250    0.5\n1250   1.5\n", "t,s\ns,cm\n0.5,25\n1,\n1.5,125\n",
          "t\ts\n5,0E\u22121\t2,5E\u22121\n1,5E0\t1,25E0\n",
          "Set 2:Time(s),Set 2:Position(m),Set 2:Velocity(m/s)\n0.5,0.25,\n1.5,1.25,1\n",
          "Date,Time (s) Run #1,\"Position, Ch 1+2 (cm) Run #1\"\n1/2/2026,0.5,25\n1/2/2026,1.5,125\n",
          "t,s\n0.1,NaN\n0.5,0.25\n0.7,#N/A\n0.9,-\nnan,1\n1.5,1.25\n",
          "time (mm:ss);s\n00:00,500;0,25\n0:00:01,5;1,25\n", "Ramp\ntime (s),0.5,1.5\ns (cm),25,125\n",
          "Zeit (s),position\n0.5,0.25\n1.5,1.25\n", "Run 1\nt,s\n0.5,0.25\n\nRun 2\nt,s\n1.5,1.25\n",
          "time,red.s\n0.5,0.25\n1.5,1.25\n", "# rate,100\n# time_ms,distance_mm\n500,250\n1500,1250\n"}) {
        EXPECT_EQ(digestOf(table), "s0 2x 1.5 1.25;") << table;
    }
}

TEST(Measurements, TakeAnyQuantityAndPreferPositions) {
    EXPECT_EQ(digestOf("mass_A\nt\tx\ty\tv_{x}\n1.0E-1\t2.5E-2\t-3E-1\t1\n"),
              "x0 1x 0.1 0.025;y0 1x 0.1 -0.3;");
    EXPECT_EQ(digestOf("t,Height (cm)\n-1,20\n"), "y0 1x -1 0.2;");
    EXPECT_EQ(digestOf("t,Speed (km/h),X Velocity (cm/s),a (g)\n1,36,20,2\n"),
              "speed0 1x 1 10;vx0 1x 1 0.2;acceleration0 1x 1 19.6133;");
}

TEST(Measurements, KeepRunsThatStandSideBySideApart) {
    EXPECT_EQ(digestOf("t1,s1,t2,s2\n1,2,3,4\n5,6,,\n"), "s0 2x 5 6;s1 1x 3 4;");
    EXPECT_EQ(digestOf("Run 1 distance,Run 1 time,Run 2 distance,Run 2 time\n2,1,4,3\n"),
              "s0 1x 1 2;s1 1x 3 4;");
    EXPECT_EQ(digestOf("Distance (cm),Trial 1 (s),Trial 2 (s)\n50,1,1.1\n100,2,\n"),
              "s0 2x 2 1;s1 1x 1.1 0.5;");
    EXPECT_EQ(digestOf("Time,Position Run 1,Position Run 2\n1,2,3\n"), "s0 1x 1 2;s1 1x 1 3;");
}

TEST(Measurements, ColumnsCanBeChosen) {
    EXPECT_EQ(digestOf("Bild;Zeit (ms);Höhe (cm)\n1;500;12,5\n2;600;25\n", "-,time,y"), "y0 2x 0.6 0.25;");
    EXPECT_EQ(digestOf("Temps;Vitesse\ns;km/h\n1;36\n", "time,speed"), "speed0 1x 1 10;");
    EXPECT_EQ(digestOf("0.5 25\n1.5 125\n", "time,s:cm"), "s0 2x 1.5 1.25;");
    EXPECT_EQ(digestOf("t,s,v\n1,2,3\n", "time,-,speed"), "speed0 1x 1 3;");
    EXPECT_THAT([] { digestOf("t,s\n1,2\n", "time,sped"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("did you mean speed")));
}

TEST(Measurements, WhatIsAmbiguousIsRefusedByItsLine) {
    for (const auto& [table, words] :
         {std::pair{"t,s\n0,5,0,25\n", "line 2: there are more cells"},
          {"t;s\n0.5;0.25\n\n1.5;1,250\n", "line 4: \"1,250\" may be 1.25 or 1250"},
          {"t,s\n1,2\n2,far\n", "line 3: \"far\" is not a length"},
          {"t,s\n# a note\n#DIV/0!,2\n", "line 3: \"#DIV/0!\" is not a time"},
          {"t,s\n00:75,2\n", "line 2: \"00:75\" is not a time"},
          {"t,s\n1,2\n,3\n", "line 3: this measurement has no time"},
          {"Run 1\nt,s (ells)\n1,2\n", "line 2: the unit of"},
          {"t,time,s\n1,1,2\n", "line 1: the columns"},
          {"Zeit (s);Weg (m)\n1;2\n", "line 1: no heading here is known for what was measured"},
          {"Ramp\n0.5,0.25\n", "line 2: a header must come before"},
          {"Dear all,\nthe ramp is ready.\n", "has no table in it"},
          {"t,s\n", "line 1: there are no numbers"}}) {
        EXPECT_THAT([text = table] { readMeasurements(text, "table"); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(words)));
    }
}

} // namespace

} // namespace trackyard::test
