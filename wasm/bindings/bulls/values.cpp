#include "bindings/bulls/values.hpp"

#include <limits>
#include <memory>
#include <string>

#include "bulls/candidates.hpp"

namespace querybox::bulls {
namespace {

int anyInteger(const Argument& number) {
  return number.integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
}

Side sideFrom(const Argument& side) { return side.present() ? side.integer(0, 1) : 0; }

TableSetup setupFrom(const Argument& setup) {
  TableSetup table;
  table.rules = rulesFrom(setup["rules"]);
  table.mode = static_cast<Mode>(setup["kind"].choice("hidden adversary assistant computer friend link"));
  for (const Side side : {0, 1}) {
    const Argument secret = setup[side == 0 ? "ownSecret" : "secret"];
    if (secret.present()) table.secrets[side] = readCode(table.rules, secret.text());
  }
  table.first = sideFrom(setup["first"]);
  table.lastTurn = setup["lastTurn"].flag();
  return table;
}

void makeMove(Table& table, const Argument& move) {
  const Rules& rules = table.setup().rules;
  const std::string kind = move["kind"].text();
  const Side side = sideFrom(move["side"]);
  if (kind == "guess") return table.addRow(side, rowFrom(rules, move));
  if (kind == "secret") return table.setSecret(side, readCode(rules, move["code"].text()));
  if (kind == "resign") return table.resign(side);
  (void)move["digit"].integer(0, rules.symbols - 1);
  if (move["position"].present()) (void)move["position"].integer(1, rules.length);
}

Js treeToJs(const Strategy& strategy) {
  Record next;
  for (const Strategy& branch : strategy.next) {
    const std::string answer = std::to_string(branch.answer.bulls) + ' ' + std::to_string(branch.answer.cows);
    next.set(answer.c_str(), treeToJs(branch));
  }
  Record tree;
  tree.set("guess", strategy.guess).set("candidates", strategy.candidates).set("mayHit", strategy.mayHit);
  return tree.set("next", next);
}

}  // namespace

Rules rulesFrom(const Argument& rules) {
  const Rules read{anyInteger(rules["length"]), anyInteger(rules["symbols"]), rules["repeats"].flag(),
                   rules["leadingZero"].flag()};
  checkRules(read);
  return read;
}

Row rowFrom(const Rules& rules, const Argument& row) {
  const Row read{readGuess(rules, row["guess"].text()), {anyInteger(row["bulls"]), anyInteger(row["cows"])}};
  checkScore(rules, read);
  return read;
}

History historyFrom(const Rules& rules, const Argument& rows) {
  History history;
  for (const Argument& row : rows.list()) history.push_back(rowFrom(rules, row));
  return history;
}

Table tableFrom(const Argument& game) {
  Table table(setupFrom(game["setup"]));
  int number = 0;
  for (const Argument& move : game["moves"].list()) {
    ++number;
    try {
      makeMove(table, move);
    } catch (const Error& error) {
      throw error.at({number, 0});
    }
  }
  table.checkAnswers();
  return table;
}

Solver& solverFor(const Rules& rules) {
  static std::unique_ptr<Solver> solver;
  if (!solver || !(solver->rules() == rules)) solver = std::make_unique<Solver>(rules);
  return *solver;
}

Js toJs(Code code) { return Js(code.text()); }

Js toJs(Score score) { return Record().set("bulls", score.bulls).set("cows", score.cows); }

Js toJs(const Strategy& strategy) {
  return Record()
      .set("total", strategy.total())
      .set("worst", strategy.worst())
      .set("distribution", strategy.distribution())
      .set("tree", treeToJs(strategy));
}

}  // namespace querybox::bulls
