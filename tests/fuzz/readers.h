// Everything that reads what a user wrote, as a function of bytes. Each may refuse its input with an
// InputError. Any other exception, and any crash, leak or hang, is a fault.
#pragma once

#include <span>
#include <string_view>

namespace trackyard::fuzz {

struct Reader {
    std::string_view id; ///< also the name of its folder of inputs
    void (*read)(std::string_view bytes);
};

std::span<const Reader> readers();

/// Returns whether the reader accepted the input.
bool feed(const Reader& reader, std::string_view bytes);

} // namespace trackyard::fuzz
