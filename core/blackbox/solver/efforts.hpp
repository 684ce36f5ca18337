// The planner of each effort.
#pragma once

#include <memory>

#include "blackbox/solver.hpp"
#include "blackbox/solver/planner.hpp"

namespace querybox::blackbox::solving {

// Throws Error unless a box can have this size.
std::unique_ptr<Planner> makePlanner(int size, Effort effort);

}  // namespace querybox::blackbox::solving
