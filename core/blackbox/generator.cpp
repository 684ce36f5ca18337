#include "blackbox/generator.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "common/error.hpp"
#include "common/text.hpp"

namespace querybox::blackbox {
namespace {

constexpr std::array<std::string_view, 16> kShapeNames = {
    "random", "slashes", "backslashes", "checker", "stripes",  "lattice", "diagonals", "band",
    "cross",  "dot",     "core",        "ring",    "fortress", "onion",   "blocks",    "patchwork"};

constexpr int kBlockSide = 5;

struct Site {
  int row;
  int column;
  int size;
  Cell lean;  // a fair coin
  int luck;   // uniform below 100
};

Cell patchCell(const Site& site, const Random& patches) {
  const int side = std::max(2, site.size / 4);
  const int kind = patches.fork(site.row / side * kLargestSize + site.column / side).between(0, 5);
  if (kind == 4) return Cell::Slash;
  if (kind == 5) return Cell::Backslash;
  constexpr std::array<int, 4> kDensities = {0, 20, 60, 100};
  return site.luck < kDensities[kind] ? site.lean : Cell::Empty;
}

// What the shape puts at a site when the density is 100.
Cell shapeCell(Shape shape, const Site& site, const Random& patches) {
  const int row = site.row;
  const int column = site.column;
  const int size = site.size;
  const int layer = std::min({row, column, size - 1 - row, size - 1 - column});
  const auto where = [&](bool inside) { return inside ? site.lean : Cell::Empty; };
  const auto slashIf = [](bool slash) { return slash ? Cell::Slash : Cell::Backslash; };
  switch (shape) {
    case Shape::Random:
      return site.lean;
    case Shape::Slashes:
      return Cell::Slash;
    case Shape::Backslashes:
      return Cell::Backslash;
    case Shape::Checker:
      return slashIf((row + column) % 2 == 1);
    case Shape::Stripes:
      return slashIf(row % 2 == 1);
    case Shape::Lattice:
      return where((row + column) % 2 == 1);
    case Shape::Diagonals:
      return row == column || row + column == size - 1 ? slashIf(row != column) : Cell::Empty;
    case Shape::Band:
      return where(std::abs(row - column) <= 1);
    case Shape::Cross:
      return where(std::abs(row - size / 2) <= 1 || std::abs(column - size / 2) <= 1);
    case Shape::Dot:
      return where(row == size / 2 && column == size / 2);
    case Shape::Core:
      return where(layer >= size / 4);
    case Shape::Ring:
      return where(layer < std::max(1, size / 4));
    case Shape::Fortress:
      return where(layer < std::max(1, size / 3) || site.luck < 5);
    case Shape::Onion:
      return where(layer % 2 == 0);
    case Shape::Blocks:
      return where((row / kBlockSide + column / kBlockSide) % 2 == 0);
    case Shape::Patchwork:
      return patchCell(site, patches);
  }
  return Cell::Empty;
}

}  // namespace

Box generateBox(const Recipe& recipe) {
  checkedSize(recipe.size);
  if (recipe.density < 0 || recipe.density > 100) {
    throw Error("blackbox-density", "The density is a percentage from 0 to 100, not {density}.")
        .with("density", recipe.density);
  }
  Random random = Random(recipe.seed).fork(recipe.size);
  const Random patches = random.fork(0);
  Box box(recipe.size);
  for (int cell = 0; cell < box.size * box.size; ++cell) {
    const bool kept = random.between(0, 99) < recipe.density;
    const Cell lean = random.between(0, 1) == 0 ? Cell::Slash : Cell::Backslash;
    const Site site{cell / box.size, cell % box.size, box.size, lean, random.between(0, 99)};
    if (kept) box.cells[cell] = shapeCell(recipe.shape, site, patches);
  }
  return box;
}

int countDeflectors(const Box& box) {
  return static_cast<int>(box.cells.size() - std::count(box.cells.begin(), box.cells.end(), Cell::Empty));
}

Box generateBoxNear(const Recipe& recipe, int deflectors) {
  constexpr int kDraws = 32;
  const auto miss = [&](const Box& box) { return std::abs(countDeflectors(box) - deflectors); };
  Random seeds(recipe.seed);
  Box best = generateBox(recipe);
  for (int draw = 1; draw < kDraws && miss(best) > 0; ++draw) {
    const Box box = generateBox({recipe.size, recipe.density, recipe.shape, seeds.next()});
    if (miss(box) < miss(best)) best = box;
  }
  return best;
}

std::vector<Shape> allShapes() {
  std::vector<Shape> shapes(kShapeNames.size());
  for (std::size_t index = 0; index < shapes.size(); ++index) shapes[index] = static_cast<Shape>(index);
  return shapes;
}

std::string_view nameOf(Shape shape) { return kShapeNames[static_cast<std::size_t>(shape)]; }

Shape shapeNamed(std::string_view name) {
  std::string names;
  for (const Shape shape : allShapes()) {
    if (nameOf(shape) == name) return shape;
    names.append(names.empty() ? "" : ", ").append(nameOf(shape));
  }
  throw Error("blackbox-shape", "There is no shape \"{name}\". The shapes are: {names}.")
      .with("name", excerpt(name))
      .with("names", names);
}

}  // namespace querybox::blackbox
