#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <cstdlib>
#include <string>

namespace foothold::test {

/// Runs `check(seed)` until one fails, which prints its seed. FOOTHOLD_SEEDS=N runs N times as many seeds,
/// and FOOTHOLD_FIRST_SEED=N starts there.
template <class Check>
void for_each_seed(int count, Check check) {
  const auto setting = [](const char* name, int otherwise) {
    const char* text = std::getenv(name);
    return text == nullptr ? otherwise : std::stoi(text);
  };
  const int first = setting("FOOTHOLD_FIRST_SEED", 0);
  const int end = first + count * setting("FOOTHOLD_SEEDS", 1);
  for (int seed = first; seed < end && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("FOOTHOLD_FIRST_SEED=" + std::to_string(seed));
    check(static_cast<std::uint64_t>(seed));
  }
}

}  // namespace foothold::test
