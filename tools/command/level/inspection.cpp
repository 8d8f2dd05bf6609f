#include "tools/command/level/inspection.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "foothold/controller.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/content/formats/crowding.hpp"
#include "shared/content/formats/level_source.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "shared/support/text.hpp"

namespace foothold::tools {
namespace {

// Each takes a search for a free place and a whole fall.
constexpr std::size_t kMostSpawnsTried = 256;
constexpr int kLongestFallSeconds = 60;

void add_missing_surfaces(const Level& level, Settings& settings, std::vector<std::string>& warnings) {
  std::set<std::string> known{""};
  for (const Surface& surface : settings.surfaces) known.insert(lower_case(surface.name));
  for (const Shape& shape : level.shapes) {
    if (settings.surfaces.size() == kMaxSurfaces || !known.insert(lower_case(shape.surface)).second) continue;
    settings.surfaces.push_back({shape.surface});
    warnings.push_back("the surface " + in_quotes(shape.surface) +
                       " is unknown: to play, define it under [surfaces] in a --config");
  }
}

void enable_missing_contact(const Level& level, Settings& settings, std::vector<std::string>& warnings) {
  if (settings.contact.enabled || (level.objects.empty() && level.triggers.empty())) return;
  settings.contact.enabled = true;
  warnings.emplace_back("it has crates or triggers: to play, set contact.enabled = true in a --config");
}

double lowest_of(const Level& level) {
  double lowest = kMaxCoordinate;
  for (const Shape& shape : level.shapes) {
    double descent = 0;
    for (const Point offset : shape.path.value_or(Path{}).offsets) descent = std::min(descent, offset.y);
    for (const Point point : shape.points) lowest = std::min(lowest, point.y + descent);
  }
  return lowest;
}

// Null when a character can start there and stand.
const char* flaw_of_spawn(Controller& controller, Point spawn, double lowest) {
  if (std::max(std::abs(spawn.x), std::abs(spawn.y)) > kMaxCoordinate)
    return "is out of range, so the level cannot be played";
  std::optional<CharacterState> state = controller.start(to_position(spawn));
  if (!state) return "is blocked by a solid, so the level cannot be played";
  const int ticks = kLongestFallSeconds * controller.world().settings().tick_rate;
  for (Tick tick; tick.count < ticks && to_metres(state->position.y) > lowest - 1; ++tick) {
    const StepResult result = controller.step(*state, {}, tick);
    if (result.events.contains(EventType::respawned)) return "is in or over a hazard";
    if (result.ground.grounded || result.events.contains(EventType::landed)) return nullptr;
  }
  return "is over nothing: a character falls out of the level";
}

void check_spawns(const World& world, const std::vector<Point>& spawns,
                  const std::vector<importers::Place>& places, std::vector<std::string>& warnings) {
  if (spawns.empty())
    warnings.emplace_back(
        R"(there is no spawn point: add an object named "player", or give `spawn` in the rules)");
  const double lowest = lowest_of(world.level());
  Controller controller(world);
  for (std::size_t i = 0; i < std::min(spawns.size(), kMostSpawnsTried); ++i) {
    const char* flaw = flaw_of_spawn(controller, spawns[i], lowest);
    if (flaw == nullptr) continue;
    const std::string place = i < places.size() ? places[i].within : "spawns[" + std::to_string(i) + "]";
    warnings.push_back(place + ": the spawn point at (" + number_text(spawns[i].x) + ", " +
                       number_text(spawns[i].y) + ") m " + flaw);
  }
  if (spawns.size() > kMostSpawnsTried)
    warnings.push_back("only the first " + std::to_string(kMostSpawnsTried) + " spawn points were tried");
}

}  // namespace

Inspection inspect(const cli::WorldFlags& files, bool wants_rules) {
  Settings settings = files.config.empty() && !files.own ? Settings{} : files.settings();
  formats::LevelSource source(formats::path_from(files.level),
                              {formats::path_from(files.rules), files.level_name, settings.contact.enabled},
                              wants_rules);
  Inspection result{files.level, {}, source.report()};
  add_missing_surfaces(source.level(), settings, result.report.warnings);
  enable_missing_contact(source.level(), settings, result.report.warnings);
  std::vector<Point> spawns = std::exchange(source.level().spawns, {});
  const World world = source.take_world(std::move(settings));
  if (const auto crowding = formats::crowding_warning(world)) result.report.warnings.push_back(*crowding);
  check_spawns(world, spawns, source.spawn_places(), result.report.warnings);
  result.level = world.level();
  result.level.spawns = std::move(spawns);
  return result;
}

}  // namespace foothold::tools
