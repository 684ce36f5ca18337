#include "common/text.hpp"

#include <algorithm>
#include <charconv>

namespace querybox {

bool skipByteOrderMark(std::string_view& text) {
  const bool found = text.substr(0, 3) == "\xEF\xBB\xBF";
  if (found) text.remove_prefix(3);
  return found;
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::vector<std::string_view> splitWords(std::string_view text) {
  std::vector<std::string_view> words;
  words.reserve(4);
  for (std::size_t start = 0; start < text.size(); ++start) {
    std::size_t end = start;
    while (end < text.size() && !isBlank(text[end])) ++end;
    if (end > start) words.push_back(text.substr(start, end - start));
    start = end;
  }
  return words;
}

std::optional<std::int64_t> parseInteger(std::string_view word) {
  std::int64_t value = 0;
  const auto [stop, failure] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (failure != std::errc() || stop != word.data() + word.size()) return std::nullopt;
  return value;
}

std::optional<std::vector<std::int64_t>> parseIntegers(std::string_view line, std::size_t count) {
  const std::vector<std::string_view> words = splitWords(line);
  if (words.size() != count) return std::nullopt;
  std::vector<std::int64_t> numbers;
  numbers.reserve(count);
  for (const std::string_view word : words) {
    const std::optional<std::int64_t> number = parseInteger(word);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongestExcerpt = 60;
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  std::size_t end = std::min(text.size(), kLongestExcerpt);
  // Never cut a UTF-8 character in two.
  while (end > 0 && end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;
  std::string shown;
  for (const char c : text.substr(0, end)) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= 0x20 && byte != 0x7F) {
      shown += c;
    } else {
      shown += {'\\', 'x', kHexDigits[byte >> 4U], kHexDigits[byte & 15U]};
    }
  }
  return end < text.size() ? shown + "..." : shown;
}

}  // namespace querybox
