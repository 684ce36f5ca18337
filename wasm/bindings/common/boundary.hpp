// What crosses between C++ and JavaScript: plain values in, and a value or an error out.
// An exception that escaped in either direction would leak the wasm stack, so arguments are checked
// before they are converted and every exported call that can throw runs inside `guarded`.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "common/error.hpp"
#include "common/random.hpp"
#include "common/text.hpp"

namespace querybox {

using Js = emscripten::val;

// A game adds `Js toJs(const Thing&)` in its own namespace, where lists and records will find it.
inline Js toJs(Js value) { return value; }
Js toJs(std::string_view text);
Js toJs(const Error& error);
Js numberToJs(double number);

template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
Js toJs(Number number) {
  if constexpr (std::is_same_v<Number, bool>) {
    return Js(number);
  } else {
    return numberToJs(static_cast<double>(number));
  }
}

template <class Item>
Js toJs(const std::vector<Item>& items);

template <class Item>
Js toJs(const std::optional<Item>& item) {
  return item ? toJs(*item) : Js::null();
}

template <class Item>
Js toJs(const std::vector<Item>& items) {
  Js list = Js::array();
  int index = 0;
  for (const auto& item : items) list.set(index++, toJs(item));
  return list;
}

// An enumerator as its name. `names` are in the enumeration's order, separated by blanks.
template <class Enumeration>
Js nameAmong(std::string_view names, Enumeration value) {
  return toJs(splitWords(names)[static_cast<std::size_t>(value)]);
}

// A typed array that owns a copy: for long runs of numbers, which would be slow one by one.
template <class Number>
Js toTypedArray(const std::vector<Number>& numbers) {
  return Js(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<Js>("slice");
}

// Builds a plain object: `return Record().set("hits", 3).set("exit", hole);`
class Record {
 public:
  template <class Value>
  Record& set(const char* key, const Value& value) {
    put(key, toJs(value));
    return *this;
  }
  operator Js() const { return object_; }  // NOLINT(google-explicit-constructor)

 private:
  void put(const char* key, const Js& value);
  Js object_ = Js::object();
};

// A JavaScript value that has not been checked yet. Each reader throws Error, naming the value.
class Argument {
 public:
  Argument(Js value, const char* name) : value_(std::move(value)), name_(name) {}

  [[nodiscard]] bool present() const;
  [[nodiscard]] Argument operator[](const char* key) const;
  [[nodiscard]] bool flag() const;  // false when absent
  [[nodiscard]] double number() const;
  [[nodiscard]] int integer(int low, int high) const;
  [[nodiscard]] Seed seed() const;  // a whole number below 2^53
  [[nodiscard]] std::string text() const;
  // The place of a string among `names`, which are separated by blanks.
  [[nodiscard]] int choice(std::string_view names) const;
  [[nodiscard]] std::string bytes() const;  // of a Uint8Array
  [[nodiscard]] std::vector<Argument> list() const;

 private:
  [[nodiscard]] Error wrongType(const char* type) const;

  Js value_;
  const char* name_;
};

Js guardedCall(Js (*call)(void*), void* body);

// Runs `body` and gives { value } or { error }; `unwrap` in the API turns the latter into a throw.
template <class Body>
Js guarded(Body body) {
  return guardedCall([](void* erased) -> Js { return toJs((*static_cast<Body*>(erased))()); }, &body);
}

}  // namespace querybox
