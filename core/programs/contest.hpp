// The main loop of a contest program: standard input to a Player, and its lines to standard output.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <utility>

#include "common/error.hpp"
#include "common/player_driver.hpp"
#include "programs/streams.hpp"

namespace querybox {

// Returns the exit status: 0, or 2 after a malformed or impossible reply.
inline int playContest(std::unique_ptr<Player> player) {
  PlayerDriver driver(std::move(player));
  try {
    sendLines(driver.open());
    while (!driver.finished()) {
      const std::optional<char> byte = receiveByte();
      sendLines(byte ? driver.feed({&*byte, 1}) : driver.close());
      if (!byte) break;
    }
  } catch (const Error& error) {
    if (error.position().line > 0) std::fprintf(stderr, "Line %d: ", error.position().line);
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
  return 0;
}

}  // namespace querybox
