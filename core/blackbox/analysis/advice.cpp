#include "blackbox/analysis/advice.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "blackbox/solver/thrifty_planner.hpp"
#include "common/error.hpp"

namespace querybox::blackbox {
namespace {

using namespace solving;

// Branches for the search of all answers together: a fraction of a second in all, and for one throw
// enough to try every box of 3 by 3.
constexpr int kAdviceBudget = 3000000;
constexpr int kAdviceBudgetPerThrow = 100000;
// The throws into the unknown that are kept, at 350 bytes each. Later moves are not read.
constexpr std::size_t kMostRecords = 200000;

int cellAt(int place, int size) { return (place / kWidth - 1) * size + place % kWidth - 1; }

// Returns the planner that has heard the moves before the first impossible one.
std::unique_ptr<Planner> readMoves(int size, const std::vector<Move>& moves, int wholeBudget,
                                   Analysis& analysis) {
  const std::size_t count = analysis.impossibleMove ? *analysis.impossibleMove : moves.size();
  auto planner = std::make_unique<ThriftyPlanner>(checkedSize(size), wholeBudget);
  analysis.purposes.clear();
  try {
    for (std::size_t i = 0; i < count && planner->knowledge().records().size() < kMostRecords; ++i)
      analysis.purposes.push_back(planner->observe(moves[i]));
  } catch (const Error&) {
    // What the impossible move seemed to show must be forgotten.
    analysis.impossibleMove = static_cast<int>(analysis.purposes.size());
    planner.reset();
    return readMoves(size, moves, wholeBudget, analysis);
  }
  return planner;
}

std::vector<ForcedCell> listForced(const Knowledge& knowledge) {
  std::vector<ForcedCell> forced;
  Board listed{};
  // A cell's last finding is the one that decided it.
  for (auto finding = knowledge.findings().rbegin(); finding != knowledge.findings().rend(); ++finding) {
    const int value = knowledge.board()[finding->place];
    if (value == kUnknown || std::exchange(listed[finding->place], 1) != 0) continue;
    forced.push_back({cellAt(finding->place, knowledge.size()), static_cast<Cell>(value), finding->move});
  }
  std::reverse(forced.begin(), forced.end());
  return forced;
}

std::vector<int> causesOf(int place, const Knowledge& knowledge) {
  std::vector<int> causes;
  for (auto finding = knowledge.findings().rbegin(); finding != knowledge.findings().rend(); ++finding) {
    if (finding->place == place && std::find(causes.begin(), causes.end(), finding->cause) == causes.end()) {
      causes.push_back(finding->cause);
    }
  }
  return causes;
}

// Follows a record's ball from its hole, as far as the known cells tell.
Reason pathOf(const Record& record, const Knowledge& knowledge) {
  const int size = knowledge.size();
  const Board& board = knowledge.board();
  const bool blocked = record.status == Status::Blocked;
  Reason reason;
  Ball ball(record.before, record.shot, {record.hits, record.ball.exit}, size);
  for (; board[ball.place] != kWall; ball.place += kSteps[ball.direction]) {
    if (board[ball.place] == kEmpty) continue;
    if (ball.hitsLeft == 1 && (knowledge.domain(ball.place) & only(kEmpty)) == 0) {
      ball.direction = inwards(ball.exit) ^ 2;
    } else if (board[ball.place] == kUnknown || blocked) {
      reason.lostAt = cellAt(ball.place, size);
      break;
    } else {
      ball.direction ^= ball.shown(ball.place, board[ball.place]);
    }
    reason.path.push_back(cellAt(ball.place, size));
    ball.flips.toggle(ball.place);
    --ball.hitsLeft;
  }
  return reason;
}

Reason explain(const ForcedCell& cell, const Knowledge& knowledge) {
  const std::vector<int> causes = causesOf(placeOf(cell.index, knowledge.size()), knowledge);
  const auto& records = knowledge.records();
  const auto isBefore = [](const Record& record, int move) { return record.move < move; };
  Reason reason = pathOf(*std::lower_bound(records.begin(), records.end(), causes[0], isBefore), knowledge);
  reason.throws = causes;
  return reason;
}

}  // namespace

Analysis analyse(int size, const std::vector<Move>& moves) {
  Analysis analysis;
  analysis.forced = listForced(readMoves(size, moves, 0, analysis)->knowledge());
  return analysis;
}

Advice advise(int size, const std::vector<Move>& moves) {
  Advice advice;
  const auto throws = std::count_if(moves.begin(), moves.end(),
                                    [](const Move& move) { return move.action == Action::Throw; });
  const int wholeBudget =
      std::min(kAdviceBudgetPerThrow, throws > 1000 ? 0 : kAdviceBudget / (static_cast<int>(throws) + 1));
  const auto planner = readMoves(size, moves, wholeBudget, advice.analysis);
  advice.analysis.forced = listForced(planner->knowledge());
  for (const ForcedCell& cell : advice.analysis.forced)
    advice.reasons.push_back(explain(cell, planner->knowledge()));
  if (advice.analysis.impossibleMove) return advice;
  // After moves that were not read, only a reset leads to a known state.
  const Proposal reset{{Action::Reset, {}, {}}};
  const bool lost = advice.analysis.purposes.size() < moves.size();
  if (lost) planner->observe(reset.move);
  advice.next = planner->propose();
  if (lost && !advice.next.empty()) advice.next.insert(advice.next.begin(), reset);
  return advice;
}

}  // namespace querybox::blackbox
