// What a list of moves reveals, whoever chose them: for hints, advice and the timeline of a run.
// Moves are numbered from 0 and cells as in Box. Every call takes bounded time and memory, and
// throws Error only for a size outside 1 to kLargestSize.
#pragma once

#include <optional>
#include <vector>

#include "blackbox/rules.hpp"
#include "blackbox/solver.hpp"

namespace querybox::blackbox {

struct ForcedCell {
  int index = 0;
  Cell value = Cell::Empty;  // in the initial state
  int knownAt = 0;           // the move whose answer made it known
};

struct Analysis {
  // In the order of discovery. Each is certain, but a search that is cut short may miss some.
  std::vector<ForcedCell> forced;
  // One for each move that was read. Reading stops after 200,000 throws into unknown cells.
  std::vector<Purpose> purposes;
  // The first move at which the answers were found to fit no box. Reading stops before it.
  std::optional<int> impossibleMove;
};

// Why a cell is forced, given the cells that were found before it.
struct Reason {
  // The throws that rule out its other values, the decisive one first.
  std::vector<int> throws;
  // The deflectors that the decisive throw hits, in order, as far as the forced cells tell.
  std::vector<int> path;
  // The unknown cell at which `path` loses sight of the ball; nothing if it reaches the exit.
  std::optional<int> lostAt;
};

struct Advice {
  Analysis analysis;
  // One for each of analysis.forced.
  std::vector<Reason> reasons;
  // What to do next: any set-up moves, then a probe unless it is too far off. Empty if all is known or a move
  // is impossible.
  std::vector<Proposal> next;
};

// The cheaper call. On the moves of a finished run of the solver, it finds every cell.
Analysis analyse(int size, const std::vector<Move>& moves);

// Searches harder, so it may find more cells, or find them sooner.
Advice advise(int size, const std::vector<Move>& moves);

}  // namespace querybox::blackbox
