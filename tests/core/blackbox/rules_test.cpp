#include "blackbox/rules.hpp"

#include <algorithm>

#include "blackbox/analysis/marks.hpp"
#include "blackbox/analysis/refute.hpp"
#include "blackbox/box_reader.hpp"
#include "blackbox/generator.hpp"
#include "blackbox/judge.hpp"
#include "blackbox/live_box.hpp"
#include "support.hpp"

using namespace querybox;
using namespace querybox::blackbox;

namespace {

constexpr std::string_view kExampleBox = "3\n./\\\n./.\n..\\\n";

// The rules word for word, on rows of characters.
Answer rollByTheBook(std::string& rows, int size, Hole entry) {
  int down = entry.side == 1 ? 1 : entry.side == 3 ? -1 : 0;
  int right = entry.side == 4 ? 1 : entry.side == 2 ? -1 : 0;
  int row = down == 0 ? entry.number - 1 : down > 0 ? 0 : size - 1;
  int column = right == 0 ? entry.number - 1 : right > 0 ? 0 : size - 1;
  int hits = 0;
  for (; row >= 0 && row < size && column >= 0 && column < size; row += down, column += right) {
    char& cell = rows[row * (size + 1) + column];
    if (cell == '.') continue;
    std::swap(down, right);
    if (cell == '/') down = -down, right = -right;
    cell = cell == '/' ? '\\' : '/';
    ++hits;
  }
  if (down != 0) return {hits, {down < 0 ? 1 : 3, column + 1}};
  return {hits, {right > 0 ? 2 : 4, row + 1}};
}

std::vector<Move> randomMoves(const Box& box, int count, Random& random) {
  LiveBox live(box);
  std::vector<Move> moves;
  for (int i = 0; i < count; ++i) {
    const int kind = random.between(0, 5);
    const Action action = kind == 0 ? Action::Reset : kind == 1 ? Action::Invert : Action::Throw;
    moves.push_back(live.play({action, holeAt(random.between(0, 4 * box.size - 1), box.size), {}}));
  }
  return moves;
}

int movesExplained(const Box& box, const std::vector<Move>& moves) {
  LiveBox live(box);
  int count = 0;
  while (count < static_cast<int>(moves.size()) && live.play(moves[count]).answer == moves[count].answer)
    ++count;
  return count;
}

Box numberedBox(int size, int number) {
  Box box(size);
  for (Cell& cell : box.cells) {
    cell = *cellOf("./\\"[number % 3]);
    number /= 3;
  }
  return box;
}

Outcome outcomeOf(std::string_view script) {
  const auto judge = makeJudge(kExampleBox);
  testing::replay(*judge, script);
  REQUIRE(judge->outcome());
  return *judge->outcome();
}

}  // namespace

TEST_CASE("the statement's example replays line for line") {
  const std::string example =
      "<3\n>1 3 3\n<1 4 3\n>1 2 1\n<1 1 3\n>3\n>1 2 3\n<3 1 2\n>2\n>1 4 2\n<4 2 3\n>2\n>1 1 1\n<0 3 1\n"
      ">0\n>./\\\n>./.\n>..\\\n";
  const auto judge = makeJudge(kExampleBox);
  CHECK(testing::replay(*judge, example) == example);
  CHECK(testing::accepted(*judge));
  CHECK(judge->score() == 5);
}

TEST_CASE("a live box follows the rules word for word, and its path holds the cells that flip") {
  Random random(1);
  for (int size = 1; size <= kLargestSize; ++size) {
    const Box box = generateBox({size, random.between(10, 100), Shape::Random, 1});
    LiveBox live(box);
    std::string rows = box.text();
    for (const Move& move : randomMoves(box, 30, random)) {
      if (move.action == Action::Throw) {
        Box traced = live.state();
        std::vector<int> path;
        CHECK((live.roll(move.entry, &path) == rollByTheBook(rows, size, move.entry)));
        for (const int cell : path) traced.cells[cell] = flipped(traced.cells[cell]);
        CHECK(traced.text() == rows);
      } else if (live.play(move).action == Action::Reset) {
        rows = box.text();
      } else {
        for (char& cell : rows) cell = cell == '/' ? '\\' : cell == '\\' ? '/' : cell;
      }
      CHECK(live.state().text() == rows);
    }
  }
}

