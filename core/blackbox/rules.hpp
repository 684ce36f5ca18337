// The rules of Black Box: a square of deflectors that turn a ball and then flip.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace querybox::blackbox {

constexpr int kLargestSize = 30;
// Throws Error unless a box can have this size.
int checkedSize(int size);

// The values are chosen so that a deflection is `direction ^ cell`, and a flip `cell ^ 2`.
enum class Cell : std::uint8_t { Empty = 0, Slash = 1, Backslash = 3 };
enum class Direction : std::uint8_t { Up, Right, Down, Left };

constexpr char symbolOf(Cell cell) { return cell == Cell::Empty ? '.' : cell == Cell::Slash ? '/' : '\\'; }

// Sides: 1 top, 2 right, 3 bottom, 4 left. Holes count from 1, left to right and top to bottom.
struct Hole {
  int side = 1;
  int number = 1;

  [[nodiscard]] constexpr bool fits(int size) const {
    return side >= 1 && side <= 4 && number >= 1 && number <= size;
  }
  // From 0 to 4 * size - 1; holeAt is the inverse.
  [[nodiscard]] constexpr int index(int size) const { return (side - 1) * size + number - 1; }
  friend constexpr bool operator==(Hole a, Hole b) { return a.side == b.side && a.number == b.number; }
  friend constexpr bool operator!=(Hole a, Hole b) { return !(a == b); }
};
constexpr Hole holeAt(int index, int size) { return {index / size + 1, index % size + 1}; }

// All that a throw reveals.
struct Answer {
  int hits = 0;
  Hole exit;

  friend constexpr bool operator==(Answer a, Answer b) { return a.hits == b.hits && a.exit == b.exit; }
  friend constexpr bool operator!=(Answer a, Answer b) { return !(a == b); }
};

// The values are the protocol's. Only a throw has an entry and an answer.
enum class Action : std::uint8_t { Throw = 1, Reset = 2, Invert = 3 };
struct Move {
  Action action = Action::Throw;
  Hole entry;
  Answer answer;
};

// A cell's index is row * size + column, both from 0.
struct Box {
  int size = 0;
  std::vector<Cell> cells;

  Box() = default;
  explicit Box(int side) : size(side), cells(side * side, Cell::Empty) {}

  // The rows as the protocol writes them, each with a line end.
  [[nodiscard]] std::string text() const;
  friend bool operator==(const Box& a, const Box& b) { return a.cells == b.cells; }
  friend bool operator!=(const Box& a, const Box& b) { return !(a == b); }
};

}  // namespace querybox::blackbox
