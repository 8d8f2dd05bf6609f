// Run from the project's root, it prints what golden.txt should hold. It needs only the core.
#include <cstdio>
#include <exception>

#include "tests/determinism/scenarios.hpp"

int main() {
  try {
    std::fputs(foothold::test::play_scenarios(".", {}).c_str(), stdout);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
