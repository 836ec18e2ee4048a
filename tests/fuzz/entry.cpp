// libFuzzer's way in. One program serves all the readers, and TRACKYARD_READER chooses one.

#include "core/ids.h"
#include "fuzz/readers.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <random>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace trackyard;
    static const fuzz::Reader& reader = []() -> const fuzz::Reader& {
        const char* id = std::getenv("TRACKYARD_READER");
        return fuzz::readers()[findId(id != nullptr ? id : "", idsOf(fuzz::readers()), "reader")];
    }();
    fuzz::feed(reader, {reinterpret_cast<const char*>(data), size});
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

// Changed bytes seldom get past a parser. So every other mutation puts an awkward number in place of a whole
// one. NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    constexpr std::array<std::string_view, 22> kNumbers{
        "0",      "1", "2",  "3",    "-1", "0.5", "0.1", "0.01", "0.001", "1e-6", "1e-9",
        "1e-300", "9", "45", "89.9", "90", "180", "360", "1000", "1e4",   "1e9",  "1e300"};
    constexpr std::string_view kDigits = "0123456789";
    std::minstd_rand random(seed);
    std::string text(data, data + size);
    std::size_t from = text.find_first_of(kDigits, random() % (size + 1));
    if (from == std::string::npos || random() % 2 == 0) {
        return LLVMFuzzerMutate(data, size, most);
    }
    from = text.find_last_not_of("0123456789.e-", from) + 1;
    const std::size_t end = std::min(text.find_first_not_of("0123456789.e-", from), text.size());
    text.replace(from, end - from,
                 std::string(random() % 8 == 0 ? "-" : "").append(kNumbers.at(random() % kNumbers.size())));
    text.resize(std::min(text.size(), most));
    std::ranges::copy(text, data);
    return text.size();
}
