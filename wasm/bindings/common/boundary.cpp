#include "bindings/common/boundary.hpp"

#include <malloc.h>

#include <cmath>
#include <cstdint>
#include <new>

namespace querybox {
namespace {

std::int64_t wholeNumber(double number, std::int64_t low, std::int64_t high, const char* name) {
  if (number >= static_cast<double>(low) && number <= static_cast<double>(high) &&
      number == std::floor(number)) {
    return static_cast<std::int64_t>(number);
  }
  throw Error("argument-range", "{name} must be a whole number from {low} to {high}.")
      .with("name", name)
      .with("low", low)
      .with("high", high);
}

double bytesInUse() { return mallinfo().uordblks; }

}  // namespace

Js toJs(std::string_view text) { return Js(std::string(text)); }

Js numberToJs(double number) { return Js(number); }

Js toJs(const Error& error) {
  Record parameters;
  for (const auto& [name, value] : error.parameters()) parameters.set(name.c_str(), value);
  return Record()
      .set("code", error.code())
      .set("params", parameters)
      .set("line", error.position().line)
      .set("column", error.position().column)
      .set("message", std::string_view(error.what()));
}

void Record::put(const char* key, const Js& value) { object_.set(key, value); }

bool Argument::present() const { return !value_.isNull() && !value_.isUndefined(); }

Argument Argument::operator[](const char* key) const {
  if (!present()) throw wrongType("object");
  return {value_[key], key};
}

bool Argument::flag() const {
  if (present() && !value_.isTrue() && !value_.isFalse()) throw wrongType("boolean");
  return value_.isTrue();
}

double Argument::number() const {
  if (!value_.isNumber()) throw wrongType("number");
  return value_.as<double>();
}

int Argument::integer(int low, int high) const {
  return static_cast<int>(wholeNumber(number(), low, high, name_));
}

Seed Argument::seed() const {
  constexpr std::int64_t kLargestExactNumber = (std::int64_t{1} << 53) - 1;
  return static_cast<Seed>(wholeNumber(number(), 0, kLargestExactNumber, name_));
}

std::string Argument::text() const {
  if (!value_.isString()) throw wrongType("string");
  return value_.as<std::string>();
}

int Argument::choice(std::string_view names) const {
  const std::string chosen = text();
  std::string choices;
  int index = 0;
  for (const std::string_view name : splitWords(names)) {
    if (name == chosen) return index;
    choices.append(index++ > 0 ? ", " : "").append(name);
  }
  throw Error("value-choice", "{path} must be one of {choices}.")
      .with("path", name_)
      .with("choices", choices);
}

std::string Argument::bytes() const {
  if (!value_.instanceof(Js::global("Uint8Array"))) throw wrongType("Uint8Array");
  return value_.as<std::string>();
}

std::vector<Argument> Argument::list() const {
  if (!value_.isArray()) throw wrongType("array");
  const int length = value_["length"].as<int>();
  std::vector<Argument> items;
  items.reserve(length);
  for (int i = 0; i < length; ++i) items.emplace_back(value_[i], name_);
  return items;
}

Error Argument::wrongType(const char* type) const {
  return Error("argument-type", "{name} must be of type {type}.").with("name", name_).with("type", type);
}

Js guardedCall(Js (*call)(void*), void* body) {
  try {
    return Record().set("value", call(body));
  } catch (const Error& error) {
    return Record().set("error", error);
  } catch (const std::bad_alloc&) {
    return Record().set("error", Error("out-of-memory", "The engine ran out of memory."));
  } catch (const std::exception& error) {
    return Record().set("error", Error("internal", "The engine failed: {what}").with("what", error.what()));
  }
}

// For the leak tests: the size of the memory says nothing until megabytes have been lost.
EMSCRIPTEN_BINDINGS(boundary) { emscripten::function("bytesInUse", &bytesInUse); }

}  // namespace querybox
