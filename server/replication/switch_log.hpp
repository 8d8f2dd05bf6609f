#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "foothold/switches.hpp"
#include "shared/net/protocol/switch_batch.hpp"

namespace foothold {

/// A room's recent shape switches, in the order that its game made them, so one number says what a client
/// knows. Of older ones it knows only which shapes they have left off.
class SwitchLog {
 public:
  struct Entry {
    std::uint64_t number;
    ShapeSwitch change;
  };

  /// An encoded `SwitchBatch`, which many clients may share.
  struct Batch {
    std::uint64_t after;
    std::uint64_t through;
    Tick earliest;  ///< No tick before this one needs it.
    Buffer bytes;
  };

  /// For the room's controllers.
  [[nodiscard]] const std::shared_ptr<ShapeSwitches>& switches() const { return switches_; }
  [[nodiscard]] std::span<const Entry> after(std::uint64_t number) const;
  /// Whether `after` still has all that came after this number.
  [[nodiscard]] bool reaches(std::uint64_t number) const { return number >= forgotten_; }
  /// What stands for the entries that are forgotten, if any are.
  [[nodiscard]] std::optional<SwitchBase> base() const;
  /// Entries for ticks up to this one are forgotten.
  [[nodiscard]] std::optional<Tick> horizon() const { return horizon_; }
  /// All that a client lacks which knows the entries up to `number`, and perhaps some more.
  std::shared_ptr<const Batch> batch_after(std::uint64_t number, Tick now);

  /// For a level of so many `shapes`. Throws `InputError` when too many are still to come.
  void add(const ShapeSwitch& change, std::size_t shapes, Tick now);
  void forget_before(Tick tick);

 private:
  void forget_entries_through(Tick tick);
  void drop_replaced();

  std::shared_ptr<ShapeSwitches> switches_ = std::make_shared<ShapeSwitches>();
  std::size_t shapes_ = 0;
  std::vector<Entry> entries_;
  std::uint64_t added_ = 0;
  std::uint64_t forgotten_ = 0;  // The highest number.
  std::optional<Tick> horizon_;
  std::size_t replaced_ = 0;  // At most this many entries have a later one for their shape and tick.
  std::map<Tick, std::size_t> to_come_;  // How many, by tick...
  std::size_t all_to_come_ = 0;          // ...and in all.
  std::shared_ptr<const Batch> last_batch_;
  std::shared_ptr<const Batch> last_batch_with_base_;
};

}  // namespace foothold
