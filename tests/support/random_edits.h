#pragma once

#include "edit/draft.h"

#include <random>

namespace trackyard::test {

/// Selects something at random, and makes one edit of any kind that the editor has. Some throw an InputError.
void editAtRandom(edit::Draft& draft, const Garage& garage, std::mt19937& random);

} // namespace trackyard::test
