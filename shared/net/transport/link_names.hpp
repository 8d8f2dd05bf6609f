#pragma once

#include <string>
#include <vector>

namespace foothold {

/// Those that `link_named` knows, from the best to the worst.
std::vector<std::string> link_names();

}  // namespace foothold
