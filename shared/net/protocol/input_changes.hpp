// Inputs travel as their changes. Players change theirs a few times a second, so most ticks cost nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "foothold/input.hpp"
#include "foothold/units.hpp"
#include "shared/net/wire/bits.hpp"

namespace foothold {

/// How one input differs from the one before it.
struct InputEdit {
  struct Axis {
    bool relative = true;
    std::int8_t value = 0;
  };

  Axis x;
  Axis y;
  bool toggles_jump = false;
  bool toggles_dash = false;
  bool toggles_grab = false;
  std::uint16_t toggles_buttons = 0;
  std::optional<std::uint16_t> aim;

  [[nodiscard]] Input applied_to(Input input) const;
};

struct InputChange {
  Tick tick;
  InputEdit edit;
};

Code edit_code(Input before, Input after);
InputEdit read_edit(BitReader& reader);

/// An aim that is only drawn, to 1/1,024 of a turn.
Code aim_code(std::uint16_t aim);
std::uint16_t read_aim(BitReader& reader);

/// Writes a list of changes, newest first. That way round, every client's list is a prefix of one list.
class ChangeListWriter {
 public:
  /// `end` is the newest tick that the list covers.
  ChangeListWriter(BitWriter& writer, Tick end) : writer_(writer), cursor_(end) {}

  void add(Tick tick, Code edit) {
    const Code opening = flag_code(true) + number_code(cursor_ - tick, order_);
    // After no gap, it is most likely a stick, which changes on most ticks.
    if (tick == cursor_) order_ = 0;
    if (edit.size <= 32) {
      writer_.put(opening + edit);
    } else {
      writer_.put(opening);
      writer_.put_long(edit);
    }
    cursor_ = tick - 1;
  }
  void finish() { writer_.put(flag_code(false)); }

  static constexpr int kFirstGapOrder = 2;

 private:
  BitWriter& writer_;
  Tick cursor_;
  int order_ = kFirstGapOrder;
};

/// Appends the changes after `base` and up to `end`, oldest first. One outside those fails the reader.
void read_changes(BitReader& reader, Tick base, Tick end, std::vector<InputChange>& changes);

/// Calls `visit(tick, input)` for each tick after `base` and up to `end`, given the input at `base`.
template <class Visit>
void for_each_input(std::span<const InputChange> changes, Tick base, Tick end, Input input, Visit visit) {
  auto next = changes.begin();
  for (Tick tick = base + 1; tick <= end; ++tick) {
    if (next != changes.end() && next->tick == tick) input = (next++)->edit.applied_to(input);
    visit(tick, input);
  }
}

}  // namespace foothold
