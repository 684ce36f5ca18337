// Whether a person's pencil marks can be right, judged by their own throws alone.
#pragma once

#include <optional>
#include <vector>

#include "blackbox/rules.hpp"

namespace querybox::blackbox {

// A guess at the initial state, cell by cell; an unmarked cell may hold anything.
using Marks = std::vector<std::optional<Cell>>;

struct MarksVerdict {
  // The index of a throw that no box with these marks answers as logged, given the throws before it.
  std::optional<int> contradicted;
  // Some box with these marks was found that explains every throw.
  bool possible = false;
};

// Replays the moves and tries all three values of each unmarked cell that a ball reaches, within a
// fixed amount of work. So both findings are certain, and a large open box may get neither.
// With every cell marked it is a plain replay, and always decides.
MarksVerdict checkMarks(int size, const Marks& marks, const std::vector<Move>& moves);

}  // namespace querybox::blackbox
