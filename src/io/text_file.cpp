#include "io/text_file.h"

#include "core/input_error.h"

#include <fmt/core.h>
#include <utf8.h>

#include <array>
#include <bit>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace trackyard {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::size_t unitSize = 1;
    std::endian order = std::endian::little;
};

/// Without a mark, the zero bytes beside the first character tell the encoding, for that is always ASCII.
Encoding encodingOf(std::string_view bytes) {
    const auto zero = [&](std::size_t i) { return i < bytes.size() && bytes[i] == 0; };
    if (zero(0) && zero(1)) {
        return {4, std::endian::big};
    }
    const bool little = bytes.starts_with("\xff\xfe") || zero(1);
    if (little) {
        return {zero(2) && zero(3) ? 4U : 2U, std::endian::little};
    }
    return {bytes.starts_with("\xfe\xff") || zero(0) ? 2U : 1U, std::endian::big};
}

template <class Unit>
std::basic_string<Unit> codeUnits(std::string_view bytes, std::endian order) {
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (std::size_t i = 0; i < units.size() * sizeof(Unit); ++i) {
        const std::size_t place =
            order == std::endian::little ? i % sizeof(Unit) : sizeof(Unit) - 1 - i % sizeof(Unit);
        units[i / sizeof(Unit)] |=
            static_cast<Unit>(static_cast<Unit>(static_cast<unsigned char>(bytes[i])) << (8 * place));
    }
    return units;
}

} // namespace

std::string readBytes(const std::filesystem::path& file) {
    const auto refuse = [&](const std::string& why) {
        return InputError(fmt::format("cannot read {}: {}", file.string(), why));
    };
    std::ifstream stream(file, std::ios::binary);
    std::string bytes;
    std::array<char, 1U << 16U> block{};
    while (stream) { // in blocks, because a pipe has no size to ask for
        stream.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > kLargestFile) {
            throw refuse(fmt::format("its size is over the limit of {} MiB", kLargestFile >> 20U));
        }
    }
    if (!stream.eof()) {
        throw refuse(std::generic_category().message(errno));
    }
    return bytes;
}

std::string toUtf8(std::string_view bytes) {
    const auto [unitSize, order] = encodingOf(bytes);
    std::string text;
    try {
        if (unitSize == 1) {
            text = bytes;
        } else if (unitSize == 2) {
            text = utf8::utf16to8(codeUnits<char16_t>(bytes, order));
        } else {
            text = utf8::utf32to8(codeUnits<char32_t>(bytes, order));
        }
    } catch (const utf8::exception&) {
        throw InputError("this is not a text file; expected UTF-8 or UTF-16");
    }
    constexpr std::string_view kMark = "\xef\xbb\xbf"sv;
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(kMark)) { // some editors add one at each save
        start += kMark.size();
    }
    return text.erase(0, start);
}

} // namespace trackyard
