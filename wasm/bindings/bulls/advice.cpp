// Bulls and Cows with some thought: what a history shows, the solvers' guesses, and their worth.
#include <memory>

#include "bindings/bulls/values.hpp"
#include "bulls/analysis/appraisal.hpp"
#include "bulls/analysis/census.hpp"
#include "bulls/analysis/facts.hpp"
#include "bulls/analysis/reasons.hpp"
#include "bulls/duel/odds.hpp"
#include "bulls/solver.hpp"

namespace querybox::bulls {

Js toJs(const Fix& fix) {
  return Record()
      .set("row", fix.row)
      .set("bulls", fix.score.bulls)
      .set("cows", fix.score.cows)
      .set("candidates", fix.candidates);
}

Js toJs(const Fact& fact) {
  Record record;
  record.set("kind", nameAmong("placed out in notAt", fact.kind)).set("digit", fact.digit);
  if (fact.position > 0) record.set("position", fact.position);
  return record.set("rows", fact.rows);
}

Js toJs(const RatedGuess& rated) {
  return Record()
      .set("guess", rated.guess)
      .set("total", rated.total)
      .set("worst", rated.worst)
      .set("mayHit", rated.mayHit)
      .set("exact", rated.exact);
}

namespace {

// { rules, rows }
struct Known {
  explicit Known(const Argument& position)
      : rules(rulesFrom(position["rules"])), history(historyFrom(rules, position["rows"])) {}
  Rules rules;
  History history;
};

Method methodFrom(const Argument& method) {
  return static_cast<Method>(method.choice(
      "firstConsistent minimax mostParts expectedSize entropy randomConsistent leastMean blindRacer"));
}

std::optional<Seed> seedFrom(const Argument& seed) {
  return seed.present() ? std::optional(seed.seed()) : std::nullopt;
}

Js inspect(Js position, Js listed) {
  return guarded([&] {
    constexpr int kMostListed = 10'000;
    const auto [rules, history] = Known({position, "position"});
    const Census found = takeCensus(rules, history, Argument(listed, "listed").integer(0, kMostListed));
    const auto perDigit = [symbols = rules.symbols](const DigitCounts& counts) {
      return std::vector(counts.begin(), counts.begin() + symbols);
    };
    std::vector<std::vector<int>> at(rules.length);
    for (int place = 0; place < rules.length; ++place) at[place] = perDigit(found.at[place]);
    Record record;
    if (found.candidates == 0) {
      record.set("fixes", fixesFor(rules, history)).set("since", firstImpossibleRow(rules, history));
    }
    return toJs(record.set("candidates", found.candidates)
                    .set("lowest", found.lowest)
                    .set("at", at)
                    .set("anywhere", perDigit(found.anywhere)));
  });
}

Js facts(Js position) {
  return guarded([&] {
    const auto [rules, history] = Known({position, "position"});
    return certainFacts(rules, history);
  });
}

Js reason(Js position, Js guess, Js best) {
  return guarded([&] {
    const auto [rules, history] = Known({position, "position"});
    const Reason found = reasonAgainst(rules, history, readGuess(rules, Argument(guess, "guess").text()),
                                       readGuess(rules, Argument(best, "best").text()));
    constexpr std::string_view kKinds =
        "repeated oneLeft noNews ruledOut wrongPlace leftOut contradicts uneven harderParts";
    return toJs(Record()
                    .set("kind", nameAmong(kKinds, found.kind))
                    .set("digit", found.digit)
                    .set("position", found.position)
                    .set("row", found.row)
                    .set("largest", found.largest)
                    .set("bestLargest", found.bestLargest));
  });
}

Js guess(Js position, Js method, Js seed) {
  return guarded([&] {
    const auto [rules, history] = Known({position, "position"});
    return solverFor(rules).guess(methodFrom({method, "method"}), history, seedFrom({seed, "seed"}));
  });
}

Js race(Js game, Js seed) {
  return guarded([&] {
    const Table table = tableFrom({game, "game"});
    return solverFor(table.setup().rules).race(table, seedFrom({seed, "seed"}));
  });
}

Js odds(Js game) {
  return guarded([&] {
    const Table table = tableFrom({game, "game"});
    if (!table.isDuel()) throw Error("bulls-not-duel", "This game is not a duel.");
    const Odds found = oddsOf(table, solverFor(table.setup().rules));
    return toJs(Record().set("win", std::vector{found.win[0], found.win[1]}).set("draw", found.draw));
  });
}

Js methodStrategy(Js rules, Js method) {
  return guarded(
      [&] { return solverFor(rulesFrom({rules, "rules"})).strategy(methodFrom({method, "method"})); });
}

Js openAppraisal(Js position, Js guess, Js count) {
  return guarded([&] {
    constexpr int kMostRated = 20;
    const auto [rules, history] = Known({position, "position"});
    const Argument given(guess, "guess");
    const auto rated = given.present() ? std::optional(readGuess(rules, given.text())) : std::nullopt;
    return Js(std::make_unique<Appraisal>(solverFor(rules), history, rated,
                                          Argument(count, "count").integer(1, kMostRated)));
  });
}

Js runAppraisal(Appraisal& appraisal, int work) {
  return guarded([&] {
    const bool finished = appraisal.run(work);
    return toJs(Record()
                    .set("finished", finished)
                    .set("proved", appraisal.proved())
                    .set("candidates", appraisal.candidates())
                    .set("ratings", appraisal.ratings()));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(bullsAdvice) {
  emscripten::function("bullsInspect", &inspect);
  emscripten::function("bullsFacts", &facts);
  emscripten::function("bullsReason", &reason);
  emscripten::function("bullsGuess", &guess);
  emscripten::function("bullsRace", &race);
  emscripten::function("bullsOdds", &odds);
  emscripten::function("bullsStrategy", &methodStrategy);
  emscripten::function("bullsOpenAppraisal", &openAppraisal);
  emscripten::class_<Appraisal>("BullsAppraisal").function("run", &runAppraisal);
}

}  // namespace querybox::bulls
