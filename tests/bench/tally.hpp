#pragma once

#include <cstdint>

namespace foothold::bench {

/// What the characters did, to show that the controller and its baseline play the same game.
struct Tally {
  std::int64_t grounded = 0;
  std::int64_t near_edge = 0;
  std::int64_t jumps = 0;
};

}  // namespace foothold::bench
