#include "core/hash.h"
#include "core/text.h"

#include <gtest/gtest.h>

#include <array>

namespace trackyard {
namespace {

TEST(Text, ReadsNumbersAsPeopleTypeThem) {
    for (const char* text : {"0.5", "0,5", " +5e-1 ", ".5", ",5", "\u00a00.5"}) {
        EXPECT_EQ(parseNumber(text), 0.5) << text;
    }
    EXPECT_EQ(parseNumber("\u22122"), -2);
}

TEST(Text, RefusesWhatIsNotOneFiniteNumber) {
    for (const char* text : {"", "nan", "inf", "1e999", "1,234.5", "1 2", "3 cm", "0x10", "+-1"}) {
        EXPECT_EQ(parseNumber(text), std::nullopt) << text;
    }
}

TEST(Text, SuggestsTheNearestWordOrListsThemAll) {
    constexpr std::array<std::string_view, 3> kWords{"radius", "angle", "bank"};
    EXPECT_EQ(suggestion("Radious", kWords), "did you mean radius?");
    EXPECT_EQ(suggestion("bnak", kWords), "did you mean bank?");
    EXPECT_EQ(suggestion("colour", kWords), "expected radius, angle or bank");
}

TEST(Text, AnExactWordWinsOverAnotherCase) {
    constexpr std::array<std::string_view, 2> kWords{"red", "Red"};
    EXPECT_EQ(findWord("Red", kWords), 1U);
    EXPECT_EQ(findWord("RED", kWords), 0U);
}

TEST(Text, QuotesStayOnOneLineAndSplitNoCharacter) {
    EXPECT_EQ(inQuotes("a\nb"), "\"a b\"");
    EXPECT_EQ(oneLine(std::string(59, 'x') + "éé"), std::string(59, 'x') + "…");
}

TEST(Hasher, MatchesThePublishedFnv1aVectors) {
    EXPECT_EQ(Hasher().add(std::string_view("a")).value(), 0xaf63dc4c8601ec8cU);
    EXPECT_EQ(Hasher().add(std::string_view("foobar")).value(), 0x85944171f73967e8U);
}

} // namespace
} // namespace trackyard
