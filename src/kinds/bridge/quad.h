// Four numbers at once, for the kernels.
#pragma once

#include <cstring>

// Every function that takes a vector by value is inlined, so no calling convention is at stake.
#pragma GCC diagnostic ignored "-Wpsabi"

#ifdef __x86_64__
#define TRACKYARD_AVX2 gnu::target("avx2"),
#else
#define TRACKYARD_AVX2
#endif

namespace trackyard::bridge {

using Pair [[gnu::vector_size(16)]] = double;
using Quad [[gnu::vector_size(32)]] = double;

template <class Wide>
[[gnu::always_inline]] inline Wide load(const void* from) {
    Wide vector;
    std::memcpy(&vector, from, sizeof vector);
    return vector;
}

template <class Wide>
[[gnu::always_inline]] inline void store(void* to, Wide vector) {
    std::memcpy(to, &vector, sizeof vector);
}

[[gnu::always_inline]] inline Quad greater(Quad a, Quad b) {
    return a > b ? a : b;
}

[[gnu::always_inline]] inline double sum(Quad quad) {
    return (quad[0] + quad[1]) + (quad[2] + quad[3]);
}

} // namespace trackyard::bridge
