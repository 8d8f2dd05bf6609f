#pragma once

#include <cstdint>
#include <vector>

namespace foothold {

using Buffer = std::vector<std::uint8_t>;

}  // namespace foothold
