#pragma once

#include <cstdint>
#include <deque>
#include <unordered_map>
#include <utility>

#include "foothold/network.hpp"

namespace foothold {

/// Counts connections by IPv4 address. One that was lost still counts for a while, since its character waits
/// to be resumed: otherwise one address could fill every seat by joining and vanishing. Loopback is exempt.
class AddressLimit {
 public:
  static constexpr Time kLostTime = std::chrono::seconds(30);
  /// Open and lost ones together may be this many times the limit, so that all at an address can come back.
  static constexpr int kWithLost = 3;

  explicit AddressLimit(int max_open) : max_open_(max_open) {}

  /// False, with nothing counted, when the address has too many.
  bool admit(std::uint32_t host, Time now);
  /// An admitted connection has ended.
  void release(std::uint32_t host, bool lost, Time now);

 private:
  struct Counts {
    int open = 0;
    int with_lost = 0;
  };

  void uncount(std::uint32_t host);

  int max_open_;
  std::unordered_map<std::uint32_t, Counts> counts_;
  std::deque<std::pair<Time, std::uint32_t>> losses_;
};

}  // namespace foothold
