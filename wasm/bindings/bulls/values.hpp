// The values of Bulls and Cows as JavaScript holds them: a code is a string of digits.
#pragma once

#include "bindings/common/boundary.hpp"
#include "bulls/rules.hpp"
#include "bulls/solver.hpp"
#include "bulls/strategy.hpp"
#include "bulls/table.hpp"

namespace querybox::bulls {

Rules rulesFrom(const Argument& rules);
Row rowFrom(const Rules& rules, const Argument& row);
History historyFrom(const Rules& rules, const Argument& rows);
// Replays a game's moves. An Error's line is the number of the move.
Table tableFrom(const Argument& game);

// The engine keeps books and caches for the rule set last used. Another rule set ends the reference.
Solver& solverFor(const Rules& rules);

Js toJs(Code code);
Js toJs(Score score);
// { total, worst, distribution, tree }
Js toJs(const Strategy& strategy);

}  // namespace querybox::bulls
