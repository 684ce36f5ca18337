#include "blackbox/rules.hpp"
#include "common/error.hpp"

namespace querybox::blackbox {

int checkedSize(int size) {
  if (size >= 1 && size <= kLargestSize) return size;
  throw Error("blackbox-size", "A box has from 1 to 30 rows, not {size}.").with("size", size);
}

std::string Box::text() const {
  std::string rows;
  for (int cell = 0; cell < size * size; ++cell) {
    rows += symbolOf(cells[cell]);
    if (cell % size == size - 1) rows += '\n';
  }
  return rows;
}

}  // namespace querybox::blackbox
