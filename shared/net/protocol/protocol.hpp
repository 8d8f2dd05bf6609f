// The numbers that both ends must agree on.
#pragma once

#include <bit>
#include <bitset>
#include <cstddef>
#include <cstdint>

#include "foothold/network.hpp"
#include "foothold/units.hpp"
#include "shared/net/wire/version.hpp"
#include "shared/support/buffer.hpp"

namespace foothold {

inline constexpr int kMaxRoomSize = 256;
inline constexpr std::size_t kMaxRoomNameBytes = 64;
inline constexpr std::size_t kMaxTicketBytes = 64;
inline constexpr std::size_t kMaxGameVersionBytes = 64;
inline constexpr std::size_t kMaxRefusalBytes = 200;
inline constexpr std::size_t kMaxWorldBytes = std::size_t{512} << 20;

/// How often a client may send its game a message, and how many at once.
inline constexpr Time kGameMessageInterval = std::chrono::milliseconds(50);
inline constexpr int kGameMessageBurst = 40;

/// Counts levels, and wraps.
using Epoch = std::uint16_t;
/// A character's place in its room.
using Slot = std::uint8_t;
using SlotSet = std::bitset<kMaxRoomSize>;
/// A client's number for one of the people on its connection.
using LocalNumber = std::uint32_t;
/// The server's number for one of a connection's characters. It is soon unlike any before, though it wraps.
using SeatNumber = std::uint8_t;

/// How far back either end keeps a character's inputs: over two seconds.
constexpr int history_ticks(int tick_rate) { return static_cast<int>(std::bit_ceil(2U * tick_rate + 1)); }

constexpr std::uint16_t low_bits(Tick tick) { return static_cast<std::uint16_t>(tick.count); }

/// How far one wrapping counter is ahead of another; negative if it is behind.
constexpr int ahead_of(std::uint16_t value, std::uint16_t other) {
  return static_cast<std::int16_t>(value - other);
}

/// The tick nearest to `reference` that has these low bits.
constexpr Tick expand(std::uint16_t bits, Tick reference) {
  return reference + ahead_of(bits, low_bits(reference));
}

/// In ticks, with a fraction.
constexpr double in_ticks(Time time, int tick_rate) {
  return static_cast<double>(time.count()) * tick_rate / 1e6;
}

constexpr Time time_of(double ticks, int tick_rate) {
  return Time{static_cast<std::int64_t>(ticks * 1e6 / tick_rate)};
}

constexpr Time duration_of(std::int64_t ticks, int tick_rate) { return Time{ticks * 1'000'000 / tick_rate}; }

}  // namespace foothold
