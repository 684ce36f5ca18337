// Lines, and the pieces of one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace querybox {

constexpr bool isBlank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

// Removes a leading UTF-8 byte order mark, and says whether there was one.
bool skipByteOrderMark(std::string_view& text);

// Removes the first line, and returns it without its '\n'.
std::string_view takeLine(std::string_view& text);

// The runs of characters between blanks, tabs and line ends. They point into `text`.
std::vector<std::string_view> splitWords(std::string_view text);

// A whole decimal number with an optional minus sign, or nothing.
std::optional<std::int64_t> parseInteger(std::string_view word);

// Exactly `count` whole numbers and nothing else, or nothing.
std::optional<std::vector<std::int64_t>> parseIntegers(std::string_view line, std::size_t count);

// Someone else's text made fit for a message: short, and with control characters written as \xNN.
std::string excerpt(std::string_view text);

}  // namespace querybox
