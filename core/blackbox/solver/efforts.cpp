#include "blackbox/solver/efforts.hpp"

#include "blackbox/solver/thrifty_planner.hpp"

namespace querybox::blackbox::solving {

std::unique_ptr<Planner> makePlanner(int size, Effort effort) {
  if (effort == Effort::Thrifty) return std::make_unique<ThriftyPlanner>(checkedSize(size));
  return std::make_unique<Planner>(checkedSize(size));
}

}  // namespace querybox::blackbox::solving
