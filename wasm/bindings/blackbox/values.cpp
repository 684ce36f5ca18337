#include "bindings/blackbox/values.hpp"

#include <string>

#include "blackbox/box_reader.hpp"
#include "blackbox/judge.hpp"

namespace querybox::blackbox {
namespace {

Record withAnswer(Record record, const Answer& answer) {
  return record.set("hits", answer.hits)
      .set("exitSide", answer.exit.side)
      .set("exitHole", answer.exit.number);
}

}  // namespace

int sizeFrom(const Js& size) { return Argument(size, "size").integer(1, kLargestSize); }

Box boxFrom(const Js& text) { return readBox(Argument(text, "box").text()); }

Marks marksFrom(const Js& text, int size) {
  Marks marks;
  for (const char symbol : Argument(text, "marks").text()) marks.push_back(cellOf(symbol));
  marks.resize(size * size);
  return marks;
}

Log logFrom(const Js& packed, int size) {
  constexpr std::size_t kMoveBytes = 8;
  const std::string bytes = Argument(packed, "moves").bytes();
  Log log;
  for (std::size_t start = 0; start + kMoveBytes <= bytes.size(); start += kMoveBytes) {
    const auto byte = [&](int offset) { return static_cast<unsigned char>(bytes[start + offset]); };
    if (byte(0) == 0) continue;
    const int place = static_cast<int>(start / kMoveBytes) + 1;
    const int hits = byte(5) + 256 * (byte(6) + 256 * byte(7));
    const Move move{static_cast<Action>(byte(0)), {byte(1), byte(2)}, {hits, {byte(3), byte(4)}}};
    for (const Hole hole : {move.entry, move.answer.exit}) {
      if (move.action == Action::Throw && !hole.fits(size)) {
        throw noSuchHole(hole.side, hole.number, size).at({place, 0});
      }
    }
    log.moves.push_back(move);
    log.places.push_back(place);
  }
  return log;
}

Js toJs(const Box& box) { return querybox::toJs(box.text()); }

Js toJs(const Answer& answer) { return withAnswer(Record(), answer); }

Js toJs(const Move& move) {
  if (move.action != Action::Throw)
    return Record().set("kind", move.action == Action::Reset ? "reset" : "invert");
  return withAnswer(Record().set("kind", "throw").set("side", move.entry.side).set("hole", move.entry.number),
                    move.answer);
}

}  // namespace querybox::blackbox
