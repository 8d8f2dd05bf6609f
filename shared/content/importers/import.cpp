#include "shared/content/importers/import.hpp"

#include <algorithm>

#include "shared/content/documents/toml.hpp"
#include "shared/content/importers/advice/rules_file.hpp"
#include "shared/content/importers/building/builder.hpp"
#include "shared/content/importers/ldtk/ldtk.hpp"
#include "shared/content/importers/tiled/project.hpp"
#include "shared/content/importers/tiled/tiled.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

enum class Footing : std::uint8_t { required, optional };

InputError nothing_solid(const Map& map) {
  constexpr std::size_t kMostListed = 30;
  std::string names;
  for (std::size_t i = 0; i < std::min(map.layers.size(), kMostListed); ++i)
    names += (i == 0 ? "; the layers are " : ", ") + in_quotes(map.layers[i].path());
  if (map.layers.size() > kMostListed) names += " and more";
  return {"",
          "nothing is marked solid: name a layer \"collision\", or select one in a rules file" + names +
              "; `foothold level rules` writes a file to edit",
          map.file};
}

Imported import_with(const Request& request, const Rules& rules, const tiled::Project& project,
                     Footing footing) {
  Sources sources(request);
  Budget budget(request.limits);
  Map map = request.editor == Editor::tiled ? read_tiled(request, project.types, sources, budget)
                                            : read_ldtk(request, sources, budget);
  map.warnings.insert(map.warnings.end(), project.warnings.begin(), project.warnings.end());

  Survey surveyed = survey(map, rules, budget);
  if (!surveyed.has_footing()) {
    if (footing == Footing::required) throw nothing_solid(map);
    surveyed.warnings.add({},
                          R"(nothing is solid, so the map will not load until a rule has kind = "solid")");
  }
  const std::vector<Doubt> doubts = doubts_of(map, rules, surveyed);
  warn_of_doubts(map, doubts, surveyed);
  Imported imported = build_level(map, rules, surveyed, budget);
  imported.report.project = project.path;
  if (request.wants_rules) imported.report.rules = rules_file(map, rules, surveyed, doubts);
  return imported;
}

// The map never asked for a project that was only found near it, so that must not stop it from loading.
Imported import_with_found_project(const Request& request, const Rules& rules, Footing footing) {
  const tiled::Project project = tiled::find_project(request.path, Sources(request));
  if (project.path.empty()) return import_with(request, rules, project, footing);
  try {
    return import_with(request, rules, project, Footing::required);
  } catch (const InputError& error) {
    try {
      Rules without = rules;
      without.reads_project = false;
      return import_with(request, without, {.warnings = {tiled::unused_project_warning(error)}},
                         Footing::required);
    } catch (const InputError&) {
      if (footing == Footing::required) throw InputError(error);
    }
  }
  return import_with(request, rules, project, footing);
}

}  // namespace

Imported import_map(const Request& request) {
  const bool is_tiled = request.editor == Editor::tiled;
  if (is_tiled && !request.level_name.empty())
    throw InputError("", "a Tiled map is one level, so it takes no level name", request.path);
  const Sources sources(request);
  const std::string& rules_path = request.rules_path;
  Rules rules =
      rules_path.empty()
          ? Rules{}
          : read_rules(formats::parse_toml(sources.read(rules_path), rules_path).root(), request.path);
  rules.contact = request.contact;
  if (request.terrain) rules.terrain = true;
  const Footing footing = request.wants_rules ? Footing::optional : Footing::required;
  if (!is_tiled || !rules.reads_project) return import_with(request, rules, {}, footing);
  if (rules.project.empty()) return import_with_found_project(request, rules, footing);
  return import_with(request, rules, tiled::read_project(rules.project_path, sources), footing);
}

}  // namespace foothold::importers
