#include "blackbox/analysis/marks.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>

#include "blackbox/live_box.hpp"

namespace querybox::blackbox {
namespace {

// In steps of a ball taken on a guess. It is spent once on the whole log, and once more shared among
// the runs between resets, where a hard early throw cannot hide a plain later one.
constexpr std::int64_t kGuessingWork = 4'000'000;

enum class Inquiry : std::uint8_t { Explained, Impossible, OutOfWork };

class Explainer {
 public:
  Explainer(int size, const Marks& marks, const std::vector<Move>& moves)
      : size_(size), cells_(marks), moves_(moves) {}

  // `first` must be the start of the log or follow a reset.
  Inquiry explain(int first, int end, std::int64_t work) {
    end_ = end;
    work_ = work;
    furthest_ = first;
    Replay replay;
    replay.move = first;
    return resume(replay, false);
  }

  // After Impossible: the throw that no box got past.
  [[nodiscard]] int furthest() const { return furthest_; }

 private:
  struct Replay {
    std::bitset<kLargestSize * kLargestSize> flips;
    bool inverted = false;
    int move = 0;
    bool rolling = false;
    int row = 0;
    int column = 0;
    Direction direction = Direction::Up;
    int hitsLeft = 0;
  };

  void begin(Replay& replay) const {
    const Move& move = moves_[replay.move];
    if (move.action == Action::Reset) replay.flips.reset();
    if (move.action != Action::Throw) {
      replay.inverted = move.action == Action::Invert && !replay.inverted;
      ++replay.move;
      return;
    }
    const auto [side, number] = move.entry;
    replay.row = side % 2 == 0 ? number - 1 : side == 1 ? 0 : size_ - 1;
    replay.column = side % 2 == 1 ? number - 1 : side == 4 ? 0 : size_ - 1;
    replay.direction = static_cast<Direction>((side + 1) % 4);
    replay.hitsLeft = move.answer.hits;
    replay.rolling = true;
  }

  // Where the ball leaves if it hits nothing more.
  static Hole aim(const Replay& replay) {
    const int side = static_cast<int>(replay.direction) + 1;
    return {side, (side % 2 == 1 ? replay.column : replay.row) + 1};
  }

  // Takes the ball across a cell whose value is set. False if the throw can no longer end as logged.
  bool cross(Replay& replay, int index) const {
    const Cell cell = *cells_[index];
    if (cell != Cell::Empty) {
      replay.direction =
          deflected(replay.direction, replay.flips[index] != replay.inverted ? flipped(cell) : cell);
      replay.flips[index] = !replay.flips[index];
      if (--replay.hitsLeft < 0) return false;
    }
    if (replay.hitsLeft == 0 && aim(replay) != moves_[replay.move].answer.exit) return false;
    replay.row += (replay.direction == Direction::Down) - (replay.direction == Direction::Up);
    replay.column += (replay.direction == Direction::Right) - (replay.direction == Direction::Left);
    if (std::min(replay.row, replay.column) >= 0 && std::max(replay.row, replay.column) < size_) return true;
    if (replay.hitsLeft > 0) return false;
    replay.rolling = false;
    ++replay.move;
    return true;
  }

  Inquiry resume(Replay replay, bool guessing) {
    while (replay.move < end_) {
      furthest_ = std::max(furthest_, replay.move);
      if (guessing && --work_ < 0) return Inquiry::OutOfWork;
      if (!replay.rolling) {
        begin(replay);
        continue;
      }
      const int index = replay.row * size_ + replay.column;
      if (!cells_[index]) return guess(replay, index);
      if (!cross(replay, index)) return Inquiry::Impossible;
    }
    return Inquiry::Explained;
  }

  Inquiry guess(const Replay& replay, int index) {
    Inquiry inquiry = Inquiry::Impossible;
    for (const Cell cell : {Cell::Empty, Cell::Slash, Cell::Backslash}) {
      cells_[index] = cell;
      if (inquiry == Inquiry::Impossible) inquiry = resume(replay, true);
    }
    cells_[index].reset();
    return inquiry;
  }

  int size_;
  Marks cells_;
  const std::vector<Move>& moves_;
  int end_ = 0;
  int furthest_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace

MarksVerdict checkMarks(int size, const Marks& marks, const std::vector<Move>& moves) {
  const int count = static_cast<int>(moves.size());
  Explainer explainer(size, marks, moves);
  const Inquiry whole = explainer.explain(0, count, kGuessingWork);
  if (whole == Inquiry::Explained) return {std::nullopt, true};
  if (whole == Inquiry::Impossible) return {explainer.furthest(), false};
  for (int first = 0, end = 0; first < count; first = end + 1) {
    for (end = first; end < count && moves[end].action != Action::Reset;) ++end;
    if (explainer.explain(first, end, kGuessingWork * (end - first) / count) == Inquiry::Impossible) {
      return {explainer.furthest(), false};
    }
  }
  return {};
}

}  // namespace querybox::blackbox
