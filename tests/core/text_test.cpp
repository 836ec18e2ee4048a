#include "core/hash.h"
#include "core/text.h"

#include <gtest/gtest.h>

#include <array>

namespace trackyard {
namespace {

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
