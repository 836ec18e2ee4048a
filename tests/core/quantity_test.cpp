#include "core/input_error.h"
#include "core/quantity.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

std::optional<double> metres(std::string_view text) {
    return parseQuantity(text, Unit::Metre, {});
}

TEST(Quantity, TakesUnitsAndDecimalCommas) {
    EXPECT_EQ(metres("30 cm"), 0.3);
    EXPECT_EQ(metres("12 in"), 0.3048);
    EXPECT_EQ(metres(R"(12")"), 0.3048);
    EXPECT_EQ(metres("0,3"), 0.3);
    EXPECT_EQ(metres("9 ft 10 in"), 2.9972);
    EXPECT_EQ(metres(R"(5'6")"), 1.6764);
    EXPECT_EQ(metres("10 in 9 ft"), std::nullopt);
    EXPECT_EQ(metres(" 1,5MM "), 0.0015);
    EXPECT_EQ(metres("1e2 cm"), 1);
    EXPECT_EQ(parseQuantity("16 oz", Unit::Kilogram, {}), 0.45359237);
    EXPECT_EQ(parseQuantity("36 km/h", Unit::MetrePerSecond, {}), 10);
    EXPECT_EQ(parseQuantity("−45°", Unit::Degree, {}), -45);
}

TEST(Quantity, RefusesOtherUnitsAndNonsense) {
    for (const char* text : {"", "cm", "30 kg", "30 cm cm", "1.2.3", "nan m", "3 0"}) {
        EXPECT_EQ(metres(text), std::nullopt) << text;
    }
}

TEST(Quantity, ABareNumberIsInTheMeasureThatIsShown) {
    double mass = 0;
    const Field field =
        numberField(mass, {"mass", "Mass", "", Unit::Kilogram, {0.001, 100}, Presence::Optional, "g"});
    EXPECT_EQ(typedValue(field, "35,5"), Value(0.0355));
    EXPECT_EQ(typedValue(field, "2 kg"), Value(2.0));
    EXPECT_THAT([&] { typedValue(field, "0.5"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("from 1 to 100000 g")));
}

} // namespace
} // namespace trackyard::test
