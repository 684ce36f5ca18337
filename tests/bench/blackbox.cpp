// Long checks of the Black Box solver. Every answer is compared with its box.
//   bench_blackbox soak COUNT                small and middling boxes of every shape and density
//   bench_blackbox shapes EFFORT SIZE COUNT  the throws on each shape
//   bench_blackbox hunt EFFORT SIZE STEPS    hill climbing on the throws; prints the worst box
//   bench_blackbox log LINES                 the time to advise on transcripts of random moves
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

#include "blackbox/analysis/advice.hpp"
#include "blackbox/generator.hpp"
#include "blackbox/live_box.hpp"
#include "blackbox/solver.hpp"

namespace {

using namespace querybox;
using namespace querybox::blackbox;

double cpuSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void require(bool holds, const Box& box) {
  if (holds) return;
  std::fprintf(stderr, "Wrong on this box:\n%s", box.text().c_str());
  std::exit(1);
}

int throwsToSolve(const Box& box, Effort effort) {
  Solver solver(box.size, effort);
  LiveBox live(box);
  int throws = 0;
  for (auto batch = solver.propose(); !batch.empty(); batch = solver.propose()) {
    for (const Proposal& proposal : batch) {
      solver.observe(live.play(proposal.move));
      throws += proposal.move.action == Action::Throw ? 1 : 0;
    }
  }
  require(solver.box() == box, box);
  return throws;
}

void soak(int count) {
  Random random(1);
  const std::vector<Shape> shapes = allShapes();
  int mostThrows = 0;
  for (int i = 0; i < count; ++i) {
    // Larger boxes take far longer, so they are rarer.
    const int largest = i % 1000 < 2 ? 20 : i % 40 < 2 ? 12 : i % 10 < 2 ? 7 : 5;
    const int size = random.between(largest * 2 / 3 + 1, largest);
    const Shape shape = random.below(4) == 0 ? shapes[random.below(shapes.size())] : Shape::Random;
    const Box box = generateBox({size, random.between(1, 100), shape, random.next()});
    mostThrows = std::max(mostThrows, throwsToSolve(box, i % 2 == 0 ? Effort::Quick : Effort::Thrifty));
  }
  std::printf("%d boxes, no wrong cell, at most %d throws\n", count, mostThrows);
}

void shapes(Effort effort, int size, int count) {
  for (const Shape shape : allShapes()) {
    int mostThrows = 0;
    double mostSeconds = 0;
    for (int seed = 0; seed < count; ++seed) {
      const double started = cpuSeconds();
      mostThrows = std::max(mostThrows,
                            throwsToSolve(generateBox({size, 100, shape, static_cast<Seed>(seed)}), effort));
      mostSeconds = std::max(mostSeconds, cpuSeconds() - started);
    }
    std::printf("%s %d %.2f\n", std::string(nameOf(shape)).c_str(), mostThrows, mostSeconds);
    std::fflush(stdout);
  }
}

// Starts from the worst shape, and keeps each change of a small patch that costs no fewer throws.
void hunt(Effort effort, int size, int steps) {
  Random random(2);
  const std::vector<Shape> starts = allShapes();
  Box worst;
  int mostThrows = 0;
  for (int step = 0; step < steps; ++step) {
    Box box = worst;
    if (step < 4 * static_cast<int>(starts.size())) {
      box = generateBox({size, step % 2 == 0 ? 100 : 90, starts[step / 4], random.next()});
    } else {
      const int top = random.between(0, size - 1);
      const int left = random.between(0, size - 1);
      for (int changes = random.between(1, 4); changes > 0; --changes) {
        const int cell = (top + random.between(0, 2)) % size * size + (left + random.between(0, 2)) % size;
        box.cells[cell] = random.below(5) == 0   ? Cell::Empty
                          : random.below(2) == 0 ? Cell::Slash
                                                 : Cell::Backslash;
      }
    }
    const int throws = throwsToSolve(box, effort);
    if (throws < mostThrows) continue;
    mostThrows = throws;
    worst = box;
  }
  std::fprintf(stderr, "%d throws\n", mostThrows);
  std::printf("%d\n%s", size, worst.text().c_str());
}

void longLogs(int lines) {
  for (const int density : {30, 100}) {
    for (const int resetEvery : {2, lines}) {
      const Box box = generateBox({kLargestSize, density, Shape::Random, 1});
      LiveBox live(box);
      Random random(3);
      std::vector<Move> moves;
      for (int i = 1; i <= lines / 2; ++i) {
        moves.push_back(
            live.play({Action::Throw, holeAt(random.between(0, 4 * box.size - 1), box.size), {}}));
        if (i % resetEvery == 0) moves.push_back(live.play({Action::Reset, {}, {}}));
      }
      const double started = cpuSeconds();
      const Analysis analysis = advise(box.size, moves).analysis;
      require(!analysis.impossibleMove, box);
      for (const ForcedCell& cell : analysis.forced) require(cell.value == box.cells[cell.index], box);
      std::printf("%d %s %zu %.2f\n", density, resetEvery == 2 ? "often" : "never", analysis.forced.size(),
                  cpuSeconds() - started);
    }
  }
}

}  // namespace

int main(int count, char** words) {
  const std::string mode = count > 1 ? words[1] : "";
  const auto number = [&](int index) { return std::atoi(words[index]); };
  const Effort effort = count > 2 && std::string(words[2]) == "quick" ? Effort::Quick : Effort::Thrifty;
  if (mode == "soak" && count == 3) {
    soak(number(2));
  } else if (mode == "log" && count == 3) {
    longLogs(number(2));
  } else if (mode == "shapes" && count == 5) {
    shapes(effort, number(3), number(4));
  } else if (mode == "hunt" && count == 5) {
    hunt(effort, number(3), number(4));
  } else {
    std::fputs(
        "Usage: bench_blackbox soak COUNT | log LINES | shapes EFFORT SIZE COUNT | hunt EFFORT SIZE STEPS\n",
        stderr);
    return 2;
  }
}
