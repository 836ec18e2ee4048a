add_library(fuzz_readers STATIC readers.cpp)
target_link_libraries(fuzz_readers PUBLIC trackyard_engine PRIVATE unoptimised)

# Any compiler can check this, but only Clang has libFuzzer to link it with.
add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_readers)

if(TRACKYARD_SANITIZERS MATCHES fuzzer)
    add_executable(trackyard-fuzz)
    target_link_libraries(trackyard-fuzz PRIVATE fuzz_entry)
    target_link_options(trackyard-fuzz PRIVATE -fsanitize=fuzzer)
endif()
