#pragma once

#include "experiment/parallel_job.h"
#include "kinds/bridge/statics.h"

namespace trackyard::bridge {

/// The same drawing in the same materials, with the lightest sections in stock that hold every loading and
/// keep to its rules. Mirror twins stay alike if the first loading is in the middle. Throws an InputError if
/// none hold.
Spec lightened(const Spec& spec, std::span<const Loading> loadings, const Catalogue& stock,
               const experiment::ParallelJob& job = {});

} // namespace trackyard::bridge
