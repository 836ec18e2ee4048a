#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <variant>

namespace trackyard {

/// Joins lambdas into one visitor for std::visit.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

/// The words that files use for a variant's alternatives. Each alternative declares its own as `kKeyword`.
template <class Variant>
inline constexpr auto kKeywordsOf = []<std::size_t... I>(std::index_sequence<I...>) {
    return std::array<std::string_view, sizeof...(I)>{std::variant_alternative_t<I, Variant>::kKeyword...};
}(std::make_index_sequence<std::variant_size_v<Variant>>());

/// The alternative with the given index, with its default values.
template <class Variant>
Variant alternativeAt(std::size_t index) {
    return [index]<std::size_t... I>(std::index_sequence<I...>) {
        return std::array<Variant, sizeof...(I)>{Variant(std::in_place_index<I>)...}.at(index);
    }(std::make_index_sequence<std::variant_size_v<Variant>>());
}

} // namespace trackyard
