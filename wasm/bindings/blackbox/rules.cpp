// Black Box's rules: puzzles, replays, the judge, and what can be said of a person's guess.
#include "bindings/blackbox/values.hpp"
#include "bindings/common/protocol.hpp"
#include "blackbox/analysis/refute.hpp"
#include "blackbox/generator.hpp"
#include "blackbox/judge.hpp"
#include "blackbox/live_box.hpp"

namespace querybox::blackbox {
namespace {

Js generate(const Js& options, const Js& like) {
  return guarded([&] {
    const Argument given(options, "options");
    const Recipe recipe{given["size"].integer(1, kLargestSize), given["density"].integer(0, 100),
                        shapeNamed(given["shape"].text()), given["seed"].seed()};
    return like.isString() ? generateBoxNear(recipe, countDeflectors(boxFrom(like))) : generateBox(recipe);
  });
}

Js read(const Js& text) {
  return guarded([&] { return boxFrom(text); });
}

Js checkHoles(const Js& size, const Js& packed) {
  return guarded([&] { return logFrom(packed, sizeFrom(size)).moves.size(); });
}

// Plays every move, and notes the first whose logged answer is not this box's.
Js replay(const Js& text, const Js& packed) {
  return guarded([&]() -> Js {
    LiveBox box(boxFrom(text));
    const Log log = logFrom(packed, box.size());
    Move last{Action::Reset, {}, {}};
    std::vector<int> path;
    int mismatch = 0;
    for (std::size_t index = 0; index < log.moves.size(); ++index) {
      last = log.moves[index];
      if (last.action == Action::Throw && index + 1 == log.moves.size()) {
        last.answer = box.roll(last.entry, &path);
      } else {
        last = box.play(last);
      }
      if (mismatch == 0 && last.answer != log.moves[index].answer) mismatch = log.places[index];
    }
    return Record()
        .set("mismatch", mismatch)
        .set("last", last)
        .set("state", box.state())
        .set("path", toTypedArray(path));
  });
}

Js refuteGuess(const Js& secretText, const Js& guessText) {
  return guarded([&]() -> Js {
    const Refutation found = refute(boxFrom(secretText), boxFrom(guessText));
    return Record()
        .set("moves", found.moves)
        .set("expected", found.expected)
        .set("wrongCells", found.wrongCells);
  });
}

Js checkGuess(const Js& sizeValue, const Js& marks, const Js& packed) {
  return guarded([&]() -> Js {
    const int size = sizeFrom(sizeValue);
    const Log log = logFrom(packed, size);
    const MarksVerdict verdict = checkMarks(size, marksFrom(marks, size), log.moves);
    return Record()
        .set("contradicted", verdict.contradicted ? log.places[*verdict.contradicted] : 0)
        .set("possible", verdict.possible);
  });
}

Js openJudge(const Js& caseText) {
  return guarded([&] { return judgeHandle(makeJudge(boxFrom(caseText))); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(blackbox) {
  emscripten::function("blackboxGenerate", &generate);
  emscripten::function("blackboxRead", &read);
  emscripten::function("blackboxCheckHoles", &checkHoles);
  emscripten::function("blackboxReplay", &replay);
  emscripten::function("blackboxRefute", &refuteGuess);
  emscripten::function("blackboxCheckMarks", &checkGuess);
  emscripten::function("blackboxJudge", &openJudge);
}

}  // namespace querybox::blackbox
