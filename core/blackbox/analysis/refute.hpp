// Shows that a guessed box is wrong without giving the right one away.
#pragma once

#include <vector>

#include "blackbox/rules.hpp"

namespace querybox::blackbox {

struct Refutation {
  // Throws and inversions from the initial state, with the secret's answers. The two boxes agree on
  // every throw but the last. Empty if the boxes are equal or the search found nothing.
  std::vector<Move> moves;
  Answer expected;  // the guess's answer to the last throw
  int wrongCells = 0;
};

// Tries every single throw, then pairs, then a few longer sequences, within a fixed amount of work.
// The boxes must have one size.
Refutation refute(const Box& secret, const Box& guess);

}  // namespace querybox::blackbox
