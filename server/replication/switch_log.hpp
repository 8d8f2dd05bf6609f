#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "foothold/switches.hpp"
#include "shared/net/protocol/game_delta.hpp"

namespace foothold {

/// A room's shape switches, in the order that its game made them, so one number says what a client knows.
class SwitchLog {
 public:
  struct Entry {
    std::uint64_t number;
    ShapeSwitch change;
  };

  /// For the room's controllers.
  [[nodiscard]] const std::shared_ptr<ShapeSwitches>& switches() const { return switches_; }
  [[nodiscard]] std::span<const Entry> after(std::uint64_t number) const;

  /// Throws `InputError` when it is full.
  void add(const ShapeSwitch& change);
  /// Keeps each shape's last switch up to `tick`, which a newcomer needs, and those after.
  void forget_before(Tick tick);

 private:
  std::shared_ptr<ShapeSwitches> switches_ = std::make_shared<ShapeSwitches>();
  std::vector<Entry> entries_;
  std::uint64_t added_ = 0;
};

}  // namespace foothold
