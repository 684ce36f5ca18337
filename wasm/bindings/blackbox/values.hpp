// Black Box's values as they cross the boundary. A box is its text; a list of moves is packed.
#pragma once

#include <vector>

#include "bindings/common/boundary.hpp"
#include "blackbox/analysis/marks.hpp"
#include "blackbox/rules.hpp"

namespace querybox::blackbox {

// The moves that touch the box. Marks and submissions are left out, so each keeps its place.
struct Log {
  std::vector<Move> moves;
  std::vector<int> places;  // in the game's list, from 1
};

int sizeFrom(const Js& size);
Box boxFrom(const Js& text);
// One character a cell, with no line ends; anything but a cell's symbol is an unmarked cell.
Marks marksFrom(const Js& text, int size);
// The layout is that of `pack` in the API. Throws Error for a hole that the box lacks.
Log logFrom(const Js& packed, int size);

Js toJs(const Box& box);
Js toJs(const Answer& answer);
Js toJs(const Move& move);

}  // namespace querybox::blackbox
