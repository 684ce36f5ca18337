#include "bindings/common/protocol.hpp"

#include <cstdint>
#include <exception>
#include <string>

#include "common/player_driver.hpp"
#include "common/referee.hpp"
#include "common/text.hpp"

namespace querybox {

Js toJs(const Outcome& outcome) {
  return Record().set("verdict", nameAmong("AC WA PE OLE", outcome.verdict)).set("fault", outcome.fault);
}

Js playerHandle(std::unique_ptr<Player> player) {
  return Js(std::make_unique<PlayerDriver>(std::move(player)));
}

Js judgeHandle(std::unique_ptr<Judge> judge) { return Js(std::make_unique<Referee>(std::move(judge))); }

namespace {

template <class Side>
Js feed(Side& side, const Js& chunk) {
  const Argument argument(chunk, "chunk");
  return guarded([&] { return side.feed(chunk.isString() ? argument.text() : argument.bytes()); });
}

template <class Side>
Js close(Side& side) {
  return guarded([&] { return side.close(); });
}

Js openPlayer(PlayerDriver& player) {
  return guarded([&] { return player.open(); });
}

Js openReferee(Referee& referee, bool strict, bool keepTranscript) {
  return guarded([&] { return referee.open({strict, keepTranscript}); });
}

// The runner feeds a referee through the module's memory, since converting a chunk and its replies
// costs as much as a round trip between two native programs. It copies the chunk to `tray(size)`,
// calls `feedTray` for the size of the replies, and finds them at `tray` of that size.
// `guarded` would cost as much again, so these two give 0 and -1 when memory runs out.
std::string& trayBytes() {
  static std::string bytes;
  return bytes;
}

std::uintptr_t tray(std::size_t size) try {
  trayBytes().resize(size);
  return reinterpret_cast<std::uintptr_t>(trayBytes().data());
} catch (const std::exception&) {
  return 0;
}

int feedTray(Referee& referee) try {
  trayBytes() = referee.feed(trayBytes());
  return static_cast<int>(trayBytes().size());
} catch (const std::exception&) {
  return -1;
}

bool decided(const Referee& referee) { return referee.outcome().has_value(); }

Js report(const Referee& referee) {
  return guarded([&]() -> Js {
    return Record()
        .set("outcome", referee.outcome())
        .set("warning", referee.warning())
        .set("unfinishedLine", excerpt(referee.unfinishedLine()))
        .set("score", referee.score());
  });
}

Js takeTranscript(Referee& referee) {
  return guarded([&] { return referee.takeTranscript(); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(protocol) {
  emscripten::function("tray", &tray);
  emscripten::class_<PlayerDriver>("PlayerDriver")
      .function("open", &openPlayer)
      .function("feed", &feed<PlayerDriver>)
      .function("close", &close<PlayerDriver>)
      .function("finished", &PlayerDriver::finished);
  emscripten::class_<Referee>("Referee")
      .function("open", &openReferee)
      .function("feed", &feed<Referee>)
      .function("close", &close<Referee>)
      .function("feedTray", &feedTray)
      .function("decided", &decided)
      .function("report", &report)
      .function("takeTranscript", &takeTranscript);
}

}  // namespace querybox
