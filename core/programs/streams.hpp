// Bytes to and from the other side of an interactive problem.
#pragma once

#include <cstdio>
#include <optional>
#include <string>

namespace querybox {

inline void sendLines(const std::string& lines) {
  if (lines.empty()) return;
  std::fwrite(lines.data(), 1, lines.size(), stdout);
  std::fflush(stdout);
}

// One at a time, since a longer read would wait for bytes that come only after our reply.
inline std::optional<char> receiveByte() {
  const int next = std::getchar();
  return next == EOF ? std::nullopt : std::optional(static_cast<char>(next));
}

}  // namespace querybox
