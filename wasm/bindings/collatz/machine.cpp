// Numbers cross as decimal text, a puzzle as its case text, and presses as bytes: 0 red, 1 blue.
#include "collatz/collatz.hpp"

#include <cstdint>
#include <limits>

#include "bindings/common/protocol.hpp"
#include "collatz/analysis/replay.hpp"
#include "collatz/analysis/rivals.hpp"

namespace querybox::collatz {

Js toJs(const Number& number) { return querybox::toJs(number.toString()); }

Js toJs(const RedRun& run) {
  return Record().set("presses", run.presses).set("cost", run.cost).set("end", run.end).set("peak", run.peak);
}

Js toJs(const Remark& remark) {
  return Record()
      .set("move", remark.press)
      .set("round", remark.round)
      .set("number", remark.screen)
      .set("loss", remark.loss)
      .set("luck", remark.luck);
}

namespace {

constexpr int kLargestCount = std::numeric_limits<int>::max();
constexpr int kLargestJob = 1'000'000;

Puzzle puzzleFrom(const Js& caseText) { return readPuzzle(Argument(caseText, "case").text()); }

std::vector<Button> pressesFrom(const Js& bytes) {
  std::vector<Button> presses;
  for (const char byte : Argument(bytes, "presses").bytes())
    presses.push_back(byte ? Button::Blue : Button::Red);
  return presses;
}

// The API's reader has already turned bad numbers away, with better messages.
Number startFrom(const Js& digits) {
  Number number = Number::parse(Argument(digits, "number").text()).value_or(Number(0));
  checkPositive(number);
  return number;
}

Js judge(const Js& caseText) {
  return guarded([&] { return judgeHandle(makeJudge(Argument(caseText, "case").text())); });
}

Js player() {
  return guarded([] { return playerHandle(std::make_unique<PolicyPlayer>()); });
}

// `digits` is 0 for a contest start.
Js start(const Js& seed, int round, int digits, bool soaring) {
  return guarded([&] {
    const Seed key = Argument(seed, "seed").seed();
    if (soaring) return soaringStart(key, round);
    return digits > 0 ? startOfLength(digits, key, round) : contestStart(key, round);
  });
}

Js replayGame(const Js& caseText, const Js& presses, bool keepShown) {
  return guarded([&]() -> Js {
    const Replay game = replay(puzzleFrom(caseText), pressesFrom(presses), keepShown);
    return Record()
        .set("stage", nameAmong("playing won broke", game.machine.stage()))
        .set("screen", game.machine.screen())
        .set("spent", game.machine.spent())
        .set("costs", game.costs)
        .set("shown", game.shown);
  });
}

// The policy's next presses: at most `most`, and none once the game is over.
Js solve(const Js& caseText, const Js& presses, const Js& policy, int most) {
  return guarded([&] {
    Pilot pilot(policyNamed(Argument(policy, "policy").text()));
    Machine machine = replay(puzzleFrom(caseText), pressesFrom(presses)).machine;
    std::vector<std::uint8_t> next;
    for (; most > 0 && machine.stage() == Stage::Playing; --most) {
      const Button button = pilot.next(machine.screen());
      machine.press(button);
      next.push_back(button == Button::Blue);
    }
    return toTypedArray(next);
  });
}

Js adviseOn(const Js& number) {
  return guarded([&]() -> Js {
    const Number x = startFrom(number);
    if (x.isOne()) return Js::null();
    const Advice advice = advise(x);
    const BlueRange range(x);
    return Record()
        .set("press", wordFor(advice.best()))
        .set("red", advice.red)
        .set("blue", advice.blue)
        .set("run", advice.run)
        .set("redAlone", advice.redAlone)
        .set("low", range.low)
        .set("high", range.high)
        .set("extrapolated", advice.extrapolated);
  });
}

Js expected(const Js& caseText, const Js& presses) {
  return guarded(
      [&] { return expectedToFinish(replay(puzzleFrom(caseText), pressesFrom(presses)).machine); });
}

Js reviewFrom(const Js& caseText, const Js& presses, const Js& first) {
  return guarded([&]() -> Js {
    const std::vector<Button> buttons = pressesFrom(presses);
    const int from = Argument(first, "first").integer(0, static_cast<int>(buttons.size()));
    const ReviewPart part = review(puzzleFrom(caseText), buttons, from);
    return Record().set("remarks", part.remarks).set("end", part.end);
  });
}

// The costs of `count` contest rounds from round `first` on.
Js simulate(const Js& policy, const Js& seed, int first, const Js& count) {
  return guarded([&] {
    const Policy plan = policyNamed(Argument(policy, "policy").text());
    DrawKey key{Argument(seed, "seed").seed(), first, 0};
    std::vector<double> costs(Argument(count, "count").integer(0, kLargestJob));
    for (double& cost : costs) {
      cost = static_cast<double>(playRound(plan, contestStart(key.seed, key.round), key));
      ++key.round;
    }
    return toTypedArray(costs);
  });
}

// What blue saves over red at each of `count` numbers in a row.
Js savings(const Js& first, const Js& count) {
  return guarded([&] {
    Number x = startFrom(first);
    std::vector<double> saved(Argument(count, "count").integer(0, kLargestJob));
    for (double& saving : saved) {
      saving = static_cast<double>((x.isOne() ? 0 : expectedAfterRed(x)) - fittedCosts()(x));
      x += Number(1);
    }
    return toTypedArray(saved);
  });
}

Js failure(const Js& costs, const Js& rounds, const Js& budget) {
  return guarded([&] {
    std::vector<Tokens> sample;
    for (const Argument& cost : Argument(costs, "costs").list())
      sample.push_back(cost.integer(0, kLargestCount));
    return failureChance(sample, Argument(rounds, "rounds").integer(1, kMostRounds),
                         Argument(budget, "budget").integer(0, kLargestBudget));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(collatz) {
  emscripten::function("collatzJudge", &judge);
  emscripten::function("collatzPlayer", &player);
  emscripten::function("collatzStart", &start);
  emscripten::function("collatzReplay", &replayGame);
  emscripten::function("collatzSolve", &solve);
  emscripten::function("collatzAdvise", &adviseOn);
  emscripten::function("collatzExpected", &expected);
  emscripten::function("collatzReview", &reviewFrom);
  emscripten::function("collatzSimulate", &simulate);
  emscripten::function("collatzSavings", &savings);
  emscripten::function("collatzFailure", &failure);
}

}  // namespace querybox::collatz
