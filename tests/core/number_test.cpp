#include "core/input_error.h"
#include "core/number.h"
#include "core/quantity.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

TEST(Number, IsReadAsPeopleTypeIt) {
    for (const char* text : {"0.5", "0,5", " +5e-1 ", ".5", ",5", "\u00a00.5", "0,500", "5,000E−1"}) {
        EXPECT_EQ(parseNumber(text), 0.5) << text;
    }
    EXPECT_EQ(parseNumber("\u22122"), -2);
    for (const char* text : {"1,234.5", "1.234,5", "1 234,5", "1\u202f234.5", "1’234.5", "1234,500"}) {
        EXPECT_EQ(parseNumber(text), 1234.5) << text;
    }
    for (const char* text : {"1,200,000", "1.200.000", "12,00,000"}) {
        EXPECT_EQ(parseNumber(text), 1.2e6) << text;
    }
}

TEST(Number, WhatIsNotOneFiniteNumberIsRefused) {
    for (const char* text :
         {"", "nan", "inf", "1e999", "1,23.5", "1,2,3", "1 2", "3 cm", "0x10", "+-1", "1.5,3"}) {
        EXPECT_EQ(parseNumber(text), std::nullopt) << text;
    }
}

TEST(Number, ThreeDigitsAfterOneMarkAreDecidedByTheGroupingOrRefused) {
    EXPECT_THAT([] { parseNumber("1,200"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(R"("1,200" may be 1.2 or 1200)")));
    EXPECT_THROW(parseQuantity("-10,722 N", Unit::Newton, {}), InputError);
    EXPECT_EQ(parseQuantity("1,2005 m", Unit::Metre, {}), 1.2005);
    EXPECT_EQ(parseNumber("1,200", Grouping::Commas), 1200);
    EXPECT_EQ(parseNumber("1,200", Grouping::Points), 1.2);
    EXPECT_EQ(parseNumber("1.200", Grouping::Points), 1200);
    EXPECT_EQ(parseNumber("1.200", Grouping::Spaces), 1.2);
    EXPECT_EQ(parseNumber("1.200"), 1.2);
}

TEST(Number, ATablesOtherCellsDecideAndThenItsSeparator) {
    using Column = std::vector<std::string_view>;
    EXPECT_EQ(groupingOf(Column{"1,200", "0,5 kg"}, ','), Grouping::Points);
    EXPECT_EQ(groupingOf(Column{"1,200", "35.5"}, '\t'), Grouping::Commas);
    EXPECT_EQ(groupingOf(Column{"1,200", "7"}, ','), Grouping::Commas);
    EXPECT_EQ(groupingOf(Column{"1,200", "7"}, ';'), Grouping::Spaces);
    EXPECT_EQ(groupingOf(Column{"1,200", "7"}, '\t'), Grouping::Unknown);
    EXPECT_EQ(groupingOf(Column{"1,200", "0,5", "0.5"}, ';'), Grouping::Unknown);
}

TEST(Number, MilliIsNeverMega) {
    EXPECT_EQ(parseQuantity("5 mN", Unit::Newton, {}), 0.005);
    EXPECT_EQ(parseQuantity("5 MN", Unit::Newton, {}), 5e6);
    EXPECT_EQ(parseQuantity("5 mn", Unit::Newton, {}), std::nullopt);
    EXPECT_EQ(parseQuantity("5 mPa", Unit::Pascal, {}), std::nullopt);
    EXPECT_EQ(parseQuantity("5 mpa", Unit::Pascal, {}), 5e6);
}

} // namespace
} // namespace trackyard::test
