#include "shared/content/importers/ldtk/ldtk.hpp"

#include <algorithm>

#include "shared/content/importers/ldtk/layers.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

using namespace ldtk;
using formats::same_word;

/// A project without several worlds is itself the only one, and has no name.
struct LevelList {
  Value table;
  std::string name;
  std::vector<Value> levels;
};

const std::string& name_of(Value level) { return level.require("identifier").text(); }

std::vector<LevelList> worlds_of(Value project) {
  std::vector<LevelList> worlds{{project, "", list_in(project, "levels")}};
  for (const Value world : list_in(project, "worlds"))
    worlds.push_back({world, name_of(world), list_in(world, "levels")});
  std::erase_if(worlds, [](const LevelList& world) { return world.levels.empty(); });
  if (worlds.empty()) project.fail("the project has no level");
  return worlds;
}

[[noreturn]] void fail_unknown(const std::vector<LevelList>& worlds, const std::string& wanted) {
  constexpr int kMostListed = 30;
  std::string names;
  int count = 0;
  for (const LevelList& world : worlds) {
    for (const Value level : world.levels) {
      if (++count > kMostListed) continue;
      names +=
          (count > 1 ? ", " : "") + in_quotes((world.name.empty() ? "" : world.name + "/") + name_of(level));
    }
  }
  if (count > kMostListed) names += " and " + std::to_string(count - kMostListed) + " more";
  throw InputError(
      "", "no level is named " + in_quotes(wanted) + "; there are " + names + ", and * joins a world",
      worlds[0].table.file());
}

class ProjectReader {
 public:
  ProjectReader(Value project, Sources& sources, Budget& budget)
      : project_(project), sources_(sources), layers_(project.require("defs"), budget, map_.tiles) {}

  Map read(const std::string& wanted) {
    map_.file = project_.file();
    choose(worlds_of(project_), wanted);
    map_.tile_width = tile_width();
    return std::move(map_);
  }

 private:
  void choose(const std::vector<LevelList>& worlds, const std::string& wanted) {
    const std::size_t slash = wanted.find('/');
    const std::string level_name = wanted.substr(slash + 1);
    std::vector<Value> found;
    for (const LevelList& world : worlds) {
      if (slash != std::string::npos && !same_word(world.name, wanted.substr(0, slash))) continue;
      if (level_name == "*") return join(world);
      std::copy_if(world.levels.begin(), world.levels.end(), std::back_inserter(found),
                   [&](Value level) { return same_word(name_of(level), level_name); });
    }
    if (wanted.empty()) found = {worlds[0].levels[0]};
    if (found.empty()) fail_unknown(worlds, wanted);
    if (found.size() > 1)
      found[1].fail("several levels are named " + in_quotes(wanted) + "; give one as World/Level");
    map_.source = "LDtk level " + in_quotes(name_of(found[0]));
    add_level(found[0], {});
  }

  void join(const LevelList& world) {
    const std::optional<Value> given_layout = world.table.find("worldLayout");
    const std::string layout = given_layout ? given_layout->text() : "";
    const auto depth_of = [](Value level) {
      const std::optional<Value> depth = level.find("worldDepth");
      return depth ? integer(*depth) : 0;
    };
    const int depth = depth_of(world.levels[0]);
    std::size_t joined = 0;
    Point next;  // In a linear layout, the levels have no positions of their own.
    for (const Value level : world.levels) {
      if (depth_of(level) != depth) continue;
      ++joined;
      if (same_word(layout, "LinearHorizontal")) {
        add_level(level, next);
        next.x += integer(level.require("pxWid"));
      } else if (same_word(layout, "LinearVertical")) {
        add_level(level, next);
        next.y += integer(level.require("pxHei"));
      } else {
        add_level(level, {static_cast<double>(integer(level.require("worldX"))),
                          static_cast<double>(integer(level.require("worldY")))});
      }
    }
    map_.source = "LDtk world " + (world.name.empty() ? "" : in_quotes(world.name) + " ") + "of " +
                  std::to_string(joined) + " levels";
    if (joined < world.levels.size()) {
      map_.warnings.push_back("levels at another depth than the first are left out: " +
                              std::to_string(world.levels.size() - joined));
    }
  }

  void add_level(Value level, Point origin) {
    if (const auto elsewhere = level.find("externalRelPath"); elsewhere && !level.find("layerInstances")) {
      sources_.follow(*elsewhere, [&](const std::string& bytes, const std::string& path) {
        add_level(parse_file(bytes, path).root(), origin);
      });
      return;
    }
    for (const Value instance : level.require("layerInstances").list())
      map_.layers.push_back(layers_.read(instance, origin));
  }

  // The project's default grid, unless all its cells are drawn on others.
  [[nodiscard]] double tile_width() const {
    const double usual = project_.require("defaultGridSize").whole_number(1, kMaxMapNumber);
    std::optional<double> first;
    for (const Layer& layer : map_.layers) {
      if (!layer.is_int_grid && layer.stamps.empty()) continue;
      if (layer.cell_size.x == usual) return usual;
      if (!first) first = layer.cell_size.x;
    }
    return first.value_or(usual);
  }

  Value project_;
  Sources& sources_;
  Map map_;
  LayerReader layers_;
};

}  // namespace

Map read_ldtk(const Request& request, Sources& sources, Budget& budget) {
  const Document document = parse_file(request.text, request.path);
  if (document.root().find("layerInstances"))
    document.root().fail("this is one level's file; give its LDtk project, and the level's name");
  return ProjectReader(document.root(), sources, budget).read(request.level_name);
}

}  // namespace foothold::importers
