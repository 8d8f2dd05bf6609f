#pragma once

#include <cstddef>

namespace foothold::test {

/// How often this program has called operator new.
std::size_t allocations();

}  // namespace foothold::test
