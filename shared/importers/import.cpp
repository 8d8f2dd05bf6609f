#include "shared/importers/import.hpp"

#include "shared/documents/toml.hpp"
#include "shared/importers/building/builder.hpp"
#include "shared/importers/ldtk/ldtk.hpp"
#include "shared/importers/tiled/tiled.hpp"

namespace foothold::importers {

Imported import_map(const Request& request) {
  if (request.editor == Editor::tiled && !request.level_name.empty())
    throw InputError("", "a Tiled map is one level, so it takes no level name", request.path);
  Sources sources(request);
  Budget budget(request.limits);
  const std::string& rules_path = request.rules_path;
  const Rules rules = rules_path.empty()
                          ? Rules{}
                          : read_rules(formats::parse_toml(sources.read(rules_path), rules_path).root());
  const Map map = request.editor == Editor::tiled ? read_tiled(request, sources, budget)
                                                  : read_ldtk(request, sources, budget);
  return build_level(map, rules, survey(map, rules, budget), budget);
}

}  // namespace foothold::importers
