#include "cli/cli.h"

#include <iostream>

int main(int argc, char** argv) {
    return static_cast<int>(trackyard::cli::execute({argv + 1, argv + argc}, std::cout, std::cerr));
}
