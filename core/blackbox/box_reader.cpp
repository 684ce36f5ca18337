#include "blackbox/box_reader.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "common/error.hpp"
#include "common/text.hpp"

namespace querybox::blackbox {
namespace {

// What editors, chats and keyboards make of a symbol, and what it stands for.
constexpr std::array<std::array<std::string_view, 2>, 20> kLookAlikes = {{
    {"\t", " "},      {"\r", " "},     {"\u00A0", " "}, {"\u2009", " "},  {"\u202F", " "},
    {"\u3000", " "},  {"\uFEFF", " "}, {"\u200B", " "}, {"\u200E", " "},  {"\u2060", " "},
    {"\u2571", "/"},  {"\uFF0F", "/"}, {"\u2215", "/"}, {"\u2572", "\\"}, {"\uFF3C", "\\"},
    {"\u2216", "\\"}, {"\u00B7", "."}, {"\uFF0E", "."}, {"\u2022", "."},  {"\u2026", "..."},
}};

// One character that is not a blank.
struct Glyph {
  std::string_view text;
  int column;
};

struct TypedRow {
  std::vector<Glyph> glyphs;
  int line = 0;

  [[nodiscard]] int length() const { return static_cast<int>(glyphs.size()); }
  // Where a row of `size` cells goes wrong: at its first spare cell, or just past its end.
  [[nodiscard]] Position misfit(int size) const {
    return {line, length() > size ? glyphs[size].column : glyphs.back().column + 1};
  }
};

std::vector<Glyph> glyphsOf(std::string_view line) {
  std::vector<Glyph> glyphs;
  for (int column = 1; !line.empty(); ++column) {
    std::size_t length = 1;
    while (length < line.size() && (static_cast<unsigned char>(line[length]) & 0xC0U) == 0x80U) ++length;
    const std::string_view typed = line.substr(0, length);
    line.remove_prefix(length);
    const auto alike = std::find_if(kLookAlikes.begin(), kLookAlikes.end(),
                                    [&](const auto& pair) { return pair[0] == typed; });
    const std::string_view meant = alike == kLookAlikes.end() ? typed : (*alike)[1];
    if (meant == "...") {
      glyphs.insert(glyphs.end(), 3, {".", column});
    } else if (meant != " ") {
      glyphs.push_back({meant, column});
    }
  }
  return glyphs;
}

// Stops once there are more rows than any box has.
std::vector<TypedRow> typedRows(std::string_view text) {
  std::vector<TypedRow> rows;
  for (int line = 1; !text.empty() && rows.size() < kLargestSize + 2; ++line) {
    TypedRow row{glyphsOf(takeLine(text)), line};
    if (row.length() > 0) rows.push_back(std::move(row));
  }
  return rows;
}

std::optional<std::int64_t> statedSize(const TypedRow& row) {
  std::string digits;
  for (const Glyph& glyph : row.glyphs) digits += glyph.text;
  return parseInteger(digits);
}

void checkSymbols(const TypedRow& row, int number) {
  for (const Glyph& glyph : row.glyphs) {
    if (glyph.text.size() == 1 && cellOf(glyph.text[0])) continue;
    throw Error("blackbox-stray", "Row {row} holds \"{text}\", but a cell is one of . / \\")
        .with("row", number)
        .with("text", excerpt(glyph.text))
        .at({row.line, glyph.column});
  }
}

}  // namespace

std::optional<Cell> cellOf(char symbol) {
  for (const Cell cell : {Cell::Empty, Cell::Slash, Cell::Backslash}) {
    if (symbol == symbolOf(cell)) return cell;
  }
  return std::nullopt;
}

Box readBox(std::string_view text) {
  std::vector<TypedRow> rows = typedRows(text);
  const std::optional<std::int64_t> stated = rows.empty() ? std::nullopt : statedSize(rows[0]);
  const Position start = rows.empty() ? Position{} : Position{rows[0].line, rows[0].glyphs[0].column};
  if (stated) rows.erase(rows.begin());
  if (rows.empty()) throw Error("blackbox-no-rows", "There is no box here: write its rows with . / and \\.");
  const int size = static_cast<int>(rows.size());
  for (int row = 0; row < size; ++row) checkSymbols(rows[row], row + 1);
  if (size > kLargestSize) {
    throw Error("blackbox-too-many-rows", "A box has at most 30 rows.").at({rows[kLargestSize].line, 1});
  }
  if (stated && *stated != size) {
    throw Error("blackbox-wrong-size", "The size is given as {stated}, but the number of rows is {size}.")
        .with("stated", *stated)
        .with("size", size)
        .at(start);
  }
  Box box(size);
  for (int row = 0; row < size; ++row) {
    if (rows[row].length() != size) {
      throw Error("blackbox-row-length",
                  "Row {row} has length {found}, but a box is square and the number of rows is {size}.")
          .with("row", row + 1)
          .with("found", rows[row].length())
          .with("size", size)
          .at(rows[row].misfit(size));
    }
    for (int column = 0; column < size; ++column) {
      box.cells[row * size + column] = *cellOf(rows[row].glyphs[column].text[0]);
    }
  }
  return box;
}

}  // namespace querybox::blackbox
