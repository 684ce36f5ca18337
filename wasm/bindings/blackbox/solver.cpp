// Black Box's solver: as a contest player, as a source of moves, and as an adviser.
#include <memory>

#include "bindings/blackbox/values.hpp"
#include "bindings/common/protocol.hpp"
#include "blackbox/analysis/advice.hpp"
#include "blackbox/live_box.hpp"
#include "blackbox/player.hpp"

namespace querybox::blackbox {
namespace {

// The solver at play on a box, of which it sees only the answers.
class Run {
 public:
  Run(const Box& secret, Effort effort) : box_(secret), solver_(secret.size, effort) {}

  Move play(const Move& move) {
    const Move answered = box_.play(move);
    solver_.observe(answered);
    return answered;
  }

  // Empty once the box is known.
  std::vector<Move> playBatch() {
    std::vector<Move> moves;
    for (const Proposal& proposal : solver_.propose()) moves.push_back(play(proposal.move));
    return moves;
  }

  [[nodiscard]] Box found() const { return solver_.box(); }

 private:
  LiveBox box_;
  Solver solver_;
};

Effort effortFrom(bool quick) { return quick ? Effort::Quick : Effort::Thrifty; }

Js openPlayer(bool quick) {
  return guarded([&] { return playerHandle(makePlayer(effortFrom(quick))); });
}

Js openRun(const Js& text, const Js& packed, bool quick) {
  return guarded([&] {
    const Box secret = boxFrom(text);
    auto run = std::make_unique<Run>(secret, effortFrom(quick));
    for (const Move& move : logFrom(packed, secret.size).moves) run->play(move);
    return Js(std::move(run));
  });
}

Js nextMoves(Run& run) {
  return guarded([&] { return run.playBatch(); });
}

Js foundBox(const Run& run) {
  return guarded([&] { return run.found(); });
}

Record describe(const Analysis& analysis, const Log& log, int size) {
  std::vector<Js> forced;
  for (const ForcedCell& cell : analysis.forced) {
    const char symbol = symbolOf(cell.value);
    forced.push_back(Record()
                         .set("row", cell.index / size + 1)
                         .set("column", cell.index % size + 1)
                         .set("cell", std::string_view(&symbol, 1))
                         .set("move", log.places[cell.knownAt]));
  }
  const auto placesOf = [&](Purpose purpose) {
    std::vector<int> places;
    for (std::size_t index = 0; index < analysis.purposes.size(); ++index) {
      if (analysis.purposes[index] == purpose) places.push_back(log.places[index]);
    }
    return toTypedArray(places);
  };
  return Record()
      .set("forced", forced)
      .set("probes", placesOf(Purpose::Probe))
      .set("undos", placesOf(Purpose::Undo))
      .set("impossible", analysis.impossibleMove ? log.places[*analysis.impossibleMove] : 0);
}

Js analyseLog(const Js& sizeValue, const Js& packed) {
  return guarded([&]() -> Js {
    const int size = sizeFrom(sizeValue);
    const Log log = logFrom(packed, size);
    return describe(analyse(size, log.moves), log, size);
  });
}

Js adviseOnLog(const Js& sizeValue, const Js& packed) {
  return guarded([&]() -> Js {
    const int size = sizeFrom(sizeValue);
    const Log log = logFrom(packed, size);
    Advice advice = advise(size, log.moves);
    std::vector<Js> reasons;
    for (Reason& reason : advice.reasons) {
      for (int& move : reason.throws) move = log.places[move];
      reasons.push_back(Record()
                            .set("moves", reason.throws)
                            .set("path", toTypedArray(reason.path))
                            .set("lostAt", reason.lostAt));
    }
    std::vector<Move> next;
    next.reserve(advice.next.size());
    for (const Proposal& proposal : advice.next) next.push_back(proposal.move);
    return describe(advice.analysis, log, size).set("reasons", reasons).set("next", next);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(blackbox_solver) {
  emscripten::class_<Run>("BlackboxRun").function("next", &nextMoves).function("found", &foundBox);
  emscripten::function("blackboxPlayer", &openPlayer);
  emscripten::function("blackboxRun", &openRun);
  emscripten::function("blackboxAnalyse", &analyseLog);
  emscripten::function("blackboxAdvise", &adviseOnLog);
}

}  // namespace querybox::blackbox
