// Bulls and Cows at the table: rules, moves, the judge and the contest player.
#include "bindings/bulls/values.hpp"
#include "bindings/common/protocol.hpp"
#include "bulls/candidates.hpp"
#include "bulls/judge.hpp"
#include "bulls/player.hpp"

namespace querybox::bulls {
namespace {

Js countCodes(Js rules) {
  return guarded([&] {
    const std::uint64_t codes = codeCount(rulesFrom({rules, "rules"}));
    return toJs(Record().set("codes", codes).set("solvable", codes <= kMostCodes));
  });
}

Js listCodes(Js rules) {
  return guarded([&] {
    std::string digits;
    for (const Code code : allCodes(rulesFrom({rules, "rules"}))) digits += code.text();
    return digits;
  });
}

// Stored games depend on these streams.
Js draw(Js rules, Js seed) {
  return guarded([&] {
    const Random random(Argument(seed, "seed").seed());
    Random secret = random.fork(1);
    return toJs(Record()
                    .set("secret", randomCode(rulesFrom({rules, "rules"}), secret))
                    .set("solverSeed", random.fork(2).next() >> 40U));
  });
}

Js checkCode(Js rules, Js text) {
  return guarded([&] { return readCode(rulesFrom({rules, "rules"}), Argument(text, "code").text()); });
}

Js checkRow(Js rules, Js row) {
  return guarded([&] {
    const Rules read = rulesFrom({rules, "rules"});
    checkPossible(read, rowFrom(read, {row, "row"}));
    return true;
  });
}

Js isConsistent(Js rules, Js rows) {
  return guarded([&] {
    const Rules read = rulesFrom({rules, "rules"});
    return anyCandidate(read, historyFrom(read, {rows, "rows"}));
  });
}

Js state(Js game) {
  return guarded([&] {
    const Table table = tableFrom({game, "game"});
    Record record;
    if (const std::optional<Turn> turn = table.turn()) {
      record.set("turn", toJs(Record()
                                  .set("side", turn->side)
                                  .set("setsSecret", turn->setsSecret)
                                  .set("needsAnswer", turn->needsAnswer)
                                  .set("last", turn->last)));
    }
    return toJs(record.set("winner", table.winner())
                    .set("resigned", table.resigned())
                    .set("hits", std::vector<int>{table.hasHit(0), table.hasHit(1)})
                    .set("targets", std::vector{table.target(0), table.target(1)}));
  });
}

// Null when a person must give the answer. Any guess that the judge would take gets one.
Js answer(Js game, Js text) {
  return guarded([&] {
    const Table table = tableFrom({game, "game"});
    const Code guess = readGuess(table.setup().rules, Argument(text, "guess").text());
    checkFirstDigit(table.setup().rules, guess);
    return table.answerTo(guess);
  });
}

Js openJudge(Js caseText) {
  return guarded([&] { return judgeHandle(makeJudge(Argument(caseText, "case").text())); });
}

Js openPlayer(Js rules, Js games, Js seed) {
  return guarded([&] {
    constexpr int kMostGames = 10'000'000;
    PlayerOptions options{rulesFrom({rules, "rules"}), Argument(games, "games").integer(1, kMostGames), {}};
    if (const Argument given(seed, "seed"); given.present()) options.seed = given.seed();
    return playerHandle(std::make_unique<BullsPlayer>(options));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(bulls) {
  emscripten::function("bullsCountCodes", &countCodes);
  emscripten::function("bullsListCodes", &listCodes);
  emscripten::function("bullsDraw", &draw);
  emscripten::function("bullsCheckCode", &checkCode);
  emscripten::function("bullsCheckRow", &checkRow);
  emscripten::function("bullsIsConsistent", &isConsistent);
  emscripten::function("bullsState", &state);
  emscripten::function("bullsAnswer", &answer);
  emscripten::function("bullsOpenJudge", &openJudge);
  emscripten::function("bullsOpenPlayer", &openPlayer);
}

}  // namespace querybox::bulls
