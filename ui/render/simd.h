#pragma once

// Four pixels, or the four samples of one, at a time.

// Compiles a function a second time for AVX2, to be chosen when the program starts.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WIDE_IF_POSSIBLE [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define WIDE_IF_POSSIBLE
#endif

#include <cstdint>

namespace trackyard::ui {

// The vector types that GCC and Clang have on every processor.
using Floats = float __attribute__((vector_size(16)));
using Pixels = std::int32_t __attribute__((vector_size(16)));
using Halves = std::uint16_t __attribute__((vector_size(16)));

// Twice as wide. A processor without such registers does arithmetic on them in two halves, but would compare
// them one by one.
using WideFloats = float __attribute__((vector_size(32)));
using WidePixels = std::int32_t __attribute__((vector_size(32)));
using WideHalves = std::uint16_t __attribute__((vector_size(32)));

inline Floats lesser(Floats a, Floats b) {
    return a < b ? a : b;
}

inline Floats greater(Floats a, Floats b) {
    return a > b ? a : b;
}

} // namespace trackyard::ui
