#include "shared/net/protocol/input_changes.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace foothold {
namespace {

enum class AxisTag : std::uint8_t { centre, high, low, analogue };

constexpr int kAimBits = 10;
constexpr int kNudgeOrder = 1;
// A larger one would take more bits than the new value itself.
constexpr int kMaxNudge = 15;

constexpr Code tag_code(AxisTag tag) { return {static_cast<std::uint64_t>(tag), 2}; }

Code axis_code(int before, int after) {
  if (after == 0) return tag_code(AxisTag::centre);
  if (std::abs(after) == kFullAxis) return tag_code(after > 0 ? AxisTag::high : AxisTag::low);
  const int size = std::abs(after - before);
  const bool is_nudge = size >= 1 && size <= kMaxNudge;
  return tag_code(AxisTag::analogue) + flag_code(is_nudge) +
         (is_nudge ? number_code(2 * (size - 1) + (after < before ? 1 : 0), kNudgeOrder)
                   : Code{static_cast<std::uint64_t>(after + kFullAxis), 8});
}

InputEdit::Axis read_axis(BitReader& reader) {
  switch (static_cast<AxisTag>(reader.bits(2))) {
    case AxisTag::centre:
      return {false, 0};
    case AxisTag::high:
      return {false, kFullAxis};
    case AxisTag::low:
      return {false, -kFullAxis};
    case AxisTag::analogue:
      break;
  }
  if (reader.flag()) {
    const int code = reader.number(kNudgeOrder);
    if (code >= 2 * kMaxNudge) reader.fail();
    return {true, static_cast<std::int8_t>((code / 2 + 1) * (code % 2 == 0 ? 1 : -1))};
  }
  const int value = static_cast<int>(reader.bits(8)) - kFullAxis;
  if (value > kFullAxis) reader.fail();
  return {false, static_cast<std::int8_t>(value)};
}

Code optional_axis_code(int before, int after) {
  return before == after ? flag_code(false) : flag_code(true) + axis_code(before, after);
}

Code buttons_code(unsigned toggled) {
  if (toggled == 0) return flag_code(false);
  const bool single = std::has_single_bit(toggled);
  return flag_code(true) + flag_code(single) +
         (single ? Code{static_cast<std::uint64_t>(std::countr_zero(toggled)), 4} : Code{toggled, 16});
}

std::int8_t edited(std::int8_t axis, InputEdit::Axis edit) {
  return static_cast<std::int8_t>(
      std::clamp<int>((edit.relative ? axis : 0) + edit.value, -kFullAxis, kFullAxis));
}

}  // namespace

Input InputEdit::applied_to(Input input) const {
  return {edited(input.x, x),         edited(input.y, y),
          input.jump != toggles_jump, input.dash != toggles_dash,
          input.grab != toggles_grab, static_cast<std::uint16_t>(input.buttons ^ toggles_buttons),
          aim.value_or(input.aim)};
}

Code edit_code(Input before, Input after) {
  const bool rest_same = before.y == after.y && before.dash == after.dash && before.grab == after.grab &&
                         before.buttons == after.buttons && before.aim == after.aim;
  const bool jump = before.jump != after.jump;
  if (rest_same && jump && before.x == after.x) return flag_code(false);
  if (rest_same && !jump) return flag_code(true) + flag_code(false) + axis_code(before.x, after.x);
  return flag_code(true) + flag_code(true) + optional_axis_code(before.x, after.x) +
         optional_axis_code(before.y, after.y) + flag_code(jump) + flag_code(before.dash != after.dash) +
         flag_code(before.grab != after.grab) + buttons_code(before.buttons ^ after.buttons) +
         (before.aim == after.aim ? flag_code(false) : flag_code(true) + Code{after.aim, 16});
}

InputEdit read_edit(BitReader& reader) {
  InputEdit edit;
  if (!reader.flag()) {
    edit.toggles_jump = true;
  } else if (!reader.flag()) {
    edit.x = read_axis(reader);
  } else {
    if (reader.flag()) edit.x = read_axis(reader);
    if (reader.flag()) edit.y = read_axis(reader);
    edit.toggles_jump = reader.flag();
    edit.toggles_dash = reader.flag();
    edit.toggles_grab = reader.flag();
    if (reader.flag())
      edit.toggles_buttons =
          static_cast<std::uint16_t>(reader.flag() ? 1U << reader.bits(4) : reader.bits(16));
    if (reader.flag()) edit.aim = static_cast<std::uint16_t>(reader.bits(16));
  }
  return edit;
}

Code aim_code(std::uint16_t aim) {
  constexpr int kDropped = 16 - kAimBits;
  const std::uint64_t coarse = static_cast<std::uint16_t>(aim + (1 << (kDropped - 1))) >> kDropped;
  return coarse == 0 ? flag_code(false) : flag_code(true) + Code{coarse, kAimBits};
}

std::uint16_t read_aim(BitReader& reader) {
  return static_cast<std::uint16_t>(reader.flag() ? reader.bits(kAimBits) << (16 - kAimBits) : 0);
}

void read_changes(BitReader& reader, Tick base, Tick end, std::vector<InputChange>& changes) {
  const auto first = static_cast<std::ptrdiff_t>(changes.size());
  int order = ChangeListWriter::kFirstGapOrder;
  for (Tick cursor = end; !reader.failed() && reader.flag();) {
    const Tick tick = cursor - reader.number(order);
    if (tick == cursor) order = 0;
    if (tick <= base) reader.fail();
    changes.push_back({tick, read_edit(reader)});
    cursor = tick - 1;
  }
  std::reverse(changes.begin() + first, changes.end());
}

}  // namespace foothold
