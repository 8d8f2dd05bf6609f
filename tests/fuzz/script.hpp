// One fuzz input as a series of steps. Steps are parted by a marker and not counted off by lengths, so a
// mutation that grows one step leaves the others as they were.
#pragma once

#include <algorithm>
#include <cstring>
#include <vector>

#include "tests/fuzz/target.hpp"

namespace foothold::fuzz {

/// Takes values off the front of a step. Past its end they are zero.
class Step {
 public:
  explicit Step(Bytes bytes) : bytes_(bytes) {}

  template <class T>
  T take() {
    T value{};
    const std::size_t size = std::min(sizeof value, bytes_.size());
    if (size > 0) std::memcpy(&value, bytes_.data(), size);
    bytes_ = bytes_.subspan(size);
    return value;
  }

  int byte() { return take<std::uint8_t>(); }

  /// One of an enumeration that ends with `count`.
  template <class Choice>
  Choice choose() {
    return static_cast<Choice>(byte() % static_cast<int>(Choice::count));
  }

  Input input() {
    const auto axis = [this] { return std::clamp<std::int8_t>(take<std::int8_t>(), -kFullAxis, kFullAxis); };
    const int buttons = byte();
    return {axis(), axis(), (buttons & 1) != 0, (buttons & 2) != 0, (buttons & 4) != 0};
  }

  [[nodiscard]] Bytes rest() const { return bytes_; }
  /// In a block of its own, so that the sanitizer sees a read past its end.
  [[nodiscard]] Buffer copy() const { return {bytes_.begin(), bytes_.end()}; }

 private:
  Bytes bytes_;
};

inline constexpr std::string_view kStepMarker = "\n--\n";

inline std::vector<Step> steps_of(Bytes script) {
  std::vector<Step> steps;
  while (!script.empty()) {
    const std::size_t size = std::min(script.size(), as_text(script).find(kStepMarker));
    steps.emplace_back(script.first(size));
    script = script.subspan(std::min(script.size(), size + kStepMarker.size()));
  }
  return steps;
}

template <class Action>
void add_step(Buffer& script, Action action, const Buffer& arguments = {}, Bytes message = {}) {
  if (!script.empty()) script.insert(script.end(), kStepMarker.begin(), kStepMarker.end());
  script.push_back(static_cast<std::uint8_t>(action));
  script.insert(script.end(), arguments.begin(), arguments.end());
  script.insert(script.end(), message.begin(), message.end());
}

template <class Action>
Buffer single_step(Action action, Bytes message) {
  Buffer script;
  add_step(script, action, {}, message);
  return script;
}

}  // namespace foothold::fuzz
