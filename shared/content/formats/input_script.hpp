#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "foothold/input.hpp"
#include "foothold/units.hpp"

namespace foothold::formats {

/// Sets some of the controls from one tick to another, both included.
struct InputRange {
  Tick from;
  Tick to;
  std::optional<std::int8_t> x{};
  std::optional<std::int8_t> y{};
  std::optional<bool> jump{};
  std::optional<bool> dash{};
  std::optional<bool> grab{};
  std::optional<std::uint16_t> buttons{};
  std::optional<std::uint16_t> aim{};
};

/// A player's input for every tick. Where ranges overlap, the last one that sets a control decides it.
class InputScript {
 public:
  explicit InputScript(const std::vector<InputRange>& ranges);

  [[nodiscard]] Input at(Tick tick) const;

 private:
  struct Change {
    Tick tick;
    Input input{};
  };

  template <class T>
  void resolve(const std::vector<InputRange>& ranges, const std::vector<std::size_t>& by_start,
               std::optional<T> InputRange::*wish, T Input::*control);

  std::vector<Change> changes_;
};

}  // namespace foothold::formats
