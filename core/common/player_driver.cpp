#include "common/player_driver.hpp"

#include "common/error.hpp"
#include "common/text.hpp"

namespace querybox {

std::string PlayerDriver::open() {
  std::string out;
  player_->open(out);
  return out;
}

std::string PlayerDriver::feed(std::string_view bytes) {
  constexpr std::size_t kLongestReply = 65536;
  std::string out;
  for (const char c : bytes) {
    if (c == '\n') {
      endLine(out);
    } else if (line_.size() < kLongestReply) {
      line_ += c;
    } else {
      throw Error("reply-too-long", "The judge's line is longer than 64 KB.").at({lineNumber_, 0});
    }
  }
  return out;
}

std::string PlayerDriver::close() {
  std::string out;
  endLine(out);
  if (!player_->mayBeLeft()) throw Error("input-ended", "The input ended before the game did.");
  return out;
}

void PlayerDriver::endLine(std::string& out) {
  std::string_view line = line_;
  if (lineNumber_ == 1) skipByteOrderMark(line);
  while (!line.empty() && isBlank(line.front())) line.remove_prefix(1);
  while (!line.empty() && isBlank(line.back())) line.remove_suffix(1);
  if (!line.empty() && !player_->finished()) {
    try {
      player_->hear(line, out);
    } catch (const Error& error) {
      throw error.at({lineNumber_, 0});
    }
  }
  line_.clear();
  ++lineNumber_;
}

}  // namespace querybox
