// A Tiled map does not name its project, which alone has its classes' defaults and its enums' names.
#pragma once

#include <string>
#include <vector>

#include "shared/content/importers/tiled/properties.hpp"

namespace foothold::importers::tiled {

struct Project {
  std::string path{};  ///< Empty when there is none.
  CustomTypes types{};
  std::vector<std::string> warnings{};
};

/// Throws `InputError`.
Project read_project(const std::string& path, const Sources& sources);
/// The nearest one, beside the map or above it, whose folders hold the map. One that cannot be read is only
/// warned of.
Project find_project(const std::string& map_path, const Sources& sources);

/// Why a project that was found is not used.
std::string unused_project_warning(const InputError& cause);

}  // namespace foothold::importers::tiled
