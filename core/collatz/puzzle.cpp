#include "collatz/puzzle.hpp"

#include <string>

#include "common/error.hpp"
#include "common/text.hpp"

namespace querybox::collatz {
namespace {

using CaseWords = std::vector<std::string_view>;

Error badCaseLine(std::string_view text) {
  return Error("collatz-case-line",
               "Expected starts, budget, seed or draws with positive whole numbers, but found \"{text}\".")
      .with("text", excerpt(text));
}

std::vector<Number> readCaseNumbers(const CaseWords& words) {
  std::vector<Number> numbers;
  for (std::size_t i = 1; i < words.size(); ++i) {
    std::optional<Number> number = Number::parse(words[i]);
    if (!number || number->isBelow(1)) throw badCaseLine(words[i]);
    numbers.push_back(*std::move(number));
  }
  return numbers;
}

void readCaseLine(std::string_view line, Puzzle& puzzle) {
  const CaseWords words = splitWords(line);
  if (words.empty()) return;
  const std::int64_t value = words.size() == 2 ? parseInteger(words[1]).value_or(-1) : -1;
  if (words[0] == "starts") {
    puzzle.starts = readCaseNumbers(words);
  } else if (words[0] == "draws") {
    puzzle.draws = readCaseNumbers(words);
  } else if (words[0] == "seed" && value >= 0) {
    puzzle.seed = static_cast<Seed>(value);
  } else if (words[0] == "budget" && value >= 0) {
    puzzle.budget = value;
  } else {
    throw badCaseLine(line);
  }
}

// No round has this key, so the starts tell nothing about the draws.
Random startStream(Seed seed, int round) { return Random(seed).fork(~std::uint64_t{0}).fork(round); }

Number drawContestStart(Random& random) { return Number(2 + random.below(kLargestContestStart - 1)); }

Number drawOfLength(int digits, Random& random) {
  Number start(random.between(digits == 1 ? 2 : 1, 9));
  while (start.digits() < digits) start.multiplyAdd(10, random.between(0, 9));
  return start;
}

int redPresses(Number x) {
  int presses = 0;
  for (; !x.isOne(); ++presses) pressRed(x);
  return presses;
}

}  // namespace

void checkPuzzle(const Puzzle& puzzle) {
  if (puzzle.starts.empty() || puzzle.starts.size() > kMostRounds) {
    throw Error("collatz-rounds", "A game has from 1 to {limit} starts.").with("limit", kMostRounds);
  }
  if (puzzle.budget > kLargestBudget) {
    throw Error("collatz-budget", "The budget is at most {limit} tokens.").with("limit", kLargestBudget);
  }
  for (const Number& start : puzzle.starts) {
    checkPositive(start);
    if (start.digits() > kLongestStart) {
      throw Error("collatz-too-long", "The number has more than {limit} digits.")
          .with("limit", kLongestStart);
    }
    if (start.isOne() && puzzle.starts.size() > 1) {
      throw Error("collatz-start-one", "1 is already won, so it cannot be one of several starts.");
    }
  }
}

Puzzle readPuzzle(std::string_view caseText) {
  skipByteOrderMark(caseText);
  Puzzle puzzle;
  for (int line = 1; !caseText.empty(); ++line) {
    try {
      readCaseLine(takeLine(caseText), puzzle);
    } catch (const Error& error) {
      throw error.at({line, 0});
    }
  }
  checkPuzzle(puzzle);
  return puzzle;
}

Number contestStart(Seed seed, int round) {
  Random random = startStream(seed, round);
  return drawContestStart(random);
}

Number startOfLength(int digits, Seed seed, int round) {
  Random random = startStream(seed, round);
  Number start = drawOfLength(digits, random);
  for (int others = digits <= 5 ? 7 : 0; others > 0; --others) {
    const Number other = drawOfLength(digits, random);
    if (redPresses(other) > redPresses(start)) start = other;
  }
  return start;
}

Number soaringStart(Seed seed, int round) {
  for (Random random = startStream(seed, round);;) {
    Number start = drawContestStart(random);
    for (Number x = start; !x.isOne(); pressRed(x)) {
      if (!x.isBelow(std::uint64_t{1} << 32U)) return start;
    }
  }
}

}  // namespace querybox::collatz