TEST_CASE("the judge names the kind of each fault") {
  for (const char* line :
       {">1 1\n", ">1 1 1 1\n", ">4\n", ">2 1 1\n", ">1 a 1\n", ">0\n>..\n", ">0\n>.x.\n"}) {
    CHECK(outcomeOf(line).verdict == Verdict::PresentationError);
  }
  for (const char* line : {">1 0 1\n", ">1 5 1\n", ">1 1 4\n", ">1 1 -1\n", ">1 1 4294967297\n"}) {
    CHECK(outcomeOf(line).fault->code() == "blackbox-no-hole");
  }
  CHECK(std::string(outcomeOf(">0\n>//\\\n>./.\n>...\n").fault->what()) ==
        "The answer is wrong. Wrong cells: 2, at (row,column) (1,1), (3,3).");
  CHECK(outcomeOf(">1 3 3\n>0\n>./\\\n>./.\n>../\n").fault->code() == "blackbox-current-state");
  CHECK(outcomeOf(">1 3 3\n>3\n>0\n>./\\\n>./.\n>..\\\n").verdict == Verdict::Accepted);
}

TEST_CASE("a recipe gives the same box for good") {
  std::uint64_t signature = 0;
  for (const Shape shape : allShapes()) {
    CHECK(shapeNamed(nameOf(shape)) == shape);
    for (const int size : {1, 2, 7, 30}) {
      const std::string text =
          generateBox({size, 90, shape, 5}).text() + generateBoxNear({size, 40, shape, 6}, size).text();
      for (const char symbol : text) signature = mixBits(signature + symbol);
    }
  }
  CHECK(signature == 14186046907645306228ULL);
  CHECK(countDeflectors(generateBox({30, 0, Shape::Random, 1})) == 0);
  CHECK(countDeflectors(generateBox({30, 100, Shape::Random, 1})) == 900);
  CHECK(std::abs(countDeflectors(generateBox({30, 50, Shape::Random, 1})) - 450) < 60);
  CHECK(testing::errorCode([] { generateBox({31, 5, Shape::Random, 1}); }) == "blackbox-size");
  CHECK(testing::errorCode([] { generateBox({3, 101, Shape::Random, 1}); }) == "blackbox-density");
}

TEST_CASE("a refutation differs on its last throw alone") {
  const auto lengthOf = [](const Box& secret, const Box& guess) {
    const Refutation found = refute(secret, guess);
    const int length = static_cast<int>(found.moves.size());
    CHECK(movesExplained(secret, found.moves) == length);
    CHECK(movesExplained(guess, found.moves) == std::max(0, length - 1));
    return std::count_if(found.moves.begin(), found.moves.end(),
                         [](Move move) { return move.action == Action::Throw; });
  };
  CHECK(lengthOf(readBox("/./\n///\n/./"), readBox("///\n./.\n///")) == 2);
  CHECK(lengthOf(readBox(kExampleBox), readBox(kExampleBox)) == 0);
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const int number = random.between(0, 19681);
    const auto length = lengthOf(numberedBox(3, number), numberedBox(3, number + 1));
    CHECK((length == 1 || length == 2));
  }
  for (const Shape shape : {Shape::Random, Shape::Checker, Shape::Slashes}) {
    const Box secret = generateBox({30, 100, shape, 3});
    Box guess = secret;
    guess.cells[15 * 30 + 15] = Cell::Empty;
    CHECK(lengthOf(secret, guess) <= 8);
    CHECK(refute(secret, guess).wrongCells == 1);
  }
}

TEST_CASE("the check of marks agrees with trying every box") {
  Random random(3);
  int contradictions = 0;
  for (int round = 0; round < 120; ++round) {
    const int size = round % 8 == 0 ? 3 : 2;
    const int boxes = size == 3 ? 19683 : 81;
    const std::vector<Move> moves = randomMoves(numberedBox(size, random.between(0, boxes - 1)), 5, random);
    Marks marks(size * size);
    for (int i = 1; i < size; ++i) marks[random.below(marks.size())] = cellOf("./\\"[random.below(3)]);
    int most = 0;
    for (int number = 0; number < boxes; ++number) {
      const Box box = numberedBox(size, number);
      const auto fits = [](std::optional<Cell> mark, Cell cell) { return !mark || *mark == cell; };
      if (std::equal(marks.begin(), marks.end(), box.cells.begin(), fits))
        most = std::max(most, movesExplained(box, moves));
    }
    const MarksVerdict verdict = checkMarks(size, marks, moves);
    CHECK(verdict.possible == (most == 5));
    CHECK(verdict.contradicted.value_or(5) == most);
    contradictions += most < 5 ? 1 : 0;
  }
  CHECK(contradictions > 30);
}

TEST_CASE("a hard early throw does not hide a plain contradiction after a reset") {
  const Box box = generateBox({30, 60, Shape::Random, 4});
  Random random(4);
  std::vector<Move> moves = randomMoves(box, 40, random);
  CHECK(!checkMarks(30, Marks(900), moves).contradicted);
  moves.push_back({Action::Reset, {}, {}});
  moves.push_back({Action::Throw, {1, 1}, {0, {3, 2}}});
  CHECK(checkMarks(30, Marks(900), moves).contradicted == 41);
}
