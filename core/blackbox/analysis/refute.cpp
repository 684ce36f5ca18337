#include "blackbox/analysis/refute.hpp"

#include <cstdint>
#include <optional>

#include "blackbox/live_box.hpp"
#include "common/random.hpp"

namespace querybox::blackbox {
namespace {

// In hits and cells, for each of the two stages after single throws. More finds refutations for
// deeper cells of dense boxes, and keeps a person waiting.
constexpr std::int64_t kRefutingWork = 600'000;
constexpr int kLongestRefutation = 8;

// A hole's index, plus 4n if the box is inverted before the throw.
using Shots = std::vector<int>;

class Comparison {
 public:
  Comparison(const Box& secret, const Box& guess) : secret_(secret), guess_(guess) {}

  [[nodiscard]] int choices() const { return 8 * secret_.size(); }
  [[nodiscard]] bool hasWork() const { return work_ > 0; }
  void allowWork() { work_ = kRefutingWork; }

  // The shots up to the first on which the boxes differ, as moves.
  std::optional<Refutation> tell(const Shots& shots) {
    const int size = secret_.size();
    Refutation found;
    secret_.reset();
    guess_.reset();
    for (const int shot : shots) {
      if (shot >= 4 * size) found.moves.push_back(secret_.play(guess_.play({Action::Invert, {}, {}})));
      const Move guessed = guess_.play({Action::Throw, holeAt(shot % (4 * size), size), {}});
      found.moves.push_back(secret_.play(guessed));
      found.expected = guessed.answer;
      work_ -= guessed.answer.hits + size;
      if (guessed.answer != found.moves.back().answer) return found;
    }
    return std::nullopt;
  }

 private:
  LiveBox secret_;
  LiveBox guess_;
  std::int64_t work_ = 0;
};

// The easiest to follow: no inversion if possible, and the fewest hits.
std::optional<Refutation> bySingleThrow(Comparison& boxes) {
  const auto effort = [](const Refutation& each) {
    return each.expected.hits + each.moves.back().answer.hits;
  };
  std::optional<Refutation> best;
  for (int shot = 0; shot < boxes.choices() && !(best && shot == boxes.choices() / 2); ++shot) {
    const std::optional<Refutation> found = boxes.tell({shot});
    if (found && (!best || effort(*found) < effort(*best))) best = found;
  }
  return best;
}

std::optional<Refutation> byPair(Comparison& boxes) {
  boxes.allowWork();
  const int choices = boxes.choices();
  for (int pair = 0; pair < choices * choices && boxes.hasWork(); ++pair) {
    if (auto found = boxes.tell({pair / choices, pair % choices})) return found;
  }
  return std::nullopt;
}

std::optional<Refutation> byStirring(Comparison& boxes) {
  boxes.allowWork();
  Random random(0);
  Shots shots(kLongestRefutation);
  std::optional<Refutation> found;
  while (!found && boxes.hasWork()) {
    for (int& shot : shots) shot = random.between(0, boxes.choices() - 1);
    found = boxes.tell(shots);
  }
  // Drops each shot that the difference does not need.
  for (int index = kLongestRefutation - 1; found && index >= 0; --index) {
    Shots fewer(shots.begin(), shots.begin() + index);
    for (std::size_t later = index + 1; later < shots.size(); ++later) fewer.push_back(shots[later]);
    if (auto shorter = boxes.tell(fewer)) {
      found = shorter;
      shots = fewer;
    }
  }
  return found;
}

}  // namespace

Refutation refute(const Box& secret, const Box& guess) {
  if (secret == guess) return {};
  Comparison boxes(secret, guess);
  std::optional<Refutation> found = bySingleThrow(boxes);
  if (!found) found = byPair(boxes);
  if (!found) found = byStirring(boxes);
  Refutation refutation = found.value_or(Refutation{});
  for (std::size_t cell = 0; cell < secret.cells.size(); ++cell) {
    if (secret.cells[cell] != guess.cells[cell]) ++refutation.wrongCells;
  }
  return refutation;
}

}  // namespace querybox::blackbox
