#pragma once

#include <string>

#include "cli/world_flags.hpp"
#include "shared/content/importers/import.hpp"

namespace foothold::tools {

/// A level whose shapes are known to be good, and what there is to say about it.
struct Inspection {
  std::string file;
  Level level;
  importers::Report report;
};

/// A spawn point, a surface or a lack of contact that would keep the level from being played is only a
/// warning here, so that it can still be converted and looked at. Throws `InputError` for all else.
Inspection inspect(const cli::WorldFlags& files, bool wants_rules = false);

std::string report_text(const Inspection& inspection);
std::string report_json(const Inspection& inspection);

}  // namespace foothold::tools
